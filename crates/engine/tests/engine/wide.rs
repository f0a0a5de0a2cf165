//! The timed search on the boards of tournaments, and thinking until told to stop.

use std::{
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    time::{Duration, Instant},
};

use mancala_engine::{Control, Level, Limits};
use mancala_rules::{Game, Rules, Side};

use crate::support::{PLAIN, engine, start, vectors};

/// Cancels after so many nodes, each of which takes a microsecond.
struct Fuse(u64, AtomicU64);

impl Control for Fuse {
    fn elapsed(&self) -> Duration {
        Duration::from_micros(self.1.load(Relaxed))
    }

    fn cancelled(&self) -> bool {
        self.1.load(Relaxed) >= self.0
    }

    fn searched(&self, nodes: u64) {
        self.1.fetch_add(nodes, Relaxed);
    }
}

#[test]
fn a_short_search_routs_master_on_wide_boards() {
    let engine = engine(PLAIN, 0);
    for (size, side) in [8, 12].into_iter().flat_map(|size| Side::BOTH.map(|side| (size, side))) {
        let mut game = start(Rules::Kalah, size, size as u16, false);
        while let Some(turn) = game.turn() {
            let level = if turn == side { Level::Perfect } else { Level::Master };
            let limits = Limits { time: None, nodes: Some(500) };
            game.play(engine.choose(&game, level, 1, limits, &Instant::now()).unwrap().mv).unwrap();
        }
        let end = game.position();
        assert!(end.lead(side) > i32::from(end.total()) / 5, "{side}: {end}");
    }
}

#[test]
fn pondering_returns_the_move_that_it_last_preferred() {
    let engine = engine(PLAIN, 0);
    for (pits, stones) in [(6, 6), (8, 8), (12, 12), (16, 31)] {
        let (game, fuse) = (start(Rules::Kalah, pits, stones, false), Fuse(20_000, 0.into()));
        let mut told = Vec::new();
        let choice = engine.ponder(&game, &fuse, |mv| told.push(mv)).unwrap();
        assert!(!choice.exact && told.len() > 2 && told.last() == Some(&choice.mv));
        assert!(fuse.1.into_inner() < 20_500);
    }
}

#[test]
fn pondering_ends_with_a_proof() {
    let engine = engine(PLAIN, 10);
    for (position, values) in vectors("middlegames").into_iter().step_by(10) {
        let game = Game::from(position);
        let choice = engine.ponder(&game, &Fuse(u64::MAX, 0.into()), |_| {}).unwrap();
        let chosen = game.legal_moves().position(|mv| mv == choice.mv).unwrap();
        assert!(choice.exact && Some(&values[chosen]) == values.iter().max(), "{position}");
    }
}
