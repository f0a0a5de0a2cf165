use std::{
    fmt, io,
    net::{SocketAddr, TcpStream, ToSocketAddrs},
    str::FromStr,
    time::Duration,
};

use tungstenite::http::Uri;

use super::{Error, websocket};
use crate::{Link, Role};

/// The port of plain TCP unless another is named.
const PORT: u16 = 2671;
/// The wait for each step of connecting.
pub(super) const PATIENCE: Duration = Duration::from_secs(20);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Scheme {
    Tcp,
    Ws,
    Wss,
}

/// Where a server is: `HOST[:PORT]` for TCP, or a `ws://` or `wss://` URL.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    scheme: Scheme,
    host: String,
    port: u16,
    path: String,
}

/// A text is not an address.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("write HOST:PORT for TCP, or a URL that begins with ws:// or wss://")]
pub struct ParseAddressError;

impl FromStr for Address {
    type Err = ParseAddressError;

    fn from_str(text: &str) -> Result<Address, ParseAddressError> {
        let text = text.trim();
        let (scheme, rest) = text.split_once("://").unwrap_or(("tcp", text));
        let (scheme, usual_port) = match scheme.to_ascii_lowercase().as_str() {
            "tcp" => (Scheme::Tcp, PORT),
            "ws" => (Scheme::Ws, 80),
            "wss" => (Scheme::Wss, 443),
            _ => return Err(ParseAddressError),
        };
        let uri: Uri = format!("ws://{rest}").parse().map_err(|_| ParseAddressError)?;
        let (host, authority) = uri.host().zip(uri.authority()).ok_or(ParseAddressError)?;
        let port = match authority.as_str().strip_prefix(host).ok_or(ParseAddressError)? {
            "" => Some(usual_port),
            _ => uri.port_u16(),
        };
        let path = uri.path_and_query().map_or("/", |path| path.as_str());
        let is_whole = !host.is_empty()
            && !host.bytes().all(|byte| byte.is_ascii_digit())
            && (scheme != Scheme::Tcp || path == "/");
        let port = port.filter(|_| is_whole).ok_or(ParseAddressError)?;
        Ok(Address { scheme, host: host.to_owned(), port, path: path.to_owned() })
    }
}

/// Only the host and the port, since a path may hold a secret.
impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.host, self.port)
    }
}

impl Address {
    /// Connects. If `secret`, it refuses a way on which others could listen.
    pub(super) fn connect(&self, secret: bool) -> Result<Link, Error> {
        let unreachable = |cause| Error::Connect(self.to_string(), cause);
        let places: Vec<_> = self.to_string().to_socket_addrs().map_err(unreachable)?.collect();
        if secret && !self.is_private(&places) {
            return Err(Error::TokenInClear);
        }
        let mut socket = Err(io::ErrorKind::AddrNotAvailable.into());
        for place in &places {
            socket = socket.or_else(|_| TcpStream::connect_timeout(place, PATIENCE));
        }
        let url = |scheme| format!("{scheme}://{self}{}", self.path);
        let open = |socket| match self.scheme {
            Scheme::Tcp => Link::tcp(socket, Role::Client),
            Scheme::Ws => websocket::open(&url("ws"), socket),
            Scheme::Wss => websocket::open(&url("wss"), socket),
        };
        socket.and_then(open).map_err(unreachable)
    }

    fn is_private(&self, places: &[SocketAddr]) -> bool {
        self.scheme == Scheme::Wss || places.iter().all(|place| place.ip().is_loopback())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn addresses_are_read_with_their_usual_ports() {
        for (text, scheme, place, path) in [
            ("localhost", Scheme::Tcp, "localhost:2671", "/"),
            (" tcp://[::1]:9 ", Scheme::Tcp, "[::1]:9", "/"),
            ("ws://localhost/socket", Scheme::Ws, "localhost:80", "/socket"),
            ("WSS://localhost/socket?a=b", Scheme::Wss, "localhost:443", "/socket?a=b"),
        ] {
            let read: Address = text.parse().unwrap();
            assert_eq!((read.scheme, &*read.to_string(), &*read.path), (scheme, place, path));
        }
        for text in ["", "2671", ":1", "a:70000", "a:b", "a/socket", "http://a", "ws://me:pw@a"] {
            assert_eq!(text.parse::<Address>(), Err(ParseAddressError), "{text}");
        }
    }

    #[test]
    fn only_loopback_and_tls_are_private() {
        let is_private = |text: &str, place: &str| {
            text.parse::<Address>().unwrap().is_private(&[place.parse().unwrap()])
        };
        assert!(is_private("a", "127.0.0.1:1") && is_private("wss://a", "192.0.2.1:1"));
        assert!(!is_private("a", "192.0.2.1:1") && !is_private("ws://a", "192.0.2.1:1"));
    }
}
