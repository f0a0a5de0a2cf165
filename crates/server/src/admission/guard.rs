//! Keeps other sites out. Any page in the user's browser can send requests here, either openly
//! (the `Origin` header tells) or by pointing its own name at this computer (`Host` tells).

use std::net::{IpAddr, SocketAddr};

use axum::http::{HeaderMap, header, uri::Authority};

use crate::{Config, PublicUrl, listen::bare};

pub struct Guard {
    host: String,
    ips: Vec<IpAddr>,
    public_url: Option<PublicUrl>,
}

impl Guard {
    pub fn new(config: &Config, addresses: &[SocketAddr]) -> Guard {
        Guard {
            host: config.host.to_lowercase(),
            ips: addresses.iter().map(SocketAddr::ip).collect(),
            public_url: config.public_url.clone(),
        }
    }

    pub fn admit(&self, headers: &HeaderMap) -> Result<(), &'static str> {
        let text = |name| headers.get(name).map(|v| v.to_str().unwrap_or("").to_lowercase());
        let host = text(header::HOST).unwrap_or_default();
        // The port is left out of it, so that a tunnel may change it.
        if !host.parse::<Authority>().is_ok_and(|host| self.answers_to(host.host())) {
            return Err("this server does not answer to the request's Host; \
                        to reach it by that name, start it with --public-url");
        }
        let is_own = |origin: &str| {
            origin.strip_prefix("http://") == Some(&host)
                || self.public_url.as_ref().is_some_and(|url| url.origin == origin)
        };
        match text(header::ORIGIN) {
            Some(origin) if !is_own(&origin) => Err("the request's Origin is another site"),
            _ => Ok(()),
        }
    }

    fn answers_to(&self, host: &str) -> bool {
        let listens = |wanted: &dyn Fn(&IpAddr) -> bool| {
            self.ips.iter().any(|ip| ip.is_unspecified() || wanted(ip))
        };
        host == self.host
            || self.public_url.as_ref().is_some_and(|url| url.host == host)
            || (host == "localhost" && listens(&IpAddr::is_loopback))
            || bare(host).parse::<IpAddr>().is_ok_and(|named| listens(&|ip| *ip == named))
    }
}
