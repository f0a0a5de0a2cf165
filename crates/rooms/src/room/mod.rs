//! Two seats, and the game between them.

mod act;
mod show;
mod time;

use mancala_api::{Player, Start};
use mancala_rules::{Game, Side};
use serde::{Deserialize, Serialize};

use crate::{
    Key,
    clock::Clock,
    message::{ByPlayer, Offer, Refusal, RefusalCode, Stage, TimeControl},
    seat::Seat,
};

/// The traces of a move grow with the stones, and every visitor is sent them.
const MAX_STONES: u16 = 400;

/// A room. Its serialised form is what servers keep on disk: a change to it needs a migration.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Room {
    version: u32,
    /// The versions that began this game, that last changed its board or result, and that made
    /// the offer. An act is stale if its sender had not seen what it concerns.
    began: u32,
    moved: u32,
    offered: u32,
    round: u32,
    seats: ByPlayer<Option<Seat>>,
    stage: Stage,
    #[serde(with = "notation")]
    game: Game,
    clock: Option<Clock>,
    offer: Option<Offer>,
}

impl Room {
    /// A room in which the holder of `key` waits for an opponent.
    pub fn new(
        key: Key,
        name: &str,
        plays: Player,
        start: Start,
        control: Option<TimeControl>,
    ) -> Result<Room, Refusal> {
        let refuse = |cause: &str| RefusalCode::BadRequest.because(cause);
        let game = mancala_api::Game { start, ..Default::default() }.replay();
        let game = game.map_err(|error| refuse(&error.message))?;
        if game.result().is_some() {
            return Err(refuse("the game is over in this position"));
        }
        if Side::BOTH.iter().flat_map(|&side| game.position().row(side)).sum::<u16>() > MAX_STONES {
            return Err(refuse(&format!("an online game has at most {MAX_STONES} stones")));
        }
        let mut seats = ByPlayer::default();
        seats[plays] = Some(Seat::new(key, name)?);
        Ok(Room {
            version: 0,
            began: 0,
            moved: 0,
            offered: 0,
            round: 1,
            seats,
            stage: Stage::Waiting,
            game,
            clock: control.map(Clock::new).transpose()?,
            offer: None,
        })
    }

    /// How far its game has come.
    pub fn stage(&self) -> Stage {
        self.stage
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    /// The seat that `key` opens.
    pub(crate) fn player(&self, key: Option<Key>) -> Option<Player> {
        let opens = |&player: &Player| {
            self.seats[player].as_ref().is_some_and(|seat| Some(seat.key) == key)
        };
        [Player::First, Player::Second].into_iter().find(opens)
    }

    fn to_move(&self) -> Option<Player> {
        let side = self.game.turn().filter(|_| self.stage == Stage::Playing)?;
        Some(self.game.player(side).into())
    }
}

/// A game is stored as its start and its moves, and checked by playing it.
mod notation {
    use mancala_rules::Game;
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

    pub fn serialize<S: Serializer>(game: &Game, serializer: S) -> Result<S::Ok, S::Error> {
        mancala_api::Game::from(game).serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Game, D::Error> {
        let game = mancala_api::Game::deserialize(deserializer)?;
        game.replay().map_err(|error| D::Error::custom(error.message))
    }
}
