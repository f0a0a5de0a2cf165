//! Nothing that is there for speed may change an answer.

use mancala_engine::{
    Config, Engine, Scope,
    net::{Nets, Network},
};
use mancala_rules::Rules;
use rand::{RngCore, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::support::{PLAIN, engine, solve, start, values, vectors};

fn check(engine: &Engine, most_stones: u16) {
    let cases = ["middlegames", "empty-capture", "avalanche"].into_iter().flat_map(vectors);
    let cases: Vec<_> =
        cases.filter(|(position, _)| position.in_play() <= most_stones).step_by(5).collect();
    assert!(cases.len() > 40);
    for (position, expected) in cases {
        assert_eq!(values(engine, position), expected, "{position}");
    }
}

#[test]
fn with_a_tiny_cache() {
    check(&engine(Config { table_bytes: 0, ..PLAIN }, 12), 32);
}

#[test]
fn without_tables() {
    check(&engine(PLAIN, 0), 26);
}

#[test]
fn on_any_number_of_threads() {
    for (threads, table_bytes) in [(2, 4 << 20), (3, 0), (8, 1 << 20)] {
        check(&engine(Config { threads, table_bytes, book: false }, 12), 32);
    }
}

#[test]
fn on_a_wide_board_with_threads() {
    let game = start(Rules::Kalah, 7, 2, false);
    let alone = values(&engine(PLAIN, 0), game.clone());
    assert_eq!(values(&engine(Config { threads: 4, ..PLAIN }, 0), game), alone);
}

#[test]
fn with_nets_of_random_weights() {
    fn random<const A: usize, const B: usize>(rng: &mut ChaCha8Rng) -> Network<A, B> {
        let mut bytes = vec![0; Network::<A, B>::BYTES];
        rng.fill_bytes(&mut bytes);
        Network::new(&bytes).unwrap()
    }
    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    for threads in [1, 2] {
        let nets = Nets { value: random(rng), cost: random(rng), policy: random(rng) };
        check(&engine(Config { threads, ..PLAIN }, 14).with_nets(nets), 22);
    }
}

#[test]
fn after_the_cache_is_resized_or_restored() {
    let game = start(Rules::Kalah, 6, 3, false);
    let mut first = engine(PLAIN, 10);
    let value = solve(&first, game.clone(), Scope::Best).value;
    let second = engine(Config { table_bytes: 1 << 20, ..PLAIN }, 10);
    second.learn(&first.facts(100).collect::<Vec<_>>());
    first.resize_table(32 << 20).unwrap();
    for engine in [&first, &second] {
        let again = solve(engine, game.clone(), Scope::Best);
        assert_eq!((again.value, again.nodes), (value, 0));
        check(engine, 22);
    }
}

/// A change to this number is a change to the search. Every platform must give the same, and
/// `tests/browser/site/engine.test.js` asks it of WebAssembly.
#[test]
fn the_node_count_is_pinned() {
    let solution = solve(&engine(PLAIN, 14), start(Rules::Kalah, 6, 4, false), Scope::Best);
    let pinned = include_str!("../vectors/pinned-nodes.txt").trim().parse().unwrap();
    assert_eq!((solution.value.exact(), solution.nodes), (Some(8), pinned));
}
