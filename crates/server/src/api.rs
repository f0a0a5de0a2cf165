//! `POST /api`: one JSON request in, replies out as lines of JSON.

use std::{
    convert::Infallible,
    num::NonZero,
    sync::Arc,
    thread,
    time::{Duration, Instant},
};

use axum::{
    body::{Body, Bytes},
    extract::{State, rejection::BytesRejection},
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use mancala_api::{Api, Effort, Error, ErrorCode, Reply, Request};
use mancala_engine::Control;
use tokio::sync::mpsc;
use tokio_stream::{StreamExt, wrappers::ReceiverStream};

use crate::lane::Lane;

/// The largest request.
pub const MAX_REQUEST_BYTES: usize = Request::MAX_BYTES;

/// How many requests that need no search run at once. They never wait for those that do.
const QUICK_JOBS: usize = 4;
/// How many replies a job may be ahead of its client.
const REPLY_BUFFER: usize = 16;

/// How much work a server takes on at once.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// The searches of each kind that run at once; by default, one a core.
    pub thinking: usize,
    /// The requests of each kind that may wait for their turn. Further ones are refused.
    pub waiting: usize,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits { thinking: thread::available_parallelism().map_or(1, NonZero::get), waiting: 128 }
    }
}

pub struct Endpoint {
    api: Api,
    quick: Lane,
    moves: Lane,
    advice: Lane,
    study: Lane,
}

impl Endpoint {
    pub fn new(api: Api, Limits { thinking, waiting }: Limits) -> Endpoint {
        let [moves, advice, study] = [(); 3].map(|()| Lane::new(thinking, waiting));
        Endpoint { api, quick: Lane::new(QUICK_JOBS, waiting), moves, advice, study }
    }

    fn lane(&self, effort: Effort) -> &Lane {
        match effort {
            Effort::Quick => &self.quick,
            Effort::Move => &self.moves,
            Effort::Advice => &self.advice,
            Effort::Study => &self.study,
        }
    }
}

struct Job {
    began: Instant,
    client: mpsc::Sender<Reply>,
}

impl Control for Job {
    fn elapsed(&self) -> Duration {
        self.began.elapsed()
    }

    fn cancelled(&self) -> bool {
        self.client.is_closed() || self.elapsed() > Request::THINKING_TIME
    }
}

pub async fn answer(
    State(endpoint): State<Arc<Endpoint>>,
    body: Result<Bytes, BytesRejection>,
) -> Response {
    stream(endpoint, body).await.unwrap_or_else(refuse)
}

async fn stream(
    endpoint: Arc<Endpoint>,
    body: Result<Bytes, BytesRejection>,
) -> Result<Response, Error> {
    let request = Request::from_json(&body.map_err(unreadable)?)?;
    let place = endpoint.lane(request.effort()).enter().await?;

    // When the client goes, this future or the response's body is dropped, and the receiver with it.
    let (sender, mut receiver) = mpsc::channel(REPLY_BUFFER);
    tokio::task::spawn_blocking(move || {
        let _place = place;
        let job = Job { began: Instant::now(), client: sender };
        endpoint.api.handle(request, &job, &mut |reply| drop(job.client.blocking_send(reply)));
    });

    match receiver.recv().await {
        None => Err(Error::new(ErrorCode::Internal, "the server failed to answer")),
        Some(Reply::Error(error)) => Err(error),
        Some(first) => {
            let replies = tokio_stream::once(first).chain(ReceiverStream::new(receiver));
            let lines = replies.map(|reply| Ok::<_, Infallible>(reply.to_line()));
            Ok(respond(StatusCode::OK, Body::from_stream(lines)))
        }
    }
}

fn unreadable(rejection: BytesRejection) -> Error {
    if rejection.status() == StatusCode::PAYLOAD_TOO_LARGE {
        return Error::too_large();
    }
    Error::new(ErrorCode::BadRequest, rejection.body_text())
}

/// The response that is only an error.
pub fn refuse(error: Error) -> Response {
    let status = match error.code {
        ErrorCode::BadRequest | ErrorCode::BadGame | ErrorCode::BadRecord => {
            StatusCode::BAD_REQUEST
        }
        ErrorCode::Forbidden => StatusCode::FORBIDDEN,
        ErrorCode::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
        ErrorCode::Busy => StatusCode::SERVICE_UNAVAILABLE,
        ErrorCode::Internal => StatusCode::INTERNAL_SERVER_ERROR,
    };
    respond(status, Reply::Error(error).to_line().into())
}

fn respond(status: StatusCode, lines: Body) -> Response {
    (status, [(header::CONTENT_TYPE, "application/x-ndjson")], lines).into_response()
}
