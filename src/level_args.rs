//! The flags of the commands in which a level plays.

use std::hash::{BuildHasher, RandomState};

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use mancala_engine::Level;

/// Reads a level's name, and lists the levels in the help.
pub fn levels() -> impl TypedValueParser<Value = Level> {
    let names = Level::ALL.map(|level| PossibleValue::new(level.name()).help(level.description()));
    PossibleValuesParser::new(names).try_map(|name| name.parse())
}

#[derive(clap::Args, Clone, Copy)]
pub struct Seed {
    /// The same seed repeats a level's choices [default: a new one each run]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Seed {
    pub fn or_random(self) -> u64 {
        self.seed.unwrap_or_else(|| RandomState::new().hash_one(()))
    }
}
