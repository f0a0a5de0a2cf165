//! The loops over a batch, compiled once for each kind of [`State`].

use std::ops::Range;

use mancala_rules::Position;
use rand::rngs::SmallRng;

use super::state::{Fast, State};

/// Games with `width` pits a row. Each slice has an item, or a row, for each game.
pub trait Games: Send + Sync {
    fn position(&self, game: usize) -> Position;
    fn observe(&self, holes: &mut [i16]);
    fn legal(&self, mask: &mut [bool]);
    fn over(&self) -> Vec<bool>;
    fn turns(&self) -> Vec<i8>;
    fn leads(&self) -> Vec<i16>;
    fn random_actions(&self, random: SmallRng) -> Vec<i64>;

    /// Plays an action in each game that goes on. If one is illegal it plays none, and tells which.
    fn step(&mut self, actions: &[i64]) -> Result<(), usize>;

    /// Plays `games` to their ends at random, and counts the moves.
    fn playout(&mut self, games: Range<usize>, random: SmallRng) -> u64;

    /// Puts the chosen games back to their starts.
    fn reset(&mut self, chosen: &[bool]);
}

/// `count` games that stand at `now` and began at `starts`. Each list repeats as far as needed.
pub fn new(count: usize, now: &[Position], starts: &[Position]) -> Box<dyn Games> {
    let width = starts[0].width();
    let fast = |list: &[Position]| list.iter().map(Fast::new).collect::<Option<Vec<_>>>();
    match fast(now).zip(fast(starts)) {
        Some((now, starts)) => Box::new(States::new(count, width, &now, starts)),
        None => Box::new(States::new(count, width, now, starts.to_vec())),
    }
}

struct States<S> {
    width: usize,
    now: Vec<S>,
    starts: Vec<S>,
}

impl<S: State> States<S> {
    fn new(count: usize, width: usize, now: &[S], starts: Vec<S>) -> States<S> {
        States { width, now: now.iter().copied().cycle().take(count).collect(), starts }
    }
}

impl<S: State> Games for States<S> {
    fn position(&self, game: usize) -> Position {
        self.now[game].position()
    }

    fn observe(&self, holes: &mut [i16]) {
        let rows = holes.chunks_exact_mut(2 * (self.width + 1));
        self.now.iter().zip(rows).for_each(|(state, holes)| state.observe(holes));
    }

    fn legal(&self, mask: &mut [bool]) {
        for (state, row) in self.now.iter().zip(mask.chunks_exact_mut(self.width)) {
            row.iter_mut().enumerate().for_each(|(pit, legal)| *legal = state.stones(pit) > 0);
        }
    }

    fn over(&self) -> Vec<bool> {
        self.now.iter().map(|state| state.turn().is_none()).collect()
    }

    fn turns(&self) -> Vec<i8> {
        self.now.iter().map(|state| state.turn().map_or(-1, |side| side as i8)).collect()
    }

    fn leads(&self) -> Vec<i16> {
        self.now.iter().map(State::lead).collect()
    }

    fn random_actions(&self, mut random: SmallRng) -> Vec<i64> {
        self.now.iter().map(|state| state.random_action(&mut random) as i64).collect()
    }

    fn step(&mut self, actions: &[i64]) -> Result<(), usize> {
        let on_board = 0..self.width as i64;
        let illegal = |(state, action): (&S, &i64)| {
            !(on_board.contains(action) && state.stones(*action as usize) > 0)
                && state.turn().is_some()
        };
        self.now.iter().zip(actions).position(illegal).map_or(Ok(()), Err)?;
        for (state, &action) in self.now.iter_mut().zip(actions) {
            if state.turn().is_some() {
                state.sow(action as usize);
            }
        }
        Ok(())
    }

    fn playout(&mut self, games: Range<usize>, mut random: SmallRng) -> u64 {
        let (games, mut moves) = (&mut self.now[games], 0);
        // The games take turns, so that the processor can work on several at once.
        let mut going: Vec<&mut S> =
            games.iter_mut().filter(|game| game.turn().is_some()).collect();
        while !going.is_empty() {
            moves += going.len() as u64;
            going.retain_mut(|state| {
                state.sow(state.random_action(&mut random));
                state.turn().is_some()
            });
        }
        moves
    }

    fn reset(&mut self, chosen: &[bool]) {
        for (game, _) in chosen.iter().enumerate().filter(|&(_, &chosen)| chosen) {
            self.now[game] = self.starts[game % self.starts.len()];
        }
    }
}
