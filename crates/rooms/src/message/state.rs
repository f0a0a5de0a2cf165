use std::ops::{Index, IndexMut};

use mancala_api::{Game, Player};
use serde::{Deserialize, Serialize};

/// A room, as one visitor sees it. A rematch stays in the room, and changes who is `first`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct RoomState {
    /// The number of the latest move or other change. It never goes back, even in a takeback.
    pub version: u32,
    /// Which game in the room this is, from 1.
    pub round: u32,
    /// The visitor's seat in this game, or null for a spectator.
    #[cfg_attr(test, ts(type = "Player | null"))]
    pub you: Option<Player>,
    /// Who sits where. A free seat is null.
    pub seats: ByPlayer<Option<SeatState>>,
    /// How far the game has come.
    pub stage: Stage,
    /// The game. After a resignation or a loss on time, `declared` names the winner.
    #[cfg_attr(test, ts(type = "Game"))]
    pub game: Game,
    /// The clocks, or null in a game without.
    pub clocks: Option<Clocks>,
    /// What one player has asked, and the other has yet to answer.
    pub offer: Option<Offer>,
    /// What the visitor may ask for now.
    pub may_offer: Option<OfferKind>,
}

/// Something that each player has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[expect(missing_docs)]
pub struct ByPlayer<T> {
    pub first: T,
    pub second: T,
}

impl<T> ByPlayer<T> {
    pub(crate) fn new(of: impl Fn(Player) -> T) -> ByPlayer<T> {
        ByPlayer { first: of(Player::First), second: of(Player::Second) }
    }
}

impl<T> Index<Player> for ByPlayer<T> {
    type Output = T;

    fn index(&self, player: Player) -> &T {
        if player == Player::First { &self.first } else { &self.second }
    }
}

impl<T> IndexMut<Player> for ByPlayer<T> {
    fn index_mut(&mut self, player: Player) -> &mut T {
        if player == Player::First { &mut self.first } else { &mut self.second }
    }
}

/// Somebody in a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SeatState {
    /// Their name, which may be empty. It is text, never markup.
    pub name: String,
    /// The games that they have won in this room, this one included.
    pub wins: u32,
}

/// How far a game has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    /// A seat is free, and nobody may move.
    Waiting,
    /// Its maker resigned before anybody came.
    Cancelled,
    /// The game is on.
    Playing,
    /// It was played to the end.
    PlayedOut,
    /// The loser resigned.
    Resigned,
    /// The loser ran out of time.
    TimedOut,
}

/// The time that each player gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct TimeControl {
    /// The seconds at the start, from 1 to 10,800.
    pub seconds: u32,
    /// The seconds added after each turn, however many sowings it has, up to 180.
    pub increment: u32,
}

/// The clocks as the message left the server. Each player's first turn is free.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Clocks {
    /// What they were set to.
    pub control: TimeControl,
    /// The milliseconds left.
    pub left: ByPlayer<u32>,
    /// Whose clock is running down.
    #[cfg_attr(test, ts(type = "Player | null"))]
    pub running: Option<Player>,
}

/// A request for the other player's consent. A move ends it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Offer {
    /// What is asked.
    pub kind: OfferKind,
    /// Who asks.
    #[cfg_attr(test, ts(type = "Player"))]
    pub by: Player,
}

/// What needs both players' consent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum OfferKind {
    /// To go back to before the asker's latest move.
    Takeback,
    /// To play again, with sides swapped.
    Rematch,
}
