//! Who is let in, and how often.

mod address;
mod census;
mod guard;

use std::{
    convert::Infallible,
    net::{IpAddr, SocketAddr},
    sync::Arc,
    time::Duration,
};

use axum::{
    extract::{Request, State},
    http::{HeaderValue, StatusCode},
    middleware::Next,
    response::{IntoResponse, Response},
};
use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, RateLimiter};
use mancala_api::{Error, ErrorCode};

pub use address::{Client, Peer, Proxy};
pub use census::Pass;

use crate::{Capacity, Config, Rate, api};
use census::Census;
use guard::Guard;

/// The `Server` header, by which a second launch knows the first.
pub const SERVER_NAME: &str = "mancala";

const HEADERS: [(&str, &str); 6] = [
    ("server", SERVER_NAME),
    (
        "content-security-policy",
        "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; \
         frame-ancestors 'none'",
    ),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
    // Unless a file says that it lasts, a browser asks before it reuses it.
    ("cache-control", "no-cache"),
];

/// A flood of refusals must not become a flood in the log.
const WARNINGS: Rate = Rate { burst: 10, per_minute: 10 };

pub struct Admission {
    /// Whether others than this computer can reach the server.
    pub is_open: bool,
    guard: Guard,
    proxies: Vec<Proxy>,
    connections: Arc<Census>,
    sockets: Arc<Census>,
    requests: DefaultKeyedRateLimiter<Client>,
    new_games: DefaultKeyedRateLimiter<Client>,
    warnings: DefaultDirectRateLimiter,
}

impl Admission {
    pub fn new(config: &Config, addresses: &[SocketAddr]) -> Admission {
        let (limits, proxies) = (config.limits, config.trusted_proxies.clone());
        // Sockets leave a quarter of the descriptors for HTTP and for files.
        let descriptors = rlimit::increase_nofile_limit(1 << 16).unwrap_or(1024) as usize;
        let total = limits.sockets.total.min(descriptors / 4 * 3);
        Admission {
            is_open: config.public_url.is_some()
                || !proxies.is_empty()
                || addresses.iter().any(|address| !address.ip().is_loopback()),
            guard: Guard::new(config, addresses),
            proxies,
            connections: Census::new(limits.connections),
            sockets: Census::new(Capacity { total, ..limits.sockets }),
            requests: RateLimiter::keyed(limits.requests.into()),
            new_games: RateLimiter::keyed(limits.new_games.into()),
            warnings: RateLimiter::direct(WARNINGS.into()),
        }
    }

    /// Counts an HTTP connection, if there is room for it. A trusted proxy speaks for many.
    pub fn connect(&self, peer: IpAddr) -> Option<Pass> {
        let client = Client::from(peer);
        let is_proxy = self.proxies.iter().any(|proxy| proxy.is(peer));
        let pass = self.connections.enter((!is_proxy).then_some(client));
        self.note(pass.is_some(), "connections", client);
        pass
    }

    /// Counts a WebSocket, if there is room for it.
    pub fn open_socket(&self, client: Client) -> Option<Pass> {
        let pass = self.sockets.enter(Some(client));
        self.note(pass.is_some(), "sockets", client);
        pass
    }

    pub fn open_sockets(&self) -> usize {
        self.sockets.total()
    }

    pub fn may_make_game(&self, client: Client) -> bool {
        self.note(self.new_games.check_key(&client).is_ok(), "new games", client)
    }

    fn may_request(&self, client: Client) -> bool {
        !self.is_open || self.note(self.requests.check_key(&client).is_ok(), "requests", client)
    }

    /// Passes on whether a client is within a limit, and logs it if not.
    pub fn note(&self, is_within: bool, limit: &str, client: Client) -> bool {
        if !is_within && self.warnings.check().is_ok() {
            tracing::warn!(limit, %client, "a limit is reached");
        }
        is_within
    }

    /// Keeps the memory of addresses from growing for ever.
    pub async fn forget_the_idle(&self) -> Infallible {
        loop {
            tokio::time::sleep(Duration::from_secs(60)).await;
            self.requests.retain_recent();
            self.new_games.retain_recent();
        }
    }
}

pub async fn check(
    State(admission): State<Arc<Admission>>,
    mut request: Request,
    next: Next,
) -> Response {
    let peer = *request.extensions().get::<Peer>().expect("each connection names its peer");
    let client = peer.client(request.headers(), &admission.proxies);
    request.extensions_mut().insert(client);
    let mut response = match admission.guard.admit(request.headers()) {
        Err(reason) => api::refuse(Error::new(ErrorCode::Forbidden, reason)),
        Ok(()) if admission.may_request(client) => next.run(request).await,
        Ok(()) => {
            let error = Error::new(ErrorCode::Busy, "too many requests come from your address");
            (StatusCode::TOO_MANY_REQUESTS, api::refuse(error)).into_response()
        }
    };
    for (name, value) in HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}
