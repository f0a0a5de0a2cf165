use std::{num::NonZero, path::PathBuf, thread};

use crate::home::Home;

/// What a [`Solver`](crate::Solver) may use. None of it changes a proved value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// The threads to work on. The default is one a core.
    pub threads: usize,
    /// Whether to look openings up in the book, as is the default.
    pub book: bool,
    /// An endgame table of just this many stones. By default it grows with the work.
    pub endgames: Option<usize>,
    /// The bytes for proved bounds, rounded down to a power of two. By default they grow with the
    /// work.
    pub cache: Option<u64>,
    /// The folder for endgame tables and saved progress, or `None` to touch no file. The default is
    /// [`Home::usual_path`].
    pub home: Option<PathBuf>,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            threads: thread::available_parallelism().map_or(1, NonZero::get),
            book: true,
            endgames: None,
            cache: None,
            home: Home::usual_path(),
        }
    }
}
