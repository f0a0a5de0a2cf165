//! Sharpens the cost net's predictions by laying out the top of a proof and adding up its parts.
//! Unlike the net, a sketch also sees what is already proved. Costs are the net's logarithms.

use super::{Prover, search::Halt};
use crate::{
    board::{Board, Child, Packed},
    net::{CostNet, ONE, Outlook},
};

/// The cost of what is known to be false.
const HOPELESS: i32 = 60 * ONE;
/// A move that looks dearer than the best by more than this is not looked into.
const MARGIN: i32 = ONE / 2;

pub(super) struct Sketch<'a> {
    pub(super) prover: &'a Prover<'a>,
    pub(super) net: &'a CostNet,
    /// Parts that look cheaper than this are not looked into.
    pub(super) grain: i32,
    pub(super) count: &'a mut dyn FnMut() -> Result<(), Halt>,
}

/// A move, and the cost of settling it.
#[derive(Clone, Copy)]
pub(super) struct Part {
    pub(super) child: Child<Packed>,
    pub(super) cost: i32,
}

impl Sketch<'_> {
    /// The net's outlook for a move by one who needs `need`.
    #[inline(always)]
    pub(super) fn outlook(&self, child: &Child<Packed>, need: i32) -> Outlook {
        self.net.outlook(&self.prover.claim(child.board, child.need(need))).for_mover(child)
    }

    /// Sharpens those of `parts` that could be the cheapest, and returns the cheapest's cost.
    pub(super) fn cheapest(
        &mut self,
        parts: &mut [Part],
        need: i32,
        depth: i32,
    ) -> Result<i32, Halt> {
        let (mut best, mut done) = (HOPELESS, 0_u32);
        while let Some(i) =
            (0..parts.len()).filter(|i| done >> i & 1 == 0).min_by_key(|&i| parts[i].cost)
            && parts[i].cost <= best + MARGIN
        {
            done |= 1 << i;
            parts[i].cost = self.sharpen(&parts[i], need, true, depth)?;
            best = best.min(parts[i].cost);
        }
        Ok(best)
    }

    /// The cost of showing that a move meets `need` or, if not `meets`, that it misses it.
    fn sharpen(&mut self, part: &Part, need: i32, meets: bool, depth: i32) -> Result<i32, Halt> {
        if part.cost < self.grain || depth == 0 {
            return Ok(part.cost);
        }
        (self.count)()?;
        let (board, need, meets) =
            (part.child.board, part.child.need(need), meets == part.child.again);
        let mut room = [*part; Packed::WIDTH];
        let mut count = 0;
        for pit in board.moves() {
            room[count].child = board.play(self.prover.rules, pit);
            self.prover.prefetch(&room[count].child.board);
            count += 1;
        }
        let mut open = 0;
        for i in 0..count {
            let child = room[i].child;
            // First, so that the net runs while the tables' entries are on their way.
            let outlook = self.outlook(&child, need);
            match child.bounds(self.prover.proved(&child.board)).answer(need) {
                Some(bound) if bound >= need => return Ok(if meets { 0 } else { HOPELESS }),
                Some(_) => continue,
                None => {
                    room[open] =
                        Part { child, cost: if meets { outlook.prove } else { outlook.refute } }
                }
            }
            open += 1;
        }
        if meets {
            return self.cheapest(&mut room[..open], need, depth - 1);
        }
        let add =
            |sum, part| Ok(log_add(sum, self.sharpen(part, need, false, depth - 1)?).min(HOPELESS));
        room[..open].iter().try_fold(0, add)
    }
}

/// Close to the logarithm of a sum, from the logarithms of its terms.
fn log_add(a: i32, b: i32) -> i32 {
    a.max(b) + (6 * ONE - (a - b).abs()).max(0).pow(2) / (40 * ONE)
}
