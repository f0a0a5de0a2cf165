use crate::{Pit, Side};

/// A place where a stone can fall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hole {
    /// A pit of either row.
    Pit(Pit),
    /// A side's store.
    Store(Side),
}

/// One thing that happens in a move. Replaying a move's steps in order turns the position before
/// it into the one after, so a view can show a move without knowing the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// All the stones of a pit go into the hand. An avalanche lifts several times.
    Lift {
        /// The pit emptied.
        pit: Pit,
        /// How many it held.
        stones: u16,
    },
    /// One stone falls from the hand.
    Drop(Hole),
    /// The last stone and the pile across go to the mover's store.
    Capture {
        /// Where the last stone fell.
        pit: Pit,
        /// The pit across.
        across: Pit,
        /// How many lay across, without the last stone.
        stones: u16,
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
