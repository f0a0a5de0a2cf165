//! The one-hot inputs of the nets.

use std::array;

use crate::board::{Board, Packed};

const PITS: usize = 2 * Packed::WIDTH;
/// Counts told apart in a pit: up to two laps.
const PIT_COUNTS: usize = 26;
/// Values told apart in each of the other inputs.
const RANGE: usize = 48;

/// The number of inputs that describe a board.
pub const BOARD_INPUTS: usize = PITS * PIT_COUNTS + RANGE;
/// The number of inputs that describe a [`Claim`].
pub const CLAIM_INPUTS: usize = PITS * PIT_COUNTS + 4 * RANGE;

/// That the mover's share of a board is at least `need`.
#[derive(Clone, Copy, Debug)]
pub struct Claim {
    /// The board.
    pub board: Packed,
    /// The share claimed.
    pub need: i32,
    /// The stones that the endgame table covers, which decides where a proof can stop.
    pub endgames: i32,
}

impl Claim {
    /// The inputs that are on.
    #[inline(always)]
    pub fn inputs(&self) -> [u16; PITS + 4] {
        let (stones, need) = (self.board.stones(), self.need);
        let margin = 2 * need - stones + RANGE as i32 / 2;
        inputs(&self.board, &[need, stones - need, margin, stones - self.endgames])
    }
}

/// The inputs that are on for a board alone.
#[inline(always)]
pub fn board_inputs(board: &Packed) -> [u16; PITS + 1] {
    inputs(board, &[board.stones()])
}

#[inline(always)]
fn inputs<const N: usize>(board: &Packed, numbers: &[i32]) -> [u16; N] {
    array::from_fn(|i| match i.checked_sub(PITS) {
        None => (i * PIT_COUNTS) as u16 + u16::from(board.pit(i).min(PIT_COUNTS as u8 - 1)),
        Some(i) => {
            (PITS * PIT_COUNTS + i * RANGE) as u16 + numbers[i].clamp(0, RANGE as i32 - 1) as u16
        }
    })
}
