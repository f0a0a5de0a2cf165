use std::{
    io::{self, ErrorKind, Read, Write},
    net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener, TcpStream, ToSocketAddrs},
    time::Duration,
};

use crate::{Config, admission::SERVER_NAME};

/// How long whatever holds the port gets to say that it is Mancala.
const PROBE_TIME: Duration = Duration::from_secs(2);
/// How many free ports to try before one is free over both IPv4 and IPv6.
const FREE_PORT_TRIES: usize = 8;
/// How many connections may wait to be accepted. After a restart, everybody comes back at once.
const BACKLOG: i32 = 4096;

/// Why a server cannot listen.
#[derive(Debug, thiserror::Error)]
pub enum BindError {
    /// Another Mancala holds the port.
    #[error("Mancala is already running at {url}")]
    AlreadyRunning {
        /// Where to open it.
        url: String,
    },
    /// Another program holds the port.
    #[error("port {0} is in use by another program: stop it, or choose a port with --port")]
    PortBusy(u16),
    /// The host is not this computer's, or the system refuses.
    #[error("cannot listen on {host}, port {port}: {cause}")]
    Refused {
        /// The host asked for.
        host: String,
        /// The port asked for.
        port: u16,
        /// What the system said.
        cause: io::Error,
    },
}

/// Listens on every address of the host, all on one port.
pub fn bind(config: &Config) -> Result<(Vec<TcpListener>, Vec<SocketAddr>), BindError> {
    let refused =
        |cause| BindError::Refused { host: config.host.clone(), port: config.port, cause };
    let ips = resolve(bare(&config.host)).map_err(refused)?;
    let is_busy = |error: &io::Error| error.kind() == ErrorKind::AddrInUse;
    let mut bound = bind_all(&ips, config.port);
    for _ in 1..FREE_PORT_TRIES {
        if config.port == 0 && bound.as_ref().is_err_and(is_busy) {
            bound = bind_all(&ips, 0);
        }
    }
    bound.map_err(|error| match is_busy(&error) {
        true if is_mancala(ips[0], config.port) => BindError::AlreadyRunning { url: url(config) },
        true => BindError::PortBusy(config.port),
        false => refused(error),
    })
}

/// A host without the brackets that URLs put around an IPv6 address.
pub fn bare(host: &str) -> &str {
    host.trim_matches(['[', ']'])
}

fn resolve(host: &str) -> io::Result<Vec<IpAddr>> {
    // Browsers try both, whatever the hosts file says. Holding both keeps other programs off it.
    if host.eq_ignore_ascii_case("localhost") {
        return Ok(vec![Ipv4Addr::LOCALHOST.into(), Ipv6Addr::LOCALHOST.into()]);
    }
    let mut ips: Vec<_> = (host, 0).to_socket_addrs()?.map(|address| address.ip()).collect();
    ips.sort();
    ips.dedup();
    Ok(ips)
}

fn bind_all(ips: &[IpAddr], mut port: u16) -> io::Result<(Vec<TcpListener>, Vec<SocketAddr>)> {
    let (mut listeners, mut addresses) = (Vec::new(), Vec::new());
    let mut failure = io::Error::from(ErrorKind::AddrNotAvailable);
    for &ip in ips {
        match TcpListener::bind((ip, port)) {
            Ok(listener) => {
                let address = listener.local_addr()?;
                port = address.port();
                socket2::SockRef::from(&listener).listen(BACKLOG)?;
                listeners.push(listener);
                addresses.push(address);
            }
            Err(error) if error.kind() == ErrorKind::AddrInUse => return Err(error),
            // A computer without IPv6 makes do with the other addresses.
            Err(error) => failure = error,
        }
    }
    if listeners.is_empty() { Err(failure) } else { Ok((listeners, addresses)) }
}

/// Whether what listens at the address answers as this server does.
fn is_mancala(ip: IpAddr, port: u16) -> bool {
    let ip = if ip.is_unspecified() { Ipv4Addr::LOCALHOST.into() } else { ip };
    let ask = || -> io::Result<String> {
        let address = SocketAddr::new(ip, port);
        let mut stream = TcpStream::connect_timeout(&address, PROBE_TIME)?;
        stream.set_read_timeout(Some(PROBE_TIME))?;
        stream.write_all(format!("HEAD / HTTP/1.0\r\nHost: {address}\r\n\r\n").as_bytes())?;
        io::read_to_string(stream.take(4096))
    };
    ask().is_ok_and(|head| head.contains(&format!("\r\nserver: {SERVER_NAME}\r\n")))
}

pub fn url(Config { host, port, .. }: &Config) -> String {
    match bare(host).parse::<IpAddr>() {
        Ok(ip) if ip.is_unspecified() => format!("http://localhost:{port}"),
        Ok(ip) => format!("http://{}", SocketAddr::new(ip, *port)),
        Err(_) => format!("http://{host}:{port}"),
    }
}
