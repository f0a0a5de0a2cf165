//! Online games: one thread referees and saves them all, and each socket has a task.

mod desk;
mod mailbox;
mod query;
mod referee;
mod share;
mod socket;
mod store;

use std::{
    io,
    net::SocketAddr,
    path::{Path, PathBuf},
    sync::Arc,
};

use axum::{
    Router,
    extract::State,
    http::{StatusCode, header},
    response::{IntoResponse, Response},
    routing::{get, post},
};
use serde_json::json;
use tokio::sync::watch;

use crate::{Config, Rate, admission::Admission, lane::Lane};
use referee::Referee;
use share::Sharing;

/// How many lists of games are read at once.
const LIST_JOBS: usize = 2;

pub struct Online {
    pub referee: Referee,
    folder: PathBuf,
    lists: Lane,
    sharing: Sharing,
    admission: Arc<Admission>,
    messages: Rate,
    stopping: watch::Sender<()>,
}

impl Online {
    pub fn start(
        config: &Config,
        addresses: Vec<SocketAddr>,
        folder: &Path,
        admission: &Arc<Admission>,
        stopping: &watch::Sender<()>,
    ) -> io::Result<Online> {
        Ok(Online {
            referee: Referee::start(folder.to_owned(), config.limits.games)?,
            folder: folder.to_owned(),
            lists: Lane::new(LIST_JOBS, config.limits.waiting),
            sharing: Sharing { public_url: config.public_url.clone(), addresses },
            admission: admission.clone(),
            messages: config.limits.messages,
            stopping: stopping.clone(),
        })
    }
}

pub fn routes() -> Router<Arc<Online>> {
    Router::new()
        .route("/online", post(query::answer))
        .route("/online/socket", get(socket::open))
        .route("/health", get(health))
}

/// The referee itself answers, so this also shows that it is not stuck.
async fn health(State(online): State<Arc<Online>>) -> Response {
    let sockets = online.admission.open_sockets();
    match online.referee.games().await {
        Ok(games) => respond(
            StatusCode::OK,
            json!({"status": "ok", "games": games, "sockets": sockets}).to_string(),
        ),
        Err(fault) => {
            let report = json!({"status": "failing", "cause": fault.message, "sockets": sockets});
            respond(StatusCode::SERVICE_UNAVAILABLE, report.to_string())
        }
    }
}

fn respond(status: StatusCode, json: String) -> Response {
    (status, [(header::CONTENT_TYPE, "application/json")], json + "\n").into_response()
}
