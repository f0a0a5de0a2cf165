use std::{fmt, ops::Not};

/// One of the two people, or programs, in a game. A swap changes their sides but not who they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// Begins as South, and is named by a record's `South` tag.
    First,
    /// Begins as North, and is named by a record's `North` tag.
    Second,
}

impl Player {
    /// Both, the first player first.
    pub const BOTH: [Player; 2] = [Player::First, Player::Second];
}

impl Not for Player {
    type Output = Player;

    fn not(self) -> Player {
        match self {
            Player::First => Player::Second,
            Player::Second => Player::First,
        }
    }
}

/// How a game ended, shown as `1-0`, `0-1` or `1/2-1/2` with the first player on the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This player won.
    Win(Player),
    /// Nobody won.
    Draw,
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Outcome::Win(Player::First) => "1-0",
            Outcome::Win(Player::Second) => "0-1",
            Outcome::Draw => "1/2-1/2",
        })
    }
}
