//! The policy net learns the cost net's order, on the small proofs where it stands in for it.

use mancala_engine::{
    Endgames,
    board::Packed,
    net::{ClaimInputs, CostNet, ONE, OUTPUTS, ValueNet, policy_terms},
};
use rand::Rng;

use super::{
    lines::{self, Branch, real},
    model::Sample,
};

/// Proofs of more nodes than 2 to this are left to the cost net.
const LARGEST: i32 = 9;
/// A move that costs twice as much as another deserves this many halvings of its merit.
const SHARPNESS: f32 = 2.0;

#[derive(Clone, Copy, Default)]
struct Merit {
    terms: [(u8, i8); 3],
    /// The part of the choice that this move deserves.
    part: f32,
}

/// A claim that is likely to be true, and its open moves.
pub struct PolicySample {
    inputs: ClaimInputs,
    merits: [Merit; Packed::WIDTH],
    count: usize,
}

impl Sample for PolicySample {
    fn inputs(&self) -> &[u16] {
        &self.inputs
    }

    /// Cross-entropy between the merits and a softmax of the negated prices.
    fn slopes(&self, outputs: &[f32; OUTPUTS]) -> ([f32; OUTPUTS], f32) {
        let merits = &self.merits[..self.count];
        let mut appeals = [0.0; Packed::WIDTH];
        for (appeal, merit) in appeals.iter_mut().zip(merits) {
            let price: f32 = merit
                .terms
                .iter()
                .map(|&(i, factor)| outputs[usize::from(i)] * f32::from(factor))
                .sum();
            *appeal = (-price.clamp(-60.0, 60.0)).exp2();
        }
        let total: f32 = appeals.iter().sum();
        let (mut slopes, mut loss) = ([0.0; OUTPUTS], 0.0);
        for (appeal, merit) in appeals.iter().zip(merits) {
            loss -= merit.part * (appeal / total).max(1e-9).log2();
            for (i, factor) in merit.terms {
                slopes[usize::from(i)] += (merit.part - appeal / total) * f32::from(factor);
            }
        }
        (slopes, loss)
    }
}

/// Adds the samples of lines that start in one game.
pub fn gather(
    endgames: &Endgames,
    value: &ValueNet,
    cost: &CostNet,
    rng: &mut impl Rng,
    samples: &mut Vec<PolicySample>,
) {
    for mut claim in lines::roots(endgames, value, rng) {
        while let Some(open) =
            lines::branches(endgames, cost, &claim).filter(|open| !open.is_empty())
        {
            // Where every move fails, their order does not matter.
            let hopeful = open.iter().any(|branch| branch.outlook.odds > -ONE);
            if open.len() > 1 && hopeful && open[0].outlook.prove < LARGEST * ONE {
                samples.push(sample(claim.inputs(), &open));
            }
            let next = if rng.random_bool(0.1) {
                rng.random_range(0..open.len())
            } else {
                lines::busiest(&open, rng)
            };
            claim = open[next].claim;
        }
    }
}

fn sample(inputs: ClaimInputs, open: &[Branch]) -> PolicySample {
    let appeal =
        |branch: &Branch| (SHARPNESS * real(open[0].outlook.prove - branch.outlook.prove)).exp2();
    let total: f32 = open.iter().map(appeal).sum();
    let mut merits = [Merit::default(); Packed::WIDTH];
    for (merit, branch) in merits.iter_mut().zip(open) {
        let terms = policy_terms(branch.pit, branch.child.gain, branch.child.again)
            .map(|(i, factor)| (i as u8, factor as i8));
        *merit = Merit { terms, part: appeal(branch) / total };
    }
    PolicySample { inputs, merits, count: open.len() }
}
