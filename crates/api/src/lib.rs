//! What the web app asks of its host, and the answers: typed requests and streamed replies.
//!
//! Nothing here touches a socket, a file, a clock or a thread, so that any host can carry it. No
//! request depends on an earlier one: a game travels as its start and its moves.

mod board;
mod error;
mod game;
mod message;
mod record;
#[cfg(test)]
mod typescript;
mod view;

pub use board::{Board, BySide, Hole, Side, Step};
pub use error::{Error, ErrorCode};
pub use game::{Game, Outcome, Player, Rules, Start};
pub use message::{LevelInfo, Reply, Request};
pub use record::{GameRecord, ImportedRecord};
pub use view::{MoveView, TurnView, View};

/// Answers requests. One is shared by all of a host's clients.
#[derive(Default)]
pub struct Api {}

impl Api {
    /// Answers `request`, passing each reply to `send` as soon as it is known. An error is the
    /// last reply.
    pub fn handle(&self, request: Request, send: &mut dyn FnMut(Reply)) {
        send(self.answer(request).unwrap_or_else(Reply::Error));
    }

    fn answer(&self, request: Request) -> Result<Reply, Error> {
        Ok(match request {
            Request::Game { game } => Reply::Game(View::of(&game.replay()?)),
            Request::Import { text } => Reply::Import { records: record::import(&text)? },
            Request::Export { records } => Reply::Export { text: record::export(&records)? },
            Request::Best { .. } | Request::Levels => {
                return Err(Error::new(ErrorCode::Internal, "this build has no engine"));
            }
        })
    }
}
