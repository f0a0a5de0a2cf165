//! The one-hot inputs of the nets.

use mancala_rules::Rules;

use crate::board::{Board, Packed};

const PITS: usize = 2 * Packed::WIDTH;
/// Counts told apart in a pit: up to two laps.
const PIT_COUNTS: usize = 26;
/// Values told apart in each of the other inputs.
const RANGE: usize = 48;

/// The number of inputs that describe a board.
pub const BOARD_INPUTS: usize = PITS * PIT_COUNTS + 2 * RANGE;
/// The number of inputs that describe a [`Claim`].
pub const CLAIM_INPUTS: usize = PITS * PIT_COUNTS + 5 * RANGE;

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
    #[inline(always)]
    pub fn inputs(&self) -> [u16; PITS + 4] {
        let (stones, need) = (self.board.stones(), self.need);
        let margin = 2 * need - stones + RANGE as i32 / 2;
        inputs(self.rules, &self.board, &[need, stones - need, stones - self.endgames, margin])
    }
}

/// The inputs that are on for a board alone.
#[inline(always)]
pub fn board_inputs(rules: Rules, board: &Packed) -> [u16; PITS + 1] {
    inputs(rules, board, &[board.stones() * 2 / 3])
}

#[inline(always)]
fn inputs<const N: usize>(rules: Rules, board: &Packed, numbers: &[i32]) -> [u16; N] {
    let mut inputs = [0; N];
    for (i, input) in inputs[..PITS].iter_mut().enumerate() {
        *input = (i * PIT_COUNTS) as u16 + u16::from(board.pit(i).min(PIT_COUNTS as u8 - 1));
    }
    for (i, (input, number)) in inputs[PITS..].iter_mut().zip(numbers).enumerate() {
        *input =
            (PITS * PIT_COUNTS + i * RANGE) as u16 + (*number).clamp(0, RANGE as i32 - 1) as u16;
    }
    // The last number has a set of inputs for each rule set, which saves an input for the rules.
    inputs[N - 1] += RANGE as u16 * u16::from(rules == Rules::EmptyCapture);
    inputs
}
