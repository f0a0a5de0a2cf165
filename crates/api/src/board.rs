use mancala_rules::{self as rules, Position};
use serde::Serialize;

/// A side of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs)]
pub enum Side {
    South,
    North,
}

/// Something that each side has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[expect(missing_docs)]
pub struct BySide<T> {
    pub south: T,
    pub north: T,
}

/// A pit's letter, or `south` or `north` for a store.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Hole(pub String);

/// Where the stones lie.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Board {
    /// The position in notation.
    pub text: String,
    /// The stones in each pit, in sowing order: the last is beside its owner's store.
    pub pits: BySide<Vec<u16>>,
    /// The stones in each store.
    pub stores: BySide<u16>,
    /// The side to move, or null once the rows are swept.
    pub turn: Option<Side>,
}

/// One thing that happens in a move. A move's steps turn the board before it into the one after.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Step {
    /// All the stones of a pit go into the hand. An avalanche lifts several times.
    Lift {
        /// The pit emptied.
        pit: Hole,
        /// How many it held.
        stones: u16,
    },
    /// One stone falls from the hand.
    Drop {
        /// Where it falls.
        hole: Hole,
    },
    /// The last stone and the pile across go to the mover's store.
    Capture {
        /// Where the last stone fell.
        pit: Hole,
        /// The pit across.
        across: Hole,
        /// How many lay across, without the last stone.
        stones: u16,
        /// The store that takes them.
        side: Side,
    },
    /// The mover goes again. Left out when the move ends the game.
    ExtraTurn,
    /// The game is over, and a side banks what is left in its row.
    Sweep {
        /// The side that still had stones.
        side: Side,
        /// How many it had.
        stones: u16,
    },
}

impl<T> BySide<T> {
    pub(crate) fn new(of: impl Fn(rules::Side) -> T) -> BySide<T> {
        BySide { south: of(rules::Side::South), north: of(rules::Side::North) }
    }
}

impl From<rules::Side> for Side {
    fn from(side: rules::Side) -> Side {
        match side {
            rules::Side::South => Side::South,
            rules::Side::North => Side::North,
        }
    }
}

impl From<rules::Pit> for Hole {
    fn from(pit: rules::Pit) -> Hole {
        Hole(pit.to_string())
    }
}

impl From<rules::Hole> for Hole {
    fn from(hole: rules::Hole) -> Hole {
        match hole {
            rules::Hole::Pit(pit) => pit.into(),
            rules::Hole::Store(side) => Hole(side.to_string().to_lowercase()),
        }
    }
}

impl From<&Position> for Board {
    fn from(position: &Position) -> Board {
        Board {
            text: position.to_string(),
            pits: BySide::new(|side| position.row(side).to_vec()),
            stores: BySide::new(|side| position.store(side)),
            turn: position.turn().map(Side::from),
        }
    }
}

impl From<rules::Step> for Step {
    fn from(step: rules::Step) -> Step {
        match step {
            rules::Step::Lift { pit, stones } => Step::Lift { pit: pit.into(), stones },
            rules::Step::Drop(hole) => Step::Drop { hole: hole.into() },
            rules::Step::Capture { pit, across, stones } => {
                let side = pit.side().into();
                Step::Capture { pit: pit.into(), across: across.into(), stones, side }
            }
            rules::Step::ExtraTurn => Step::ExtraTurn,
            rules::Step::Sweep { side, stones } => Step::Sweep { side: side.into(), stones },
        }
    }
}
