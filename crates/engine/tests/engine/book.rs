//! The book against the search.

use std::{collections::HashSet, time::Instant};

use mancala_engine::{Config, Engine, Limits, Scope};
use mancala_rules::{Game, Position, Rules};
use rand::{SeedableRng, seq::IteratorRandom};
use rand_chacha::ChaCha8Rng;

use crate::support::{STRONG, solve, vectors};

/// What the book alone says.
fn booked(position: Position) -> Option<i32> {
    let engine = Engine::new(Config { table_bytes: 0, ..Config::default() }).unwrap();
    let limits = Limits { time: None, nodes: Some(0) };
    engine.solve(&Game::from(position), Scope::Best, limits, &Instant::now()).value.exact()
}

#[test]
fn samples_are_proved_again() {
    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    for rules in [Rules::Kalah, Rules::EmptyCapture] {
        let mut checked = HashSet::new();
        for plies in 1..=16 {
            let step = |position: Position, _| {
                let next = position.successors().map(|(_, next)| next);
                next.filter(|&next| booked(next).is_some()).choose(rng).unwrap_or(position)
            };
            let position = (0..plies).fold(Position::start(rules, 6, 4).unwrap(), step);
            assert_eq!(
                solve(&STRONG, position, Scope::Best).value.exact(),
                booked(position),
                "{position}"
            );
            checked.insert(position);
        }
        assert!(checked.len() >= 8, "{rules}");
    }
}

#[test]
fn the_known_starts_are_there() {
    for (position, values) in
        vectors("starts").into_iter().filter(|(position, _)| position.total() >= 48)
    {
        assert_eq!(booked(position), values.into_iter().max(), "{position}");
    }
}
