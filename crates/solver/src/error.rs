use mancala_engine::{Endgames, OutOfMemory};

use crate::{NoRoom, Size};

/// Why a [`Solver`](crate::Solver) could not be made, or gave no answer.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The [`Observer`](crate::Observer) said to stop. What was proved is kept.
    #[error("the solver was stopped")]
    Stopped,
    /// The settings ask for a larger endgame table than there can be.
    #[error("an endgame table covers up to {most} stones, not {0}", most = Endgames::MAX_STONES)]
    TooManyStones(usize),
    /// The settings ask for more memory than is available.
    #[error("no room for a cache of {cache} and an endgame table of {stones} stones: {cause}")]
    NoRoom {
        /// The cache that was asked for.
        cache: Size,
        /// The endgame table that was asked for.
        stones: usize,
        /// How far the memory falls short.
        cause: NoRoom,
    },
    /// The system refused memory for a table that the solver cannot do without.
    #[error(transparent)]
    OutOfMemory(#[from] OutOfMemory),
    /// The system refused the threads that build tables.
    #[error("cannot start threads: {0}")]
    Threads(Box<dyn std::error::Error + Send + Sync>),
}
