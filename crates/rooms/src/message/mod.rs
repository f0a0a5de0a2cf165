//! What a page and the referee say to each other.

mod query;
mod socket;
mod state;
#[cfg(test)]
mod typescript;

use std::fmt::Display;

use serde::Serialize;

pub use query::{Answer, Listing, QrCode, Query, Reach, Ticket};
pub use socket::{Act, FromPage, Presence, ToPage};
pub use state::{ByPlayer, Clocks, Offer, OfferKind, RoomState, SeatState, Stage, TimeControl};

/// Why nothing changed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Refusal {
    /// The kind of fault, for programs.
    pub code: RefusalCode,
    /// The cause, for people.
    pub message: String,
}

/// The kinds of refusal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum RefusalCode {
    /// The room has moved on, perhaps by this very act. There is nothing to tell the player.
    Stale,
    /// The rules or the state of the game forbid it.
    NotAllowed,
    /// The message cannot be read, or holds an impossible start, clock, name or secret.
    BadRequest,
    /// There is no such room, or it is no longer kept.
    NoRoom,
    /// A limit on rate, connections or games is reached.
    Busy,
    /// The server cannot save games, as on a full disk.
    Storage,
}

impl RefusalCode {
    /// A refusal of this kind.
    pub fn because(self, message: impl Display) -> Refusal {
        Refusal { code: self, message: message.to_string() }
    }
}
