//! The engine's files: endgame tables, and the progress of long solves. All of them can be made
//! again, so one that is missing, damaged or not what its name says simply counts as absent.

mod folder;
mod layers;
mod progress;
mod room;

use std::path::Path;

pub use folder::WriteError;
pub use layers::Origin;
pub use progress::Progress;
pub use room::{NoRoom, Size, available_memory, check_memory};

use folder::Folder;

/// The files under one folder. Any number of programs may use it at once.
pub struct Cache {
    endgames: Folder,
    progress: Folder,
}

impl Cache {
    /// The cache at `home`, which is created when something is first stored.
    pub fn open(home: &Path) -> Cache {
        Cache {
            endgames: Folder::open(home.join("endgames")),
            progress: Folder::open(home.join("progress")),
        }
    }
}
