//! Where the program keeps its files.

use std::{env, path::PathBuf};

use anyhow::Context;
use etcetera::{BaseStrategy, base_strategy::choose_native_strategy};

/// The folder for what can be built again, such as endgame tables. It may not exist yet.
pub fn cache() -> anyhow::Result<PathBuf> {
    if let Some(home) = env::var_os("MANCALA_HOME").filter(|home| !home.is_empty()) {
        return Ok(home.into());
    }
    let platform = choose_native_strategy().context("there is no home folder: set MANCALA_HOME")?;
    Ok(platform.cache_dir().join("mancala"))
}
