//! Measures each level against the one below it.

use mancala_engine::{Config, Engine, Level};
use mancala_rules::{Rules, Side};
use rayon::prelude::*;

use crate::sparring::play;

/// Play each level against the one below it, with sides alternated
#[derive(clap::Args)]
pub struct Args {
    /// The seed of the first game
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[arg(long, default_value_t = 400, value_parser = clap::value_parser!(u64).range(2..))]
    games: u64,
}

pub fn run(Args { seed, games }: Args) -> anyhow::Result<()> {
    println!(
        "| Level | Against | Score | Going first | Going second |\n| --- | --- | --- | --- | --- |"
    );
    for (level, below, [first, second]) in ladder(seed, games)? {
        let below = below.map_or("random moves", Level::name);
        println!(
            "| {level} | {below} | {:.1}% | {first:.1}% | {second:.1}% |",
            (first + second) / 2.0
        );
    }
    Ok(())
}

/// A level, its opponent (none: random moves), and its score in percent from each side.
type Rung = (Level, Option<Level>, [f64; 2]);

fn ladder(seed: u64, games: u64) -> anyhow::Result<Vec<Rung>> {
    let engine = Engine::new(Config { table_bytes: 64 << 20, ..Config::default() })?;
    engine.endgames(Rules::Kalah).build(18)?;
    let below = [None].into_iter().chain(Level::ALL.map(Some));
    let rung = |(level, below)| {
        let score = |side: Side| {
            let half_points = |pair| {
                let played = play(&engine, [Some(level), below], seed, 2 * pair + side as u64);
                played.half_points().expect("nothing stops the ladder")
            };
            (0..games / 2).into_par_iter().map(half_points).sum::<usize>() as f64 * 50.0
                / (games / 2) as f64
        };
        (level, below, Side::BOTH.map(score))
    };
    Ok(Level::ALL.into_iter().zip(below).map(rung).collect())
}

#[test]
fn each_level_is_a_step_above_the_last() {
    for (level, below, [first, second]) in ladder(0, 400).unwrap() {
        let expected = if below.is_some() { 65.0..=90.0 } else { 30.0..=60.0 };
        assert!(expected.contains(&((first + second) / 2.0)), "{level}: {first} and {second}");
    }
}
