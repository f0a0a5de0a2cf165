//! Reads a request's body in stages, so that a large one takes no memory until it is its turn.

use std::time::Duration;

use axum::body::{Body, BodyDataStream};
use futures_util::{StreamExt, TryStreamExt, stream::Fuse};
use mancala_api::{Error, ErrorCode};
use tokio::time::timeout;

/// A request up to this size is read at once. The longest games fit.
pub const SMALL_BYTES: usize = 32 << 10;
/// How long each stage may take.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Reader {
    rest: Fuse<BodyDataStream>,
    pub bytes: Vec<u8>,
}

impl Reader {
    pub fn new(body: Body) -> Reader {
        Reader { rest: body.into_data_stream().fuse(), bytes: Vec::new() }
    }

    /// Reads to the end or until it is past `limit`, and says whether the body is within that.
    pub async fn fits(&mut self, limit: usize) -> Result<bool, Error> {
        let read = async {
            while self.bytes.len() <= limit {
                match self.rest.try_next().await? {
                    Some(chunk) => self.bytes.extend(chunk),
                    None => return Ok(true),
                }
            }
            Ok(false)
        };
        let read = timeout(PATIENCE, read).await.unwrap_or_else(|late| Err(axum::Error::new(late)));
        read.map_err(|cause| {
            Error::new(ErrorCode::BadRequest, format!("the request was cut short: {cause}"))
        })
    }
}
