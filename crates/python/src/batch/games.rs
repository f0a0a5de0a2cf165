//! The games of a batch, and the plain way to keep them, which serves all rules and sizes.

use std::ops::Range;

use mancala_rules::{Pit, Position, Side};
use rand::{Rng, rngs::SmallRng};

use crate::moves::legal_bits;

/// Games with equally many pits. Each list has an item, or a row, for each game. The *seat* is the
/// side to move, or South once the game is over.
pub trait Games: Send + Sync {
    fn position(&self, game: usize) -> Position;

    /// Writes the seat's pits and store, and then the other side's.
    fn observe(&self, holes: &mut [i16]);

    /// Writes whether each action is legal.
    fn legal(&self, mask: &mut [bool]);

    /// 0 for South, 1 for North, and -1 if the game is over.
    fn turns(&self) -> Vec<i8>;

    /// South's.
    fn leads(&self) -> Vec<i16>;

    /// Any legal action, all being as likely, or 0 if the game is over.
    fn random_actions(&self, random: SmallRng) -> Vec<i64>;

    /// Plays an action in each game that goes on. If one is illegal it plays none, and tells which.
    fn step(&mut self, actions: &[i64]) -> Result<(), usize>;

    /// Plays `games` to their ends at random, and counts the moves.
    fn playout(&mut self, games: Range<usize>, random: SmallRng) -> u64;

    /// Puts the chosen games back to their starts.
    fn reset(&mut self, chosen: &[bool]);
}

pub fn seat(position: &Position) -> Side {
    position.turn().unwrap_or(Side::South)
}

/// The seat's pits and store, and then the other side's.
pub fn holes(position: &Position) -> impl Iterator<Item = u16> {
    let half = |side| position.row(side).iter().copied().chain([position.store(side)]);
    half(seat(position)).chain(half(!seat(position)))
}

pub struct Plain {
    now: Vec<Position>,
    starts: Vec<Position>,
}

impl Plain {
    /// `count` games that stand at `now` and began at `starts`. Each list repeats as far as needed.
    pub fn new(count: usize, now: &[Position], starts: &[Position]) -> Plain {
        Plain { now: now.iter().copied().cycle().take(count).collect(), starts: starts.to_vec() }
    }

    fn width(&self) -> usize {
        self.starts[0].width()
    }
}

fn random_pit(position: &Position, random: &mut SmallRng) -> Option<Pit> {
    let legal = legal_bits(position).count_ones().max(1);
    position.legal_pits().nth(random.random_range(..legal) as usize)
}

impl Games for Plain {
    fn position(&self, game: usize) -> Position {
        self.now[game]
    }

    fn observe(&self, cells: &mut [i16]) {
        for (position, row) in self.now.iter().zip(cells.chunks_exact_mut(2 * self.width() + 2)) {
            holes(position).enumerate().for_each(|(hole, stones)| row[hole] = stones as i16);
        }
    }

    fn legal(&self, mask: &mut [bool]) {
        for (position, row) in self.now.iter().zip(mask.chunks_exact_mut(self.width())) {
            row.iter_mut().zip(position.row(seat(position))).for_each(|(legal, &n)| *legal = n > 0);
        }
    }

    fn turns(&self) -> Vec<i8> {
        self.now.iter().map(|position| position.turn().map_or(-1, |side| side as i8)).collect()
    }

    fn leads(&self) -> Vec<i16> {
        self.now.iter().map(|position| position.lead(Side::South) as i16).collect()
    }

    fn random_actions(&self, mut random: SmallRng) -> Vec<i64> {
        let action = |position| random_pit(position, &mut random).map_or(0, Pit::index) as i64;
        self.now.iter().map(action).collect()
    }

    fn step(&mut self, actions: &[i64]) -> Result<(), usize> {
        let illegal = |(position, &action): (&Position, &i64)| {
            let legal = u64::from(legal_bits(position));
            legal != 0 && legal >> (action as u64).min(63) & 1 == 0
        };
        self.now.iter().zip(actions).position(illegal).map_or(Ok(()), Err)?;
        for (position, &action) in self.now.iter_mut().zip(actions) {
            if let Some(mover) = position.turn() {
                *position = position.play(Pit::new(mover, action as usize)).expect("it is legal");
            }
        }
        Ok(())
    }

    fn playout(&mut self, games: Range<usize>, mut random: SmallRng) -> u64 {
        let mut moves = 0;
        for position in &mut self.now[games] {
            while let Some(pit) = random_pit(position, &mut random) {
                *position = position.play(pit).expect("it is legal");
                moves += 1;
            }
        }
        moves
    }

    fn reset(&mut self, chosen: &[bool]) {
        for (game, _) in chosen.iter().enumerate().filter(|&(_, &chosen)| chosen) {
            self.now[game] = self.starts[game % self.starts.len()];
        }
    }
}
