use std::{fmt, str::FromStr};

use crate::{Pit, notation::excerpt};

/// What a player does: one sowing, or the pie rule's swap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Sows a pit.
    Sow(Pit),
    /// Takes over the first player's side. The board stays as it is.
    Swap,
}

impl From<Pit> for Move {
    fn from(pit: Pit) -> Move {
        Move::Sow(pit)
    }
}

/// A text is not a move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{0}\" is not a move: write a pit's letter, capital for South, or swap")]
pub struct ParseMoveError(String);

impl FromStr for Move {
    type Err = ParseMoveError;

    /// Reads one move just as it is written. [`Game::with_moves`](crate::Game::with_moves) takes
    /// the looser forms, which depend on who is to move.
    fn from_str(text: &str) -> Result<Move, ParseMoveError> {
        let pit = text.parse().ok().and_then(Pit::from_letter);
        let swap = (text == "swap").then_some(Move::Swap);
        pit.map(Move::Sow).or(swap).ok_or_else(|| ParseMoveError(excerpt(text)))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Sow(pit) => pit.fmt(f),
            Move::Swap => f.write_str("swap"),
        }
    }
}
