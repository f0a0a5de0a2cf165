use std::{sync::LazyLock, time::Instant};

use mancala_engine::{Config, Engine, Limits, Scope, Solution};
use mancala_rules::{Game, Layout, Position, Rules, Setup, Side, Start};
use proptest::{
    prelude::*,
    test_runner::{Config as Runs, RngSeed},
};

/// One thread, a small cache and no book.
pub const PLAIN: Config = Config { threads: 1, table_bytes: 4 << 20, book: false };

/// An engine with tables of this many stones.
pub fn engine(config: Config, stones: usize) -> Engine {
    let engine = Engine::new(config).unwrap();
    for rules in Rules::ALL {
        engine.endgames(rules).build(stones.min(if rules.relays() { 12 } else { stones })).unwrap();
    }
    engine
}

/// For the tests that need speed. It has no book.
pub static STRONG: LazyLock<Engine> =
    LazyLock::new(|| engine(Config { table_bytes: 128 << 20, ..PLAIN }, 20));

pub fn solve(engine: &Engine, game: impl Into<Game>, scope: Scope) -> Solution {
    let solution = engine.solve(&game.into(), scope, Limits::NONE, &Instant::now());
    assert!(solution.is_exact());
    solution
}

/// The value of each legal move.
pub fn values(engine: &Engine, game: impl Into<Game>) -> Vec<i32> {
    solve(engine, game, Scope::AllMoves)
        .moves
        .iter()
        .map(|(_, value)| value.exact().unwrap())
        .collect()
}

pub fn start(rules: Rules, pits: usize, stones: u16, pie: bool) -> Game {
    Game::new(Start { rules, layout: Layout::Dealt { pits, stones, random: None }, pie }).unwrap()
}

/// The positions of a file of vectors, each with the values of its legal moves.
pub fn vectors(name: &str) -> Vec<(Position, Vec<i32>)> {
    let path = format!("{}/tests/vectors/solved-{name}.tsv", env!("CARGO_MANIFEST_DIR"));
    let parse = |line: &str| {
        let [rules, position, moves] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let values =
            moves.split(' ').filter(|&value| value != "x").map(|value| value.parse().unwrap());
        (Position::parse(position, rules.parse().unwrap()).unwrap(), values.collect())
    };
    std::fs::read_to_string(path).unwrap().lines().skip(1).map(parse).collect()
}

pub fn runs(cases: u32) -> Runs {
    Runs { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Runs::default() }
}

/// Positions of any rule set with up to `most` stones in play, heaped more in some than in others.
pub fn positions(
    widths: impl Strategy<Value = usize>,
    most: usize,
) -> impl Strategy<Value = Position> {
    let stones = prop::collection::vec(any::<prop::sample::Index>(), 2..=most);
    let rules = prop::sample::select(&Rules::ALL[..]);
    (rules, widths, stones, 1..5_usize, [0..20_u16, 0..20], any::<bool>()).prop_map(
        |(rules, width, stones, heap, stores, south)| {
            let mut rows = [vec![0; width], vec![0; width]];
            for i in 0..stones.len() {
                let pit = stones[i / heap].index(2 * width);
                rows[pit / width][pit % width] += 1;
            }
            let turn = Some(if south { Side::South } else { Side::North });
            Setup { rules, rows, stores, turn }.try_into().unwrap()
        },
    )
}
