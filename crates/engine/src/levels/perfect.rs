use super::whim;
use crate::{
    Choice, Control, Limits, Scope, lookahead::proof_tenths, net::ONE, node::Node, proof::Prover,
    solve::Inquiry,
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
    let proof_tenths = proof_tenths(node.position());
    let inquiry = Inquiry { scope: Scope::Best, limits, proof_tenths, in_order: true };
    inquiry.answer(prover, node, edges, control).best.expect("the game is not over")
}
