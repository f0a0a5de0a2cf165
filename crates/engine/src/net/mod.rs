//! Small learned nets. They order moves and estimate values; no proof depends on them being right.

mod inputs;
mod network;

pub use inputs::{BOARD_INPUTS, CLAIM_INPUTS, Claim, board_inputs};
use mancala_rules::Rules;
pub use network::{ACTIVATION_BITS, Network, OUTPUTS, WEIGHT_BITS};

use crate::board::{Board, Child, Packed};

/// One, in the fixed point of all that the nets say.
pub const ONE: i32 = 1 << ACTIVATION_BITS;

/// Estimates a board's share.
pub type ValueNet = Network<BOARD_INPUTS, 128, 32>;
/// Estimates whether a claim is true, and the work to find out.
pub type CostNet = Network<CLAIM_INPUTS, 256, 32>;
/// Imitates, in one small step, the order that the [`CostNet`] would give a claim's moves.
pub type PolicyNet = Network<CLAIM_INPUTS, 64, 16>;

/// The nets for one rule set.
pub struct Nets {
    /// Gives the first guess at a value, and judges the leaves of a timed search.
    pub value: ValueNet,
    /// Orders moves in large proofs.
    pub cost: CostNet,
    /// Orders moves in small proofs.
    pub policy: PolicyNet,
}

impl Nets {
    /// The nets that come with the engine. Avalanche has none.
    pub fn shipped(rules: Rules) -> Option<Nets> {
        macro_rules! net {
            ($name:literal) => {
                Network::new(include_bytes!(concat!("../../nets/", $name, ".bin")))
                    .expect("the shipped nets have their shapes")
            };
        }
        match rules {
            Rules::Kalah | Rules::EmptyCapture => Some(Nets {
                value: net!("kalah-value"),
                cost: net!("kalah-cost"),
                policy: net!("kalah-policy"),
            }),
            Rules::Avalanche => None,
        }
    }
}

impl ValueNet {
    /// The mover's share, in units of [`ONE`].
    #[inline(always)]
    pub fn share(&self, board: &Packed) -> i32 {
        let all = board.stones() * ONE;
        (all / 2 + self.run(&board_inputs(board))[0]).clamp(0, all)
    }
}

/// An estimate of the mover's share, in units of [`ONE`]. Without a net, it is a blend of half the
/// stones and those in the mover's own row.
#[inline(always)]
pub(crate) fn judge(nets: Option<&Nets>, board: &impl Board) -> i32 {
    match nets.zip(board.packed()) {
        Some((nets, board)) => nets.value.share(&board),
        None => (3 * board.stones() + 2 * board.own_stones()) * ONE / 8,
    }
}

/// What a search for a claim can expect. All are logarithms to base 2, in units of [`ONE`].
#[derive(Clone, Copy, Debug)]
pub struct Outlook {
    /// The odds that the claim is true.
    pub odds: i32,
    /// The nodes to prove it, if it is.
    pub prove: i32,
    /// The nodes to refute it, if not.
    pub refute: i32,
}

impl CostNet {
    /// The outlook for a claim.
    #[inline(always)]
    pub fn outlook(&self, claim: &Claim) -> Outlook {
        let [odds, prove, refute, ..] = self.run(&claim.inputs());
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

    /// The expected nodes for each success: `prove + refute / odds`. Trying the lowest first
    /// minimises the expected work of finding one move that succeeds.
    #[inline(always)]
    pub fn price(&self) -> i32 {
        let (a, b) = (self.prove, self.refute - self.odds * 3);
        // Close to log2(2^a + 2^b).
        a.max(b) + (4 * ONE - (a - b).abs()).max(0).pow(2) / (16 * ONE)
    }

    /// The nodes in the likelier case.
    #[inline(always)]
    pub fn size(&self) -> i32 {
        if self.odds > 0 { self.prove } else { self.refute }
    }
}

/// How the outputs of the [`PolicyNet`] combine into a move's price: one output for each pit, one
/// for each stone banked and one for an extra turn. Each term is an output and its factor.
#[inline(always)]
pub fn policy_terms<B>(pit: usize, child: &Child<B>) -> [(usize, i32); 3] {
    [(pit, 1), (Packed::WIDTH, child.gain), (Packed::WIDTH + 1, child.again.into())]
}
