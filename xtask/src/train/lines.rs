//! Claims as a proof search meets them, seen through the cost net.

use mancala_engine::{
    Endgames,
    board::{Board, Child, Packed},
    net::{Claim, CostNet, ONE, Outlook, ValueNet},
};
use rand::{Rng, seq::IndexedRandom};

use super::games;

/// A move that is not settled at once.
pub struct Branch {
    pub pit: usize,
    pub child: Child<Packed>,
    pub claim: Claim,
    /// From the seat of the one who makes the move.
    pub outlook: Outlook,
}

/// The moves that a search would have to try, the cheapest first, or `None` if one succeeds at
/// once.
pub fn branches(endgames: &Endgames, net: &CostNet, claim: &Claim) -> Option<Vec<Branch>> {
    let mut open = Vec::with_capacity(Packed::WIDTH);
    for pit in claim.board.moves() {
        let child = claim.board.play(endgames.rules(), pit);
        let mut most = child.gain + child.stones;
        let mut least = child.gain;
        if child.stones <= claim.endgames {
            least = child.share(endgames.share(&child.board).expect("the table is large enough"));
            most = least;
        }
        if least >= claim.need {
            return None;
        } else if most >= claim.need {
            let claim = Claim { board: child.board, need: child.need(claim.need), ..*claim };
            open.push(Branch {
                pit,
                child,
                claim,
                outlook: Outlook { odds: 0, prove: 0, refute: 0 },
            });
        }
    }
    for branch in &mut open {
        branch.outlook = net.outlook(&branch.claim).for_mover(&branch.child);
    }
    open.sort_by_key(|branch| branch.outlook.prove);
    Some(open)
}

/// Claims close to the truth, as solving makes them, about some boards of one game.
pub fn roots(endgames: &Endgames, value: &ValueNet, rng: &mut impl Rng) -> Vec<Claim> {
    let largest = endgames.stones() as i32;
    let mut roots = Vec::new();
    for board in games::game(endgames.rules(), value, rng) {
        let covered =
            if rng.random_bool(0.06) { 0 } else { largest - rng.random_range(0..=largest / 2) };
        let need = (value.share(endgames.rules(), &board) + rng.random_range(-ONE..3 * ONE)) / ONE;
        if board.stones() > covered + 4 && rng.random_bool(0.5) {
            roots.push(Claim {
                rules: endgames.rules(),
                board,
                need: need.clamp(1, board.stones()),
                endgames: covered,
            });
        }
    }
    roots
}

/// The branch that a search would be most busy with: the cheapest if the claim looks true, or else
/// any, the larger more often.
pub fn busiest(open: &[Branch], rng: &mut impl Rng) -> usize {
    let tried = open.iter().position(|branch| rng.random_bool(chance(branch.outlook.odds).into()));
    let indices: &[usize] = &[0, 1, 2, 3, 4, 5][..tried.map_or(open.len(), |last| last + 1)];
    let weight = |&i: &usize| {
        let Outlook { prove, refute, .. } = open[i].outlook;
        (real(if tried == Some(i) { prove } else { refute }).min(60.0) / 2.0).exp2()
    };
    *indices.choose_weighted(rng, weight).expect("the weights are positive")
}

/// A number of the engine's fixed point.
pub fn real(fixed: i32) -> f32 {
    fixed as f32 / ONE as f32
}

/// The probability that goes with logarithmic odds.
pub fn chance(odds: i32) -> f32 {
    1.0 / (1.0 + (-real(odds).clamp(-20.0, 20.0)).exp2())
}
