use mancala_api::View;
use serde::{Deserialize, Serialize};

use super::{ByPlayer, OfferKind, Refusal, RoomState};

/// What a page sends over the WebSocket at `online/socket`.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
pub enum FromPage {
    /// The first message, answered by `room` and `presence`. It never takes a seat.
    Hello {
        /// The room's id.
        room: String,
        /// The secret of the visitor's seat, or of the one that they may take. Anybody else watches.
        secret: Option<String>,
    },
    /// Asks for a change, and gets one `done` or `refused`. Sending it again changes nothing.
    Act {
        /// The `version` of the room that the player saw.
        after: u32,
        /// What they do.
        act: Act,
    },
    /// Asks for a `pong`, to learn whether the connection is alive.
    Ping,
}

/// What a visitor does.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Act {
    /// Takes the free seat, under the secret given in `hello`.
    Sit {
        /// Up to 30 characters, or none.
        name: String,
    },
    /// Changes the player's name.
    Rename {
        /// Up to 30 characters, or none.
        name: String,
    },
    /// Plays a move.
    Move {
        /// The move, in notation.
        #[serde(rename = "move")]
        mv: String,
    },
    /// Gives up the game, or cancels one that nobody has joined.
    Resign,
    /// Asks for consent. If both players ask for a rematch, it begins.
    Offer {
        /// To what.
        kind: OfferKind,
    },
    /// Agrees to the other player's offer.
    Accept,
    /// Turns down the other player's offer, or withdraws one's own.
    Decline,
}

/// What the server sends over the WebSocket. It tells of a change only once that is on disk.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum ToPage {
    /// The room, on arrival and after any change. One message may cover several changes.
    Room {
        /// The room.
        room: Box<RoomState>,
        /// Its game as a page shows it, but without the first `kept` of its `turns`.
        #[cfg_attr(test, ts(type = "View"))]
        view: Box<View>,
        /// How many turns are as in this socket's previous view. It is 0 in the first.
        kept: usize,
    },
    /// Who is connected, on arrival and after any change.
    Presence(Presence),
    /// An act took effect. The `room` that shows it came before.
    Done {
        /// The act's `after`.
        after: u32,
    },
    /// An act changed nothing.
    Refused {
        /// The act's `after`.
        after: u32,
        /// Why.
        refusal: Refusal,
    },
    /// The last message before the server hangs up. After `busy` or `storage`, try again later.
    Closed(Refusal),
    /// The answer to a `ping`.
    Pong,
}

/// Who is connected to a room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Presence {
    /// Whether each player is.
    pub players: ByPlayer<bool>,
    /// How many others are.
    pub spectators: usize,
}
