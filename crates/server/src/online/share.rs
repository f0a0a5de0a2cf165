//! The widest-reaching address of a page.

use std::net::{IpAddr, SocketAddr};

use axum::http::{HeaderMap, header};
use mancala_rooms::message::{Answer, QrCode, Reach, Refusal, RefusalCode};
use qrcodegen::QrCodeEcc;

use crate::{PublicUrl, listen::bare};

/// A QR code's cost grows fast with its length.
const MAX_LINK_BYTES: usize = 300;
/// The light margin that the standard asks for, in squares.
const MARGIN: i32 = 4;

pub struct Sharing {
    pub public_url: Option<PublicUrl>,
    pub addresses: Vec<SocketAddr>,
}

impl Sharing {
    pub fn share(&self, path: &str, headers: &HeaderMap) -> Result<Answer, Refusal> {
        let refuse = |cause| RefusalCode::BadRequest.because(cause);
        let host = headers.get(header::HOST).and_then(|host| host.to_str().ok());
        let base =
            self.base(host.unwrap_or_default()).ok_or_else(|| refuse("the Host is no address"))?;
        let link = base.join(path.trim_start_matches('/'));
        if link.len() > MAX_LINK_BYTES {
            return Err(refuse("the link is too long to share"));
        }
        Ok(Answer::Share { reach: reach(&base.host), qr: draw(&link), link })
    }

    /// An address by which somebody has come is known to work, unless they are on this computer.
    fn base(&self, host: &str) -> Option<PublicUrl> {
        let plain = |host: &str| format!("http://{host}").parse::<PublicUrl>().ok();
        let used = self.public_url.clone().or_else(|| plain(host))?;
        if self.public_url.is_some() || reach(&used.host) != Reach::Computer {
            return Some(used);
        }
        self.network_address().map_or(Some(used), |address| plain(&address.to_string()))
    }

    /// Looked up each time, since a laptop moves from one network to another.
    fn network_address(&self) -> Option<SocketAddr> {
        let mut address = *self.addresses.iter().find(|address| !address.ip().is_loopback())?;
        if address.ip().is_unspecified() {
            let interfaces = if_addrs::get_if_addrs().ok()?.into_iter();
            let usable =
                interfaces.filter(|it| it.is_oper_up() && !it.is_loopback() && !it.is_link_local());
            let ips = usable.map(|it| it.ip()).filter(|ip| ip.is_ipv4() || address.is_ipv6());
            address.set_ip(ips.min_by_key(unlikeliness)?);
        }
        Some(address)
    }
}

/// Homes use 192.168 and schools 10, while 172 is mostly a bridge to containers.
fn unlikeliness(ip: &IpAddr) -> u8 {
    match ip {
        IpAddr::V4(ip) => match ip.octets() {
            [192, 168, ..] => 0,
            [10, ..] => 1,
            [172, ..] => 3,
            _ => 2,
        },
        IpAddr::V6(_) => 4,
    }
}

fn reach(host: &str) -> Reach {
    match bare(host).parse::<IpAddr>() {
        Ok(ip) if ip.is_loopback() || ip.is_unspecified() => Reach::Computer,
        Ok(IpAddr::V4(ip)) if ip.is_private() || ip.is_link_local() => Reach::Network,
        Ok(IpAddr::V6(ip)) if ip.is_unique_local() || ip.is_unicast_link_local() => Reach::Network,
        Ok(_) => Reach::Public,
        Err(_) => match host.rsplit_once('.').map(|(_, ending)| ending) {
            None if host == "localhost" => Reach::Computer,
            Some("localhost") => Reach::Computer,
            None | Some("local" | "lan" | "internal" | "arpa") => Reach::Network,
            Some(_) => Reach::Public,
        },
    }
}

fn draw(link: &str) -> QrCode {
    let code = qrcodegen::QrCode::encode_text(link, QrCodeEcc::Medium).expect("a short link fits");
    let squares = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = squares.filter(|&(x, y)| code.get_module(x, y));
    let path = dark.map(|(x, y)| format!("M{} {}h1v1h-1z", x + MARGIN, y + MARGIN)).collect();
    QrCode { size: (code.size() + 2 * MARGIN) as u32, path }
}
