//! The bare solver, for the test and the benchmark that compare this build with the native one.

use mancala_engine::{Config, Limits, Scope};
use mancala_rules::{Game, Position, Rules};
use wasm_bindgen::prelude::*;

use crate::job::Job;

/// Solves a standard position as `mancala solve --no-book --threads 1 --endgames N --cache BYTES`
/// does, and returns its value and the nodes.
#[wasm_bindgen]
pub fn solve(
    data: &[u8],
    position: &str,
    endgames: usize,
    cache: u32,
) -> Result<Vec<f64>, JsError> {
    let config = Config { threads: 1, table_bytes: cache.into(), book: false };
    let engine = crate::engine(config, data)?;
    engine.endgames(Rules::Kalah).build(endgames)?;
    let game = Game::from(Position::parse(position, Rules::Kalah)?);
    let solution = engine.solve(&game, Scope::Best, Limits::NONE, &Job::begin());
    Ok(vec![solution.value.exact().map_or(f64::NAN, f64::from), solution.nodes as f64])
}
