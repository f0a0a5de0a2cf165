use std::collections::HashMap;

use mancala_rules::{Game, Move};

use crate::{
    Bounds, Control, Engine, Limits, Value,
    budget::Budget,
    exact::Exact,
    lookahead::Lookahead,
    node::{Edge, Node},
    proof::Prover,
};

/// How much to find out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// The value and one best move.
    Best,
    /// The value of every move as well.
    AllMoves,
}

/// A move to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    /// The move.
    pub mv: Move,
    /// Whether it is proved that no move is better.
    pub exact: bool,
}

/// What [`Engine::solve`] found.
#[derive(Clone, Debug, PartialEq)]
pub struct Solution {
    /// For the player to move or, if the game is over, for South.
    pub value: Value,
    /// A best move, unless the game is over.
    pub best: Option<Choice>,
    /// With [`Scope::AllMoves`], each legal move in order, and its value for the one who makes it.
    pub moves: Vec<(Move, Value)>,
    /// The positions whose moves were tried.
    pub nodes: u64,
}

impl Solution {
    /// Whether all of it is proved.
    pub fn is_exact(&self) -> bool {
        let values = self.moves.iter().map(|(_, value)| value);
        values.chain([&self.value]).all(|value| value.exact().is_some())
            && self.best.is_none_or(|best| best.exact)
    }
}

impl Engine {
    /// Solves the position that `game` has reached, pie rule included. Most of any limit goes to
    /// the proof; if that falls short, the rest goes to estimates.
    pub fn solve(
        &self,
        game: &Game,
        scope: Scope,
        limits: Limits,
        control: &dyn Control,
    ) -> Solution {
        let node = Node::new(game);
        let prover = self.prover(node.position());
        let inquiry = Inquiry { scope, limits, proof_tenths: 8, in_order: false };
        inquiry.answer(prover, &node, node.ranked_edges(prover.nets), control)
    }
}

/// What to find out about a node, and how to spend the limits.
pub(crate) struct Inquiry {
    pub(crate) scope: Scope,
    pub(crate) limits: Limits,
    /// The part of the limits that the proof may take. The rest is for estimates.
    pub(crate) proof_tenths: u32,
    /// Whether the best move has to be the first such of those given, or may be any.
    pub(crate) in_order: bool,
}

impl Inquiry {
    /// `edges` are all the moves of `node`.
    pub(crate) fn answer(
        &self,
        prover: Prover,
        node: &Node,
        mut edges: Vec<Edge>,
        control: &dyn Control,
    ) -> Solution {
        let all = self.scope == Scope::AllMoves;
        let mut budget = Budget::new(control, self.limits.tenths(self.proof_tenths));
        let exact = Exact { prover, budget: &budget };

        let bounds = exact.value(node, |bounds| control.narrowed(bounds));
        let known = |edge: &Edge| edge.turn(exact.known(&edge.node));
        if !self.in_order {
            // The proof of the value has usually shown a best move already.
            edges.sort_by_cached_key(|edge| known(edge).lower < bounds.lower);
        }
        let proved = bounds.exact().and_then(|value| exact.first_reaching(&edges, value));
        let bounds_of = |edge: &Edge| {
            let found = if all { edge.turn(exact.value(&edge.node, |_| {})) } else { known(edge) };
            let lower = if proved == Some(edge.mv) { bounds.lower } else { found.lower };
            (edge.mv, found.meet(Bounds { lower, upper: bounds.upper }))
        };
        let moves: HashMap<Move, Bounds> = edges.iter().map(bounds_of).collect();

        // A move that is proved worse than another is no candidate, however good it looks.
        let hopeful = |mv: Move| proved.map_or(moves[&mv].upper >= bounds.lower, |best| best == mv);
        edges.retain(|edge| all || hopeful(edge.mv));
        let open = |edge: &Edge| proved.is_none() || moves[&edge.mv].exact().is_none();
        let ranked: Vec<(Edge, i32)> = if edges.iter().any(open) {
            budget.limits = self.limits;
            Lookahead::new(prover, &budget).rank(edges, all)
        } else {
            edges.into_iter().map(|edge| (edge, 0)).collect()
        };

        let mut candidates = ranked.iter().filter(|(edge, _)| hopeful(edge.mv));
        let (best, alone) = (candidates.next(), candidates.next().is_none());
        let value_of = |mv: Move| {
            let &(_, estimate) = ranked.iter().find(|(edge, _)| all && edge.mv == mv)?;
            Some((mv, Value::new(moves[&mv], estimate)))
        };
        Solution {
            value: Value::new(bounds, best.map_or(0, |&(_, estimate)| estimate)),
            best: best.map(|(edge, _)| Choice { mv: edge.mv, exact: alone }),
            moves: node.edges().filter_map(|edge| value_of(edge.mv)).collect(),
            nodes: budget.nodes(),
        }
    }
}
