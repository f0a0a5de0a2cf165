//! Whom a request counts against.

use std::{
    fmt,
    net::{IpAddr, Ipv6Addr, SocketAddr},
    str::FromStr,
};

use axum::http::HeaderMap;
use ipnet::IpNet;

/// The address or network of a proxy, such as `127.0.0.1` or `10.0.0.0/8`.
#[derive(Clone, Copy, Debug)]
pub struct Proxy(IpNet);

/// The other end of a connection.
#[derive(Clone, Copy)]
pub struct Peer(pub IpAddr);

/// An IPv4 address, or the /64 of an IPv6 one, since one household has all of that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Client(IpAddr);

impl Proxy {
    pub(crate) fn is(self, address: IpAddr) -> bool {
        self.0.contains(&address)
    }
}

impl FromStr for Proxy {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Proxy, &'static str> {
        let text = text.trim();
        let network = text.parse().or_else(|_| text.parse::<IpAddr>().map(IpNet::from));
        network
            .map(Proxy)
            .map_err(|_| "a proxy is an address or a network, as in 127.0.0.1 or 10.0.0.0/8")
    }
}

impl Peer {
    /// Each proxy adds to `X-Forwarded-For` whom it heard from, so the list is believed from its
    /// end, for as long as the speaker is trusted. Anybody can write what comes before.
    pub fn client(self, headers: &HeaderMap, proxies: &[Proxy]) -> Client {
        let lines = headers.get_all("x-forwarded-for").into_iter().rev();
        let mut hops = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b','));
        let mut speaker = self.0;
        while proxies.iter().any(|proxy| proxy.is(speaker))
            && let Some(earlier) = hops.next().and_then(read_hop)
        {
            speaker = earlier;
        }
        speaker.into()
    }
}

fn read_hop(bytes: &[u8]) -> Option<IpAddr> {
    let text = str::from_utf8(bytes).ok()?.trim();
    let address =
        text.parse().or_else(|_| text.parse().map(|with_port: SocketAddr| with_port.ip()));
    address.ok().map(|address: IpAddr| address.to_canonical())
}

impl From<IpAddr> for Client {
    fn from(address: IpAddr) -> Client {
        Client(match address {
            IpAddr::V4(_) => address,
            IpAddr::V6(six) => Ipv6Addr::from_bits(six.to_bits() >> 64 << 64).into(),
        })
    }
}

impl fmt::Display for Client {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
