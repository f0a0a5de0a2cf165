//! The value net for boards that do not have six pits. It serves the timed search alone.

use std::sync::LazyLock;

use mancala_rules::{MAX_PITS, Position, Rules, Side};

use super::{Network, ONE, judge};
use crate::board::{General, Packed};

/// The width that tournaments play most. It has inputs of its own, and all others share theirs.
const USUAL: usize = 8;
/// The most stones in play that it has learned from: twelve pits of twelve.
const MOST_STONES: u16 = 288;
/// The states told apart in a pit. The last is for a pit that the board does not have.
const STATES: usize = 29;
/// Piles from this size on are told apart only roughly.
const HUGE: usize = 26;
/// The totals told apart, for each of the two rule sets.
const TOTALS: usize = MOST_STONES as usize / 4 + 1;
const PIT_INPUTS: usize = 2 * (USUAL + MAX_PITS) * STATES;

/// Estimates by how much a share differs from the guess that is made without a net.
pub type WideNet = Network<{ PIT_INPUTS + 2 * TOTALS }, 64>;

/// The inputs that are on for a board.
#[derive(Clone, Copy)]
pub struct Inputs {
    on: [u16; 2 * MAX_PITS + 1],
    len: usize,
}

impl Inputs {
    /// Pits count back from their store, so that an extra turn looks the same on every width.
    #[inline(always)]
    pub fn new(position: &Position) -> Inputs {
        let (pits, first) =
            if position.width() == USUAL { (USUAL, 0) } else { (MAX_PITS, 2 * USUAL) };
        let mover = position.turn().unwrap_or(Side::South);
        let mut on = [STATES as u16 - 1; 2 * MAX_PITS + 1];
        for (side, states) in [mover, !mover].into_iter().zip(on.chunks_mut(pits)) {
            for (state, &stones) in states.iter_mut().zip(position.row(side).iter().rev()) {
                let rough = HUGE + usize::from(stones).saturating_sub(HUGE) / 10;
                *state = stones.min(rough.min(STATES - 2) as u16);
            }
        }
        for (pit, input) in on[..2 * MAX_PITS].iter_mut().enumerate() {
            *input += ((first + pit) * STATES) as u16;
        }
        let rules = TOTALS * usize::from(position.rules() == Rules::EmptyCapture);
        on[2 * pits] = (PIT_INPUTS + rules) as u16 + position.in_play().min(MOST_STONES) / 4;
        Inputs { on, len: 2 * pits + 1 }
    }

    /// Their numbers.
    pub fn as_slice(&self) -> &[u16] {
        &self.on[..self.len]
    }
}

/// The guess that the net corrects, in units of [`ONE`].
#[inline(always)]
pub fn guess(position: &Position) -> i32 {
    judge(None, position.rules(), &General(*position))
}

impl WideNet {
    /// The net from `cargo xtask train --wide`, if it is of use here. The browser has no such
    /// boards, and is spared the download.
    pub(crate) fn suiting(position: &Position) -> Option<&'static WideNet> {
        static SHIPPED: LazyLock<WideNet> = LazyLock::new(|| {
            Network::new(include_bytes!("../../nets/wide.bin")).expect("it has this shape")
        });
        let suits = !cfg!(target_family = "wasm")
            && position.width() != Packed::WIDTH
            && position.in_play() <= MOST_STONES
            && !position.rules().relays();
        suits.then(|| &*SHIPPED)
    }

    /// The mover's share, in units of [`ONE`].
    #[inline(always)]
    pub fn share_of(&self, position: &Position) -> i32 {
        let inputs = Inputs::new(position);
        let outputs = match <&[u16; 2 * USUAL + 1]>::try_from(inputs.as_slice()) {
            Ok(usual) => self.run(usual),
            Err(_) => self.run(&inputs.on),
        };
        (guess(position) + outputs[0]).clamp(0, i32::from(position.in_play()) * ONE)
    }
}
