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
    net::ONE,
};

/// Proofs that look larger than this are worth a [`Sketch`].
const SKETCH_FROM: i32 = ONE * 15 / 2;
/// The parts of the smallest sketch.
const GRAIN: i32 = 7 * ONE;
/// A proof is left to a playout if it looks no larger than this, and the odds are no closer.
const SMALL: i32 = ONE * 21 / 4;
const CLEAR: i32 = 2 * ONE;

/// Without a net: by the stones banked, an extra turn, and the stones kept in the mover's row, which
/// an avalanche does not leave there. Of equal moves, the one nearest the store.
#[inline(always)]
pub(super) fn by_gain<B: Board>(prover: &Prover, open: &mut [Candidate<B>]) {
    for c in open {
        let Child { board, gain, stones, again } = &c.child;
        let kept = if *again { board.own_stones() } else { stones - board.own_stones() };
        let merit = 4 * gain + 16 * i32::from(*again) + kept * i32::from(!prover.rules.relays());
        c.price = -merit * 16 - i32::from(c.pit);
        c.small = c.child.stones <= prover.endgames + 8;
        c.doubtful = !c.child.again;
    }
}

/// A run of the cost net for each move, and a closer look where the proof will be long. `count`
/// is called for each node of that look.
pub(super) fn price<B: Board>(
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
        c.small = outlook.size() <= SMALL && outlook.odds.abs() >= CLEAR;
        c.doubtful = outlook.odds < 0;
        *part = Part { child, cost: outlook.prove };
        hope = hope.max(outlook.odds);
    }
    let excess = parts.iter().map(|part| part.cost - SKETCH_FROM).min().unwrap_or(0);
    // Where every move fails, their order does not matter.
    if parts.len() > 1 && excess > 0 && hope > -ONE / 2 {
        // The larger the proof, the more detailed its sketch, and the smaller a part of the work.
        sketch.grain = GRAIN + excess / 4;
        sketch.cheapest(parts, need, 2 + excess / 2 / ONE)?;
    }
    open.iter_mut().zip(parts).for_each(|(c, part)| c.price = part.cost);
    Ok(())
}
