//! The host of the web app: its files, the API at `POST /api`, and online games. No game logic.

mod admission;
mod api;
mod body;
mod config;
mod connection;
mod files;
mod lane;
mod listen;
mod online;
mod public_url;

use std::{
    io,
    net::{SocketAddr, TcpListener},
    path::Path,
    sync::Arc,
    time::Duration,
};

use axum::{
    Router, middleware,
    routing::{get, post},
};
use futures_util::future::try_join_all;
use mancala_api::Api;
use tokio::{runtime::Runtime, signal, sync::watch, time::timeout};
use tower_http::compression::CompressionLayer;

pub use admission::Proxy;
pub use api::MAX_REQUEST_BYTES;
pub use config::{Capacity, Config, DEFAULT_PORT, Limits, Rate};
pub use listen::BindError;
pub use public_url::{PublicUrl, PublicUrlError};

use crate::{admission::Admission, online::Online};

/// How long requests under way get to finish when the server stops.
const STOPPING_TIME: Duration = Duration::from_secs(3);

/// A server that holds its port. Clients that connect now are answered once it runs.
pub struct Server {
    config: Config,
    listeners: Vec<TcpListener>,
    addresses: Vec<SocketAddr>,
}

impl Server {
    /// Takes the port.
    pub fn bind(mut config: Config) -> Result<Server, BindError> {
        let (listeners, addresses) = listen::bind(&config)?;
        config.port = addresses[0].port();
        Ok(Server { config, listeners, addresses })
    }

    /// The address to open on this computer, such as `http://localhost:6464`.
    pub fn url(&self) -> String {
        listen::url(&self.config)
    }

    /// Serves until Ctrl+C or `SIGTERM`, keeping online games in `folder`.
    pub fn run(self, api: Api, folder: &Path) -> io::Result<()> {
        self.run_until(api, folder, interrupted())
    }

    /// Serves until `stop` is ready. Then it saves the clocks and lets requests finish.
    pub fn run_until(
        self,
        api: Api,
        folder: &Path,
        stop: impl Future<Output = io::Result<()>>,
    ) -> io::Result<()> {
        let runtime = Runtime::new()?;
        let outcome = runtime.block_on(self.serve(api, folder, stop));
        runtime.shutdown_background();
        outcome
    }

    async fn serve(
        self,
        api: Api,
        folder: &Path,
        stop: impl Future<Output = io::Result<()>>,
    ) -> io::Result<()> {
        let Server { config, listeners, addresses } = self;
        // Whatever must finish before the server exits holds a receiver.
        let stopping = watch::Sender::new(());
        let admission = Arc::new(Admission::new(&config, &addresses));
        let online = Arc::new(Online::start(&config, addresses, folder, &admission, &stopping)?);
        let endpoint = Arc::new(api::Endpoint::new(api, config.limits, admission.is_open));
        let router = Router::new()
            .route("/api", post(api::answer).with_state(endpoint))
            .merge(online::routes().with_state(online.clone()))
            .fallback_service(get(files::serve).layer(CompressionLayer::new()))
            .layer(middleware::from_fn_with_state(admission.clone(), admission::check));
        let accept = |listener| connection::accept(listener, &router, &admission, &stopping);
        tracing::info!(url = listen::url(&config), version = env!("CARGO_PKG_VERSION"), "serving");

        tokio::select! {
            // Signals are caught from before the first request is answered.
            biased;
            outcome = stop => outcome?,
            Err(error) = try_join_all(listeners.into_iter().map(accept)) => return Err(error),
            () = online.referee.ended() => return Err(io::Error::other("the referee has failed")),
            never = admission.forget_the_idle() => match never {},
        }
        stopping.send_replace(());
        online.referee.stop().await;
        let is_tidy = timeout(STOPPING_TIME, stopping.closed()).await.is_ok();
        tracing::info!(requests_cut_short = !is_tidy, "stopped");
        Ok(())
    }
}

async fn interrupted() -> io::Result<()> {
    #[cfg(unix)]
    let mut terminate = signal::unix::signal(signal::unix::SignalKind::terminate())?;
    #[cfg(windows)]
    let mut terminate = signal::windows::ctrl_close()?;
    tokio::select! {
        outcome = signal::ctrl_c() => outcome,
        _ = terminate.recv() => Ok(()),
    }
}
