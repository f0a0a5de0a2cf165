//! Small learned nets. They order moves and estimate values; no proof depends on them being right.

mod glimpse;
mod inputs;
mod network;
pub mod wide;

use fearless_simd::dispatch;
pub(crate) use glimpse::Glimpse;
pub use inputs::{BOARD_INPUTS, CLAIM_INPUTS, Claim, ClaimInputs, board_inputs};
use mancala_rules::{Position, Rules};
pub use network::{ACTIVATION_BITS, NARROW, Network, OUTPUTS, WEIGHT_BITS};

use crate::board::{Board, Child, Packed};

/// One, in the fixed point of all that the nets say.
pub const ONE: i32 = 1 << ACTIVATION_BITS;

/// Estimates a board's share.
pub type ValueNet = Network<BOARD_INPUTS, 128>;
/// Estimates whether a claim is true, and the work to find out.
pub type CostNet = Network<CLAIM_INPUTS, 256>;
/// Imitates, in one small step, the order that the [`CostNet`] would give a claim's moves.
pub type PolicyNet = Network<CLAIM_INPUTS, 128>;

/// The nets, which serve both rule sets that have captures.
pub struct Nets {
    /// Gives the first guess at a value, and judges the leaves of a timed search.
    pub value: ValueNet,
    /// Orders moves in large proofs.
    pub cost: CostNet,
    /// Chooses the moves of small proofs.
    pub policy: PolicyNet,
}

impl Nets {
    /// The weights that come with the engine, from `cargo xtask train`.
    pub const SHIPPED: [&[u8]; 3] = [
        include_bytes!("../../nets/value.bin"),
        include_bytes!("../../nets/cost.bin"),
        include_bytes!("../../nets/policy.bin"),
    ];

    /// The nets with the [`Nets::SHIPPED`] weights.
    pub fn shipped() -> Nets {
        Nets::from_parts(Nets::SHIPPED).expect("the shipped nets have the shapes of their types")
    }

    /// The nets whose weights follow each other at the start of `bytes`, and what comes after.
    pub fn read(bytes: &[u8]) -> Option<(Nets, &[u8])> {
        let (value, rest) = bytes.split_at_checked(ValueNet::BYTES)?;
        let (cost, rest) = rest.split_at_checked(CostNet::BYTES)?;
        let (policy, rest) = rest.split_at_checked(PolicyNet::BYTES)?;
        Some((Nets::from_parts([value, cost, policy])?, rest))
    }

    fn from_parts([value, cost, policy]: [&[u8]; 3]) -> Option<Nets> {
        Some(Nets {
            value: Network::new(value)?,
            cost: Network::new(cost)?,
            policy: Network::new(policy)?,
        })
    }

    /// Whether nets are of use in such games. An avalanche is too chaotic to learn.
    pub(crate) fn suit(position: &Position) -> bool {
        position.width() == Packed::WIDTH && !position.rules().relays()
    }
}

impl ValueNet {
    /// The mover's share, in units of [`ONE`].
    #[inline(always)]
    pub fn share(&self, rules: Rules, board: &Packed) -> i32 {
        let all = board.stones() * ONE;
        (all / 2 + self.run(&board_inputs(rules, board))[0]).clamp(0, all)
    }
}

/// An estimate of the mover's share, in units of [`ONE`]. Without a net, it is a blend of half the
/// stones and those in the mover's own row.
#[inline(always)]
pub(crate) fn judge(nets: Option<&Nets>, rules: Rules, board: &impl Board) -> i32 {
    match nets.zip(board.packed()) {
        Some((nets, board)) => nets.value.share(rules, &board),
        None => (3 * board.stones() + 2 * board.own_stones()) * ONE / 8,
    }
}

/// What a search for a claim can expect. All are logarithms to base 2, in units of [`ONE`].
#[derive(Clone, Copy, Debug)]
pub struct Outlook {
    /// The odds that the claim is true.
    pub odds: i32,
    /// The nodes to prove it, with a heavy charge for each line that fails.
    pub prove: i32,
    /// The same, to refute it.
    pub refute: i32,
}

impl CostNet {
    /// The outlook for a claim.
    #[inline(always)]
    pub fn outlook(&self, claim: &Claim) -> Outlook {
        let [odds, prove, refute, ..] =
            dispatch!(self.simd(), simd => self.run_with(simd, &claim.inputs_with(simd)));
        Outlook { odds, prove: prove.max(0), refute: refute.max(0) }
    }
}

impl Outlook {
    /// The outlook for the move that led to `child`, given that of the child's own claim.
    #[inline(always)]
    pub fn for_mover<B>(self, child: &Child<B>) -> Outlook {
        if child.again {
            self
        } else {
            Outlook { odds: -self.odds, prove: self.refute, refute: self.prove }
        }
    }

    /// The nodes to settle it, one way or the other.
    #[inline(always)]
    pub fn size(&self) -> i32 {
        self.prove.min(self.refute)
    }
}

/// How the outputs of the [`PolicyNet`] combine into a move's price: one output for each pit, one
/// for each stone banked and one for an extra turn. Each term is an output and its factor.
#[inline(always)]
pub fn policy_terms(pit: usize, gain: i32, again: bool) -> [(usize, i32); 3] {
    [(pit, 1), (Packed::WIDTH, gain), (Packed::WIDTH + 1, again.into())]
}
