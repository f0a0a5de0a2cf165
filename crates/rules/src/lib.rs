#![doc = include_str!("../README.md")]

mod diagram;
mod game;
mod moves;
mod notation;
mod perft;
mod pit;
mod player;
mod position;
mod rules;
mod side;
mod sowing;
mod start;
mod trace;

pub use diagram::Diagram;
pub use game::{Game, Pie, Turn};
pub use moves::{Move, ParseMoveError};
pub use notation::{
    MAX_RECORDS, MAX_TAGS, MoveListError, ParsePositionError, Record, RecordError, RecordFault,
    TagError,
};
pub use pit::Pit;
pub use player::{Outcome, Player};
pub use position::{MAX_PITS, MAX_STONES, Position, Setup, SetupError};
pub use rules::{ParseRulesError, Rules};
pub use side::Side;
pub use sowing::IllegalMove;
pub use start::{Layout, Start};
pub use trace::{Hole, Step};
