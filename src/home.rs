//! Where the program keeps its files.

use std::path::PathBuf;

use anyhow::Context;
use mancala_solver::home::Home;

/// The folder for what can be built again, such as endgame tables. It may not exist yet.
pub fn cache() -> anyhow::Result<PathBuf> {
    Home::usual_path().context("there is no home folder: set MANCALA_HOME")
}
