use std::fmt::Display;

use mancala_rules::{MoveListError, RecordError, RecordFault};
use serde::Serialize;

use crate::Request;

const LONGEST_MESSAGE: usize = 400;

/// Why a request has no answer.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ApiError", optional_fields))]
#[serde(rename_all = "camelCase")]
pub struct Error {
    /// The kind of fault, for programs.
    pub code: ErrorCode,
    /// The cause, for people. It names the line and the move where there are any.
    pub message: String,
    /// The line at fault in an imported text, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    /// The illegal move's place in its game, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub move_number: Option<usize>,
}

/// The kinds of fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum ErrorCode {
    /// The message is not a request, or names no level.
    BadRequest,
    /// The start, a move or the result is impossible.
    BadGame,
    /// A record cannot be read or written.
    BadRecord,
    /// The request comes from, or is addressed to, another site.
    Forbidden,
    /// The request is over the size limit.
    TooLarge,
    /// Too many requests are waiting to think. Try again shortly.
    Busy,
    /// The host failed.
    Internal,
}

impl Error {
    /// An error with no line or move at fault.
    pub fn new(code: ErrorCode, message: impl Display) -> Error {
        // A library's message may quote the request, whatever is in it and however long it is.
        let message = message.to_string().replace(char::is_control, "\u{fffd}");
        let message = format!("{message:.LONGEST_MESSAGE$}");
        Error { code, message, line: None, move_number: None }
    }

    /// The refusal of a request over [`Request::MAX_BYTES`].
    pub fn too_large() -> Error {
        let limit = Request::MAX_BYTES >> 20;
        Error::new(ErrorCode::TooLarge, format!("a request holds at most {limit} MiB"))
    }

    pub(crate) fn bad_game(message: impl Display) -> Error {
        Error::new(ErrorCode::BadGame, message)
    }
}

fn move_number(error: &MoveListError) -> Option<usize> {
    match error {
        MoveListError::Illegal { number, .. } => Some(*number),
        _ => None,
    }
}

impl From<MoveListError> for Error {
    fn from(error: MoveListError) -> Error {
        Error { move_number: move_number(&error), ..Error::bad_game(error) }
    }
}

impl From<RecordError> for Error {
    fn from(error: RecordError) -> Error {
        let move_number = match &error.fault {
            RecordFault::Moves(fault) => move_number(fault),
            _ => None,
        };
        Error { line: Some(error.line), move_number, ..Error::new(ErrorCode::BadRecord, error) }
    }
}
