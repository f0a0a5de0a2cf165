//! The HTTP host of the web app: its files, and the API at `POST /api`. No game logic.

mod api;
mod files;
mod guard;
mod lane;
mod listen;
mod public_url;

use std::{io, net::TcpListener, sync::Arc};

use axum::{
    Router,
    extract::DefaultBodyLimit,
    middleware,
    routing::{get, post},
};
use mancala_api::Api;
use tokio::task::JoinSet;
use tower_http::compression::CompressionLayer;

pub use api::{Limits, MAX_REQUEST_BYTES};
pub use listen::BindError;
pub use public_url::{PublicUrl, PublicUrlError};

/// The port unless told otherwise. Saved games belong to the address, so it never drifts.
pub const DEFAULT_PORT: u16 = 6464;

/// Where a server listens, and what it answers to.
#[derive(Clone, Debug)]
pub struct Config {
    /// A name or address of this computer. `localhost` is loopback over both IPv4 and IPv6.
    pub host: String,
    /// The port, or 0 for any free one.
    pub port: u16,
    /// Where others reach the server, through a proxy or by another name.
    pub public_url: Option<PublicUrl>,
    /// How much work it takes on at once.
    pub limits: Limits,
}

impl Default for Config {
    fn default() -> Config {
        let host = "localhost".to_owned();
        Config { host, port: DEFAULT_PORT, public_url: None, limits: Limits::default() }
    }
}

/// A server that holds its port. Clients that connect now are answered once it runs.
pub struct Server {
    config: Config,
    listeners: Vec<TcpListener>,
    guard: guard::Guard,
}

impl Server {
    /// Takes the port.
    pub fn bind(mut config: Config) -> Result<Server, BindError> {
        let (listeners, addresses) = listen::bind(&config)?;
        config.port = addresses[0].port();
        let guard = guard::Guard::new(&config, &addresses);
        Ok(Server { config, listeners, guard })
    }

    /// The address to open on this computer, such as `http://localhost:6464`.
    pub fn url(&self) -> String {
        listen::url(&self.config)
    }

    /// Serves until the process ends.
    pub fn run(self, api: Api) -> io::Result<()> {
        let endpoint = Arc::new(api::Endpoint::new(api, self.config.limits));
        let router = Router::new()
            .route("/api", post(api::answer).layer(DefaultBodyLimit::max(MAX_REQUEST_BYTES)))
            .fallback_service(get(files::serve).layer(CompressionLayer::new()))
            .layer(middleware::from_fn_with_state(Arc::new(self.guard), guard::check))
            .with_state(endpoint);
        tokio::runtime::Runtime::new()?.block_on(async {
            let mut servers = JoinSet::new();
            for listener in self.listeners {
                servers.spawn(
                    axum::serve(listen::asynchronous(listener)?, router.clone()).into_future(),
                );
            }
            servers.join_all().await.into_iter().collect()
        })
    }
}
