use super::whim;
use crate::{
    Choice, Control, Limits,
    budget::Budget,
    exact::Exact,
    lookahead::{Lookahead, proof_tenths},
    net::ONE,
    node::Node,
    proof::Prover,
};

/// A best move, or the likeliest if there is no time to prove one.
pub(super) fn choose(
    prover: Prover,
    node: &Node,
    seed: u64,
    limits: Limits,
    control: &dyn Control,
) -> Choice {
    // The seed shuffles moves that look about equal, and the first that is best is played.
    let mut edges: Vec<_> = node.edges().collect();
    edges.sort_by_cached_key(|edge| {
        whim(seed, &edge.node, 0, 3 * ONE) - edge.turn(edge.node.glance(prover.nets))
    });
    if let [only] = &edges[..] {
        return Choice { mv: only.mv, exact: true };
    }
    let mut budget = Budget::new(control, limits.tenths(proof_tenths(node.position())));
    let exact = Exact { prover, budget: &budget };
    let value = exact.value(node, |bounds| control.narrowed(bounds));
    if let Some(mv) = value.exact().and_then(|value| exact.first_reaching(&edges, value).ok()) {
        return Choice { mv, exact: true };
    }
    edges.retain(|edge| edge.turn(exact.known(&edge.node)).upper >= value.lower);
    budget.limits = limits;
    Choice { mv: Lookahead::new(prover, &budget).rank(edges, false)[0].0.mv, exact: false }
}
