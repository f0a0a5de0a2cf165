use mancala_api::{Board, Outcome, Player, Start};
use serde::{Deserialize, Serialize};

use super::{Refusal, RoomState, TimeControl};

/// The body of `POST online`. It gets one answer of the same type, or an error.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Query {
    /// Makes a room, and seats its maker. The same secret again gives the same room.
    Create {
        /// The seat's secret, new for each room: 16 random bytes, as 32 hexadecimal digits.
        secret: String,
        /// The maker's name: up to 30 characters, or none.
        name: String,
        /// The maker's seat in the first game.
        #[cfg_attr(test, ts(type = "Player"))]
        plays: Player,
        /// How each game begins.
        #[cfg_attr(test, ts(type = "Start"))]
        start: Start,
        /// The clocks, or null for a game that may last for days.
        clock: Option<TimeControl>,
    },
    /// The state of several rooms.
    List {
        /// Up to 100.
        rooms: Vec<Ticket>,
    },
    /// The address at which others can open a page.
    Share {
        /// The page, relative to the app's folder, such as `online.html?room=ID`.
        path: String,
    },
}

/// What a browser keeps of a room.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct Ticket {
    /// The room's id.
    pub room: String,
    /// The secret of a seat in it.
    pub secret: Option<String>,
}

/// The answer to a query.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Answer {
    /// The room is on disk.
    Create {
        /// Its id, which is all that a link needs.
        room: String,
    },
    /// The rooms.
    List {
        /// In the order asked. One that is no longer kept is null.
        rooms: Vec<Option<Listing>>,
    },
    /// A link to pass on.
    Share {
        /// The whole address.
        link: String,
        /// Who can open it.
        reach: Reach,
        /// The link, for a camera.
        qr: QrCode,
    },
    /// Why there is no answer.
    Error(Refusal),
}

/// Enough of a room to list it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Listing {
    /// The room.
    pub room: RoomState,
    /// The board now.
    #[cfg_attr(test, ts(type = "Board"))]
    pub board: Board,
    /// Who is to move, or null unless the game is on.
    #[cfg_attr(test, ts(type = "Player | null"))]
    pub to_move: Option<Player>,
    /// The result, or null.
    #[cfg_attr(test, ts(type = "Outcome | null"))]
    pub result: Option<Outcome>,
}

/// Who can open a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Reach {
    /// Only the computer that the server runs on. `mancala serve --host 0.0.0.0` widens it.
    Computer,
    /// Devices on the same network.
    Network,
    /// Anybody, as far as the server can tell.
    Public,
}

/// A QR code, to be drawn dark on light.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct QrCode {
    /// The side of its square `viewBox`, margin included.
    pub size: u32,
    /// The `d` of an SVG path that fills the dark squares.
    pub path: String,
}
