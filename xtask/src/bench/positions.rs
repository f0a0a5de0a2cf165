//! What to solve.

use std::fs;

use anyhow::Context;
use mancala_engine::{Config, Engine, Level};
use mancala_rules::{Position, Rules};
use rand::{SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use crate::sparring;

/// The positions of a file of test vectors, with their values.
pub fn vectors(name: &str) -> anyhow::Result<Vec<(Position, Option<i32>)>> {
    let text = fs::read_to_string(
        crate::root().join(format!("crates/engine/tests/vectors/solved-{name}.tsv")),
    )?;
    let parse = |line: &str| {
        let mut fields = line.split('\t');
        let mut field = || fields.next().context("a field is missing");
        let rules: Rules = field()?.parse()?;
        let position = Position::parse(field()?, rules)?;
        Ok((position, field()?.split(' ').filter_map(|value| value.parse().ok()).max()))
    };
    text.lines().skip(1).map(parse).collect()
}

/// The positions before each move of standard games between all sorts: any level below perfect,
/// and random moves.
pub fn games(seed: u64) -> anyhow::Result<impl Iterator<Item = Vec<Position>>> {
    let engine = Engine::new(Config::default())?;
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let players = Level::ALL.map(|level| Some(level).filter(|&level| level != Level::Perfect));
    Ok((seed << 32..).map(move |seed| {
        let players = [(); 2].map(|()| *players.choose(&mut rng).expect("not empty"));
        sparring::positions(&sparring::play(&engine, players, seed, 0).game)
    }))
}

/// Like the openings among the vectors: one position a game, with 33 to 46 stones in play.
pub fn openings(seed: u64, count: usize) -> anyhow::Result<Vec<(Position, Option<i32>)>> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let pick = |mut game: Vec<Position>| {
        game.retain(|position| (33..=46).contains(&position.in_play()));
        Some((*game.choose(&mut rng)?, None))
    };
    Ok(games(seed)?.filter_map(pick).take(count).collect())
}
