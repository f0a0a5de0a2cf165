//! Prices moves by the work of proving that they succeed. That is not the order of their values:
//! the best move often hoards stones and leads to a huge tree, where one that is merely good enough
//! ends the question soon. No order can change an answer.

use super::{
    Prover,
    search::{Candidate, Halt},
    sketch::{Part, Sketch},
};
use crate::{
    board::{Board, Child, Packed},
    net::{ONE, policy_terms},
};

/// Proofs that look larger than this are worth a [`Sketch`].
const SKETCH_FROM: i32 = 7 * ONE;

/// One run of the small net, for all moves.
#[inline(always)]
pub(super) fn by_policy<B: Board>(
    prover: &Prover,
    board: &B,
    need: i32,
    open: &mut [Candidate<B>],
) {
    if open.len() < 2 {
        return;
    }
    let Some((nets, board)) = prover.nets.zip(board.packed()) else { return by_gain(prover, open) };
    let outputs = nets.policy.run(&prover.claim(board, need).inputs());
    for c in open {
        c.price = policy_terms(c.pit.into(), &c.child)
            .iter()
            .map(|&(i, factor)| outputs[i] * factor)
            .sum();
    }
}

/// Without a net: extra turns first, then by the stones banked, then from the store outwards.
fn by_gain<B>(prover: &Prover, open: &mut [Candidate<B>]) {
    for c in open {
        c.price = -(c.child.gain + 4 * i32::from(c.child.again)) * 16 - i32::from(c.pit);
        c.large = c.child.stones > prover.endgames + 8;
        c.doubtful = !c.child.again;
    }
}

/// A run of the large net for each move, and a closer look where the proof will be long. `count`
/// is called for each node of that look.
pub(super) fn by_cost<B: Board>(
    prover: &Prover,
    need: i32,
    open: &mut [Candidate<B>],
    count: &mut dyn FnMut() -> Result<(), Halt>,
) -> Result<(), Halt> {
    let Some(nets) = prover.nets.filter(|_| open.iter().all(|c| c.child.board.packed().is_some()))
    else {
        by_gain(prover, open);
        return Ok(());
    };
    let mut sketch = Sketch { prover, net: &nets.cost, grain: 0, count };
    let mut parts = [Part { child: Child::blank(Packed::default()), cost: 0 }; Packed::WIDTH];
    let parts = &mut parts[..open.len()];
    let mut hope = i32::MIN;
    for (c, part) in open.iter_mut().zip(&mut *parts) {
        let child = c.child.with(c.child.board.packed().expect("checked above"));
        let outlook = sketch.outlook(&child, need);
        c.large = outlook.size() > 5 * ONE;
        c.doubtful = outlook.odds < 0;
        *part = Part { child, cost: outlook.prove };
        hope = hope.max(outlook.odds);
    }
    let excess = parts.iter().map(|part| part.cost - SKETCH_FROM).min().unwrap_or(0);
    // Where every move fails, their order does not matter.
    if parts.len() > 1 && excess > 0 && hope > -ONE {
        // The larger the proof, the more detailed its sketch, and the smaller a part of the work.
        sketch.grain = SKETCH_FROM + excess * 4 / 16;
        sketch.cheapest(parts, need, 2 + excess * 8 / 16 / ONE)?;
    }
    open.iter_mut().zip(parts).for_each(|(c, part)| c.price = part.cost);
    Ok(())
}
