//! The cost net learns by temporal differences along lines of the proof search.
//!
//! To prove a claim costs a node and its cheapest move; to refute it, a node and all its moves. A
//! line that ends the wrong way costs [`FAILURE`], so a cheap proof must also be a likely one.

use mancala_engine::{
    Endgames,
    net::{Claim, ClaimInputs, CostNet, OUTPUTS, Outlook, ValueNet},
};
use rand::Rng;

use super::{
    lines::{self, Branch, chance, real},
    model::Sample,
};

/// The logarithm of the nodes charged for a line that fails.
const FAILURE: f32 = 12.0;
/// The weight of a line's later estimates against the next one.
const LAMBDA: f32 = 0.5;

/// An [`Outlook`] to aim at, with a probability for the odds.
#[derive(Clone, Copy)]
struct Target {
    chance: f32,
    prove: f32,
    refute: f32,
}

impl From<Outlook> for Target {
    fn from(Outlook { odds, prove, refute }: Outlook) -> Target {
        Target {
            chance: chance(odds),
            prove: real(prove).min(48.0),
            refute: real(refute).min(48.0),
        }
    }
}

/// A claim and its target.
pub struct CostSample {
    inputs: ClaimInputs,
    target: Target,
}

impl Sample for CostSample {
    fn inputs(&self) -> &[u16] {
        &self.inputs
    }

    fn slopes(&self, outputs: &[f32; OUTPUTS]) -> ([f32; OUTPUTS], f32) {
        let Target { chance, prove, refute } = self.target;
        let errors =
            [1.0 / (1.0 + (-outputs[0]).exp2()) - chance, outputs[1] - prove, outputs[2] - refute];
        // The cost of the likelier outcome matters more.
        let weights = [6.0, 0.5 + chance, 1.5 - chance];
        let (mut slopes, mut loss) = ([0.0; OUTPUTS], 0.0);
        for ((slope, error), weight) in slopes.iter_mut().zip(errors).zip(weights) {
            *slope = weight * error.clamp(-2.0, 2.0);
            loss += weight * error * error;
        }
        (slopes, loss)
    }
}

/// Adds the samples of lines that start in one game.
pub fn gather(
    endgames: &Endgames,
    value: &ValueNet,
    net: &CostNet,
    rng: &mut impl Rng,
    samples: &mut Vec<CostSample>,
) {
    for claim in lines::roots(endgames, value, rng) {
        let depth = rng.random_range(2..20);
        follow(endgames, net, &claim, depth, rng, samples);
    }
}

/// Follows one line from `claim`, with a sample at each step.
fn follow(
    endgames: &Endgames,
    net: &CostNet,
    claim: &Claim,
    depth: u32,
    rng: &mut impl Rng,
    samples: &mut Vec<CostSample>,
) -> Target {
    let target = match lines::branches(endgames, net, claim).as_deref() {
        None => Target { chance: 1.0, prove: 0.0, refute: FAILURE },
        Some([]) => Target { chance: 0.0, prove: FAILURE, refute: 0.0 },
        Some(open) => {
            let mut moves: Vec<Target> = open.iter().map(|branch| branch.outlook.into()).collect();
            let likeliest =
                (0..open.len()).max_by_key(|&i| open[i].outlook.odds).expect("not empty");
            if depth > 0 {
                // The likeliest move keeps a claim in doubt, where there is most to learn.
                let next = match rng.random_range(0..10) {
                    0 => rng.random_range(0..open.len()),
                    1..=5 => likeliest,
                    _ => lines::busiest(open, rng),
                };
                let later = follow(endgames, net, &open[next].claim, depth - 1, rng, samples);
                moves[next].approach(later, &open[next]);
            }
            let refute =
                moves.iter().fold(1.0, |nodes, target| nodes + target.refute.exp2()).log2();
            Target {
                chance: moves[likeliest].chance,
                prove: (1.0 + moves[0].prove.exp2()).log2(),
                refute,
            }
        }
    };
    samples.push(CostSample { inputs: claim.inputs(), target });
    target
}

impl Target {
    /// Moves part of the way to what was found for the claim of `branch`.
    fn approach(&mut self, mut later: Target, branch: &Branch) {
        if !branch.child.again {
            later = Target { chance: 1.0 - later.chance, prove: later.refute, refute: later.prove };
        }
        self.chance += LAMBDA * (later.chance - self.chance);
        self.prove += LAMBDA * (later.prove - self.prove);
        self.refute += LAMBDA * (later.refute - self.refute);
    }
}
