//! Where the program keeps its files.

use std::{env, path::PathBuf};

use anyhow::Context;
use etcetera::{BaseStrategy, base_strategy::choose_native_strategy};
use mancala_solver::home::Home;

const HOMELESS: &str = "there is no home folder: set MANCALA_HOME";

/// The folder for what can be built again, such as endgame tables. It may not exist yet.
pub fn cache() -> anyhow::Result<PathBuf> {
    Home::usual_path().context(HOMELESS)
}

/// The folder for what must be kept, such as online games. It may not exist yet.
pub fn data() -> anyhow::Result<PathBuf> {
    match env::var_os("MANCALA_HOME").filter(|home| !home.is_empty()) {
        Some(home) => Ok(home.into()),
        None => Ok(choose_native_strategy().context(HOMELESS)?.data_dir().join("mancala")),
    }
}
