//! What all twelve sowings would do, in a few vector steps.
//!
//! A glimpse feeds the nets and picks moves to play; it is never part of a proof. It overlooks
//! the final sweep, and a third lap.

use fearless_simd::{Simd, prelude::*, u8x16};
use mancala_rules::Rules;

use crate::board::{Packed, Pits};

/// The holes of one lap.
pub(super) const LAP: u8 = 2 * Packed::WIDTH as u8 + 1;
const STORE: u8 = Packed::WIDTH as u8;
/// The first lane of the waiting row.
pub(super) const WAITER: usize = 8;

/// A lane for each pit, as if its owner were to move: 0 to 5 for the mover, 8 to 13 for the other.
#[derive(Clone, Copy)]
pub(crate) struct Glimpse {
    pub(super) stones: [u8; 16],
    /// The stones that the sowing captures, its own last one included.
    pub(super) captured: [u8; 16],
    /// Where that stone falls, in holes from the start of the row.
    pub(super) last: [u8; 16],
    gains: [u8; 16],
}

impl Glimpse {
    #[inline(always)]
    pub(crate) fn new<S: Simd>(simd: S, rules: Rules, board: &Packed) -> Glimpse {
        let lanes = |of: fn(u8) -> u8| u8x16::from_fn(simd, |lane| of(lane as u8));
        let (pit, row) = (lanes(|lane| lane % 8), lanes(|lane| lane & 8));
        let [none, one] = [0, 1].map(|n| u8x16::splat(simd, n));
        let rows = (u128::from(board.theirs) << 64 | u128::from(board.mine)).to_le_bytes();
        let stones = u8x16::load_array(simd, rows);

        let reach = pit + stones;
        let passes = |hole: u8| reach.simd_ge(hole).select(one, none);
        let last = reach.min(reach - LAP);
        let last = last.min(last - LAP);
        // A lane that lands beyond its own row captures nothing, whatever it reads here.
        let landing = stones.swizzle_dyn(row + last.min(STORE - 1));
        let across =
            stones.swizzle_dyn((row ^ 8) + (STORE - 1) - last.min(STORE - 1)) + passes(LAP);
        let alone = stones.simd_eq(LAP) | (stones - 1).simd_lt(LAP) & landing.simd_eq(0);
        let takes = across.simd_ge(u8::from(!rules.captures(0)));
        let captured = (last.simd_lt(STORE) & alone & takes).select(across + 1, none);
        let gains = passes(STORE) + passes(STORE + LAP) + captured;

        let [stones, captured, last, gains] = [stones, captured, last, gains].map(Into::into);
        Glimpse { stones, captured, last, gains }
    }

    /// The stones that one of the mover's pits would bank.
    #[inline(always)]
    pub(crate) fn gain(&self, pit: usize) -> i32 {
        self.gains[pit].into()
    }

    /// Whether it would give an extra turn.
    #[inline(always)]
    pub(crate) fn again(&self, pit: usize) -> bool {
        self.last[pit] == STORE
    }

    /// The mover's moves that bank at least `gain`, and the others.
    #[inline(always)]
    pub(crate) fn split(&self, simd: impl Simd, gain: u8) -> (Pits, Pits) {
        let reaching = |lanes, least| u8x16::load_array(simd, lanes).simd_ge(least).to_bitmask();
        let moves = reaching(self.stones, 1) as u32 & ((1 << Packed::WIDTH) - 1);
        let rich = reaching(self.gains, gain) as u32;
        (Pits(moves & rich), Pits(moves & !rich))
    }
}

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch};
    use rand::{Rng, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::board::Board;

    #[test]
    fn a_glimpse_agrees_with_playing_either_row() {
        let rng = &mut ChaCha8Rng::seed_from_u64(1);
        for rules in [Rules::Kalah, Rules::EmptyCapture].into_iter().cycle().take(20_000) {
            let mut pit = || rng.random_range(0..27_u64) >> rng.random_range(0..6);
            let [mine, theirs] = [(); 2].map(|()| (0..6).fold(0, |row, _| row << 8 | pit()));
            let (board, turned) = (Packed { mine, theirs }, Packed { mine: theirs, theirs: mine });
            let see = |board| dispatch!(Level::new(), simd => Glimpse::new(simd, rules, board));
            let glimpse = see(&board);
            assert_eq!(glimpse.captured[WAITER..], see(&turned).captured[..WAITER]);
            for pit in board.moves() {
                let child = board.sown(rules, pit);
                assert_eq!((glimpse.gain(pit), glimpse.again(pit)), (child.gain, child.again));
            }
        }
    }
}
