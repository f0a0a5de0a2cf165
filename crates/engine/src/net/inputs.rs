//! The one-hot inputs of the nets.

use std::array;

use fearless_simd::{Level, Simd, dispatch, prelude::*, u8x16};
use mancala_rules::Rules;

use super::glimpse::{Glimpse, LAP, WAITER};
use crate::board::{Board, Packed};

const WIDTH: usize = Packed::WIDTH;
const PITS: usize = 2 * WIDTH;
/// Counts told apart in a pit: up to two laps.
const PIT_COUNTS: usize = 2 * LAP as usize;
/// In a claim, a pit that would capture has other inputs than one that would not.
const PIT_STATES: usize = PIT_COUNTS + LAP as usize;
/// Sizes told apart in a row's best capture.
const CAPTURES: usize = 12;
/// Values told apart in each of the other inputs.
const RANGE: usize = 48;

/// The number of inputs that describe a board.
pub const BOARD_INPUTS: usize = PITS * PIT_COUNTS + 2 * RANGE;
/// The number of inputs that describe a [`Claim`].
pub const CLAIM_INPUTS: usize = PITS * PIT_STATES + 2 * CAPTURES * WIDTH + 5 * RANGE;

/// The inputs that are on for a [`Claim`].
pub type ClaimInputs = [u16; PITS + 6];

/// That the mover's share of a board is at least `need`.
#[derive(Clone, Copy, Debug)]
pub struct Claim {
    /// The rule set.
    pub rules: Rules,
    /// The board.
    pub board: Packed,
    /// The share claimed.
    pub need: i32,
    /// The stones that the endgame table covers, which decides where a proof can stop.
    pub endgames: i32,
}

impl Claim {
    /// The inputs that are on.
    pub fn inputs(&self) -> ClaimInputs {
        dispatch!(Level::new(), simd => self.inputs_with(simd))
    }

    #[inline(always)]
    pub(super) fn inputs_with(&self, simd: impl Simd) -> ClaimInputs {
        self.inputs_from(simd, &Glimpse::new(simd, self.rules, &self.board))
    }

    /// A net this small is slow to learn captures, which join three pits, so it is told of them.
    #[inline(always)]
    pub(crate) fn inputs_from(&self, simd: impl Simd, glimpse: &Glimpse) -> ClaimInputs {
        let [stones, captured, last] =
            [glimpse.stones, glimpse.captured, glimpse.last].map(|n| u8x16::load_array(simd, n));
        let (quiet, most) = (captured.simd_eq(0), PIT_COUNTS as u8 - 1);
        let states: [u8; 16] = quiet.select(stones.min(most), stones + most).into();
        let captures = captured.min(CAPTURES as u8 - 1) * WIDTH as u8 + last;
        let captures: [u8; 16] = quiet.select(captured, captures).into();

        let mut inputs = [0; PITS + 6];
        for (row, lane) in [0, WAITER].into_iter().enumerate() {
            for pit in 0..WIDTH {
                let i = row * WIDTH + pit;
                inputs[i] = (i * PIT_STATES) as u16 + u16::from(states[lane + pit]);
            }
            let best = captures[lane..][..WAITER].iter().fold(0, |best, &n| best.max(n));
            inputs[PITS + row] = (PITS * PIT_STATES + row * CAPTURES * WIDTH) as u16 + best as u16;
        }
        let (stones, need) = (self.board.stones(), self.need);
        let margin = 2 * need - stones + RANGE as i32 / 2;
        let values = [need, stones - need, stones - self.endgames, margin];
        inputs[PITS + 2..].copy_from_slice(&numbers(self.rules, values, CLAIM_INPUTS));
        inputs
    }
}

/// The inputs that are on for a board alone.
#[inline(always)]
pub fn board_inputs(rules: Rules, board: &Packed) -> [u16; PITS + 1] {
    let [stones] = numbers(rules, [board.stones() * 2 / 3], BOARD_INPUTS);
    let pit = |i| (i * PIT_COUNTS) as u16 + u16::from(board.pit(i).min(PIT_COUNTS as u8 - 1));
    array::from_fn(|i| if i < PITS { pit(i) } else { stones })
}

/// The last inputs of `all`. The last number has a set for each rule set, which saves an input.
#[inline(always)]
fn numbers<const N: usize>(rules: Rules, values: [i32; N], all: usize) -> [u16; N] {
    array::from_fn(|i| {
        let set = i + usize::from(i == N - 1 && rules == Rules::EmptyCapture);
        (all - (N + 1 - set) * RANGE) as u16 + values[i].clamp(0, RANGE as i32 - 1) as u16
    })
}
