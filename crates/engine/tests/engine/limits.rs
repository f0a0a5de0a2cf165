//! Stopping short of a proof. Time here is counted in nodes, so that no test waits on a clock.

use std::{
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    time::{Duration, Instant},
};

use mancala_engine::{Config, Control, Endgames, Level, Limits, Scope, Value};
use mancala_rules::{Game, Rules};

use crate::support::{PLAIN, engine, start, vectors};

/// A clock on which a node takes a microsecond.
struct Simulated {
    nodes: AtomicU64,
    cancel_at: u64,
}

fn cancelling_at(cancel_at: u64) -> Simulated {
    Simulated { nodes: 0.into(), cancel_at }
}

impl Control for Simulated {
    fn elapsed(&self) -> Duration {
        Duration::from_micros(self.nodes.load(Relaxed))
    }

    fn cancelled(&self) -> bool {
        self.nodes.load(Relaxed) >= self.cancel_at
    }

    fn searched(&self, nodes: u64) {
        self.nodes.fetch_add(nodes, Relaxed);
    }
}

fn hard_games() -> impl Iterator<Item = Game> {
    let boards = [(6, 6, false), (6, 6, true), (6, 80, false), (12, 12, true), (16, 31, false)];
    Rules::ALL
        .into_iter()
        .flat_map(move |rules| boards.map(|(pits, stones, pie)| start(rules, pits, stones, pie)))
}

#[test]
fn a_deadline_is_kept_and_the_answer_is_marked() {
    let engine = engine(Config { threads: 2, ..PLAIN }, 8);
    let limits = Limits { time: Some(Duration::from_millis(10)), nodes: None };
    for game in hard_games() {
        let clock = cancelling_at(u64::MAX);
        let solution = engine.solve(&game, Scope::AllMoves, limits, &clock);
        assert!(clock.elapsed() < Duration::from_millis(11), "{}", game.position());
        assert!(!solution.is_exact());
        assert!(solution.moves.iter().map(|&(mv, _)| mv).eq(game.legal_moves()));
        assert!(game.legal_moves().any(|mv| mv == solution.best.unwrap().mv));
    }
}

#[test]
fn cancelling_stops_every_level_with_a_legal_move() {
    let engine = engine(PLAIN, 0);
    for game in hard_games() {
        for (level, cancel_at) in
            Level::ALL.into_iter().flat_map(|level| [(level, 0), (level, 1000)])
        {
            let control = cancelling_at(cancel_at);
            let choice = engine.choose(&game, level, 1, Limits::NONE, &control).unwrap();
            assert!(!choice.exact && game.legal_moves().any(|mv| mv == choice.mv));
            assert!(control.nodes.into_inner() < cancel_at + 500);
        }
    }
}

#[test]
fn bounds_hold_the_true_values_wherever_the_search_stops() {
    let engine = engine(PLAIN, 10);
    let mut estimates = 0;
    for (i, (position, expected)) in vectors("middlegames").into_iter().enumerate() {
        let limits = Limits { time: None, nodes: Some(1 << (i % 16)) };
        let solution = engine.solve(&position.into(), Scope::AllMoves, limits, &Instant::now());
        let best = *expected.iter().max().unwrap();
        let chosen = solution.best.unwrap();
        let values = solution.moves.iter().zip(expected).inspect(|((mv, _), truth)| {
            assert!(!(chosen.exact && chosen.mv == *mv) || *truth == best, "{position}");
        });
        for (value, truth) in
            values.map(|(&(_, value), truth)| (value, truth)).chain([(solution.value, best)])
        {
            let bounds = value.bounds();
            assert!((bounds.lower..=bounds.upper).contains(&truth), "{position}");
            assert!((bounds.lower as f32..=bounds.upper as f32).contains(&value.guess()));
            estimates += usize::from(value.exact().is_none());
        }
    }
    assert!(estimates > 500);
}

#[test]
fn a_solve_in_slices_reaches_the_proof() {
    let (engine, game) = (engine(PLAIN, 10), start(Rules::Kalah, 6, 3, false));
    let slice = || engine.solve(&game, Scope::Best, Limits::NONE, &cancelling_at(20_000));
    let slices: Vec<_> =
        std::iter::repeat_with(slice).take(200).take_while(|s| !s.is_exact()).collect();
    assert!((3..200).contains(&slices.len()));
    assert_eq!(slice().value, Value::Exact(2));
}

#[test]
fn estimates_are_close_and_choose_well() {
    let (engine, cases) = (engine(PLAIN, 10), vectors("openings"));
    let (mut error, mut lost) = (0.0, 0);
    for (position, expected) in &cases {
        let limits = Limits { time: None, nodes: Some(10_000) };
        let solution = engine.solve(&Game::from(*position), Scope::Best, limits, &Instant::now());
        let best = *expected.iter().max().unwrap();
        let chosen =
            Game::from(*position).legal_moves().position(|mv| mv == solution.best.unwrap().mv);
        error += (solution.value.guess() - best as f32).abs();
        lost += best - expected[chosen.unwrap()];
    }
    let count = cases.len() as f32;
    assert!(error / count < 1.5 && lost as f32 / count < 0.3, "{error}, {lost}");
}

#[test]
fn a_cancelled_table_keeps_only_whole_layers() {
    let [table, whole] = [Rules::Kalah; 2].map(Endgames::new);
    whole.build(10).unwrap();
    // Even one "yes" must drop the layer, whatever is answered later.
    let asked = AtomicU64::new(0);
    assert!(!table.build_unless(10, &|| asked.fetch_add(1, Relaxed) == 20).unwrap());
    assert!((1..10).contains(&table.stones()));
    assert!(table.build_unless(10, &|| false).unwrap());
    assert!((0..=10).all(|stones| table.layer(stones) == whole.layer(stones)));
}
