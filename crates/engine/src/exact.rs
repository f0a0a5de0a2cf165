//! From yes-or-no proofs about boards to the values and best moves of games.

use mancala_rules::{Move, Pie};

use crate::{
    Bounds,
    board::with_board,
    budget::{Budget, Spent},
    net::ONE,
    node::{Edge, Node},
    proof::Prover,
};

/// A proof that looks larger than 2 to this power takes long enough to be watched or cut short.
const LONG: u32 = 14;

/// Proves values, until the budget runs out.
pub(crate) struct Exact<'a> {
    pub(crate) prover: Prover<'a>,
    pub(crate) budget: &'a Budget<'a>,
}

impl Exact<'_> {
    /// What is known of a value without a search.
    pub(crate) fn known(&self, node: &Node) -> Bounds {
        let share = with_board!(node.position(), b => self.prover.known(&b));
        let value = value_of(node, share);
        let total = i32::from(node.position().total());
        match node.pie() {
            Pie::Settled => value,
            Pie::MaySwap => value.max(-value).meet(Bounds { lower: total % 2, upper: total }),
            Pie::FirstTurn => Bounds { lower: -total, upper: total },
        }
    }

    /// Bounds that settle whether the value is at least `target`.
    fn test(&self, node: &Node, target: i32) -> Result<Bounds, Spent> {
        if node.pie() == Pie::Settled {
            let need = node.need(target);
            let share = with_board!(node.position(), b => self.prover.test(&b, need, self.budget))?;
            return Ok(value_of(node, share));
        }
        let known = self.known(node);
        if known.answer(target).is_some() {
            return Ok(known);
        }
        self.budget.spend(1)?;
        let mut upper = known.lower;
        for edge in node.ranked_edges(self.prover.nets) {
            let bounds = self.test_move(&edge, target)?;
            if bounds.lower >= target {
                return Ok(Bounds { lower: bounds.lower, ..known });
            }
            upper = upper.max(bounds.upper);
        }
        Ok(Bounds { upper, ..known })
    }

    fn test_move(&self, edge: &Edge, target: i32) -> Result<Bounds, Spent> {
        Ok(edge.turn(self.test(&edge.node, if edge.same { target } else { 1 - target })?))
    }

    /// Narrows the value down as far as the budget allows, telling `report` of each step.
    pub(crate) fn value(&self, node: &Node, report: impl Fn(Bounds)) -> Bounds {
        // Tests next to the value are the ones that must be made, so start with the likeliest.
        let guess = (node.glance(self.prover.nets) + ONE).div_euclid(ONE);
        // Those far from it cost next to nothing, and give a long search something to show.
        let long = with_board!(node.position(), b => self.prover.size(&b, node.need(guess))) > LONG;
        let far = [64, 32, 16, 10]
            .into_iter()
            .filter(|_| long)
            .flat_map(|gap| [guess - gap, guess + gap]);

        let mut bounds = self.known(node);
        for target in far.map(Some).chain(std::iter::repeat(None)) {
            report(bounds);
            if bounds.exact().is_some() {
                break;
            }
            let target = target.unwrap_or(guess.clamp(bounds.lower + 1, bounds.upper));
            let Ok(found) = self.test(node, target) else { break };
            bounds = bounds.meet(found);
        }
        bounds
    }

    /// The first of `edges` that is worth the `value` of their node, unless the budget runs out.
    pub(crate) fn first_reaching(&self, edges: &[Edge], value: i32) -> Option<Move> {
        let (last, others) = edges.split_last()?;
        for edge in others {
            if self.test_move(edge, value).ok()?.lower >= value {
                return Some(edge.mv);
            }
        }
        Some(last.mv)
    }
}

fn value_of(node: &Node, share: Bounds) -> Bounds {
    Bounds { lower: node.worst() + 2 * share.lower, upper: node.worst() + 2 * share.upper }
}
