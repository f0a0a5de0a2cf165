//! The solver's files: endgame tables, and the progress of long solves. All of them can be made
//! again, so one that is missing, damaged or not what its name says simply counts as absent.
//!
//! A [`Solver`](crate::Solver) sees to these itself. They are for hosts of a bare engine.

mod folder;
mod layers;
mod progress;

use std::{
    env,
    path::{Path, PathBuf},
};

use etcetera::{BaseStrategy, base_strategy::choose_native_strategy};
pub use folder::WriteError;
pub use layers::Origin;
pub use progress::Progress;

use folder::Folder;

/// The files under one folder. Any number of programs may use it at once.
pub struct Home {
    endgames: Folder,
    progress: Folder,
}

impl Home {
    /// The folder that the `mancala` program uses: `MANCALA_HOME`, or else `mancala` in the
    /// platform's cache folder, if the user has one.
    pub fn usual_path() -> Option<PathBuf> {
        let chosen = env::var_os("MANCALA_HOME").filter(|home| !home.is_empty());
        let platform = || Some(choose_native_strategy().ok()?.cache_dir().join("mancala"));
        chosen.map(PathBuf::from).or_else(platform)
    }

    /// The files at `path`, which is created when something is first stored.
    pub fn open(path: &Path) -> Home {
        Home {
            endgames: Folder::open(path.join("endgames")),
            progress: Folder::open(path.join("progress")),
        }
    }
}
