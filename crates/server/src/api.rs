//! `POST /api`: one JSON request in, replies out as lines of JSON.

use std::{
    convert::Infallible,
    sync::Arc,
    time::{Duration, Instant},
};

use axum::{
    body::Body,
    extract::State,
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use futures_util::{StreamExt, stream};
use mancala_api::{Api, Effort, Error, ErrorCode, Reply, Request};
use mancala_engine::Control;
use tokio::sync::mpsc;

use crate::{
    Limits,
    body::{Reader, SMALL_BYTES},
    lane::Lane,
};

/// The largest request.
pub const MAX_REQUEST_BYTES: usize = Request::MAX_BYTES;

/// How many requests that need no search run at once. They never wait for those that do.
const QUICK_JOBS: usize = 4;
/// How many large requests are read and answered at once. Parsed, one can be 25 times its size.
const LARGE_JOBS: usize = 1;
/// How many replies a job may be ahead of its client.
const REPLY_BUFFER: usize = 16;

pub struct Endpoint {
    api: Api,
    /// Whether jobs give way to online games. On a private server they would only give way to
    /// the user's other programs.
    yields: bool,
    large: Lane,
    quick: Lane,
    moves: Lane,
    advice: Lane,
    study: Lane,
}

impl Endpoint {
    pub fn new(api: Api, Limits { thinking, waiting, .. }: Limits, yields: bool) -> Endpoint {
        let [large, quick, moves, advice, study] =
            [LARGE_JOBS, QUICK_JOBS, thinking, thinking, thinking]
                .map(|running| Lane::new(running, waiting));
        Endpoint { api, yields, large, quick, moves, advice, study }
    }

    fn lane(&self, effort: Effort) -> &Lane {
        match effort {
            Effort::Quick => &self.quick,
            Effort::Move => &self.moves,
            Effort::Advice => &self.advice,
            Effort::Study => &self.study,
        }
    }

    fn work(&self, request: Vec<u8>, client: mpsc::Sender<Result<String, Error>>) {
        if self.yields {
            // Only on Linux is a priority the thread's own, rather than the whole program's.
            #[cfg(target_os = "linux")]
            rustix::process::setpriority_process(None, 19).ok();
        }
        let job = Job { began: Instant::now(), client };
        let mut send = |reply| {
            drop(job.client.blocking_send(match reply {
                Reply::Error(error) => Err(error),
                reply => Ok(reply.to_line()),
            }));
        };
        match Request::from_json(&request) {
            Ok(request) => self.api.handle(request, &job, &mut send),
            Err(error) => send(Reply::Error(error)),
        }
    }
}

struct Job {
    began: Instant,
    client: mpsc::Sender<Result<String, Error>>,
}

impl Control for Job {
    fn elapsed(&self) -> Duration {
        self.began.elapsed()
    }

    fn cancelled(&self) -> bool {
        self.client.is_closed() || self.elapsed() > Request::THINKING_TIME
    }
}

pub async fn answer(State(endpoint): State<Arc<Endpoint>>, body: Body) -> Response {
    stream(endpoint, Reader::new(body)).await.unwrap_or_else(refuse)
}

async fn stream(endpoint: Arc<Endpoint>, mut body: Reader) -> Result<Response, Error> {
    // A request waits as bytes, which take far less room than it does once it is parsed.
    let lane = match body.fits(SMALL_BYTES).await? {
        true => endpoint.lane(Request::from_json(&body.bytes)?.effort()),
        false => &endpoint.large,
    };
    // The place is held until both the job and its replies are gone, so it rations memory too.
    let place = Arc::new(lane.enter().await?);
    if !body.fits(MAX_REQUEST_BYTES).await? {
        return Err(Error::too_large());
    }

    // When the client goes, this future or the response's body is dropped, and the receiver with it.
    let (sender, mut receiver) = mpsc::channel(REPLY_BUFFER);
    let (worker, held) = (endpoint.clone(), place.clone());
    lane.run(move || {
        worker.work(body.bytes, sender);
        drop(held);
    });

    let failed = || Error::new(ErrorCode::Internal, "the server failed to answer");
    let first = receiver.recv().await.ok_or_else(failed)??;
    let rest = stream::poll_fn(move |context| {
        let _held = &place;
        receiver.poll_recv(context)
    });
    let lines = stream::iter([Ok(first)]).chain(rest).map(|line| {
        Ok::<_, Infallible>(line.unwrap_or_else(|error| Reply::Error(error).to_line()))
    });
    Ok(respond(StatusCode::OK, Body::from_stream(lines)))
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
