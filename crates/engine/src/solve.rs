use mancala_rules::{Game, Move};

use crate::{
    Bounds, Control, Engine, Limits, Value,
    budget::Budget,
    exact::Exact,
    lookahead::Lookahead,
    node::{Edge, Node},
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
        let mut budget = Budget::new(control, limits.tenths(8));
        let exact = Exact { prover, budget: &budget };

        let bounds = exact.value(&node, |bounds| control.narrowed(bounds));
        let mut edges = node.ranked_edges(prover.nets);
        let known = |edge: &Edge| edge.turn(exact.known(&edge.node));
        // The proof of the value has usually shown a best move already.
        edges.sort_by_cached_key(|edge| known(edge).lower < bounds.lower);
        let proved = bounds
            .exact()
            .filter(|_| !edges.is_empty())
            .and_then(|value| exact.first_reaching(&edges, value).ok());
        let bounds_of = |edge: &Edge| {
            let found = if scope == Scope::AllMoves {
                edge.turn(exact.value(&edge.node, |_| {}))
            } else {
                known(edge)
            };
            let lower = if proved == Some(edge.mv) { bounds.lower } else { found.lower };
            (edge.mv, found.meet(Bounds { lower, upper: bounds.upper }))
        };
        let moves: Vec<(Move, Bounds)> = edges.iter().map(bounds_of).collect();

        let open =
            |(_, bounds): &(Move, Bounds)| scope == Scope::AllMoves && bounds.exact().is_none();
        let mut estimates = Vec::new();
        if !edges.is_empty() && (proved.is_none() || moves.iter().any(open)) {
            budget.limits = limits;
            let ranked = Lookahead::new(prover, &budget).rank(edges, scope == Scope::AllMoves);
            estimates.extend(ranked.into_iter().map(|(edge, estimate)| (edge.mv, estimate)));
        }
        let estimate_of =
            |mv| estimates.iter().find(|(other, _)| *other == mv).map_or(0, |&(_, value)| value);
        let value_of = |mv| {
            moves
                .iter()
                .find(|(other, _)| *other == mv)
                .map(|&(_, bounds)| (mv, Value::new(bounds, estimate_of(mv))))
        };

        // A move that is proved worse than another is no candidate, however good it looks.
        let hopeful = |mv: &Move| {
            value_of(*mv).is_some_and(|(_, value)| value.bounds().upper >= bounds.lower)
        };
        let best = proved.or_else(|| estimates.iter().map(|&(mv, _)| mv).find(hopeful));
        Solution {
            value: Value::new(bounds, best.map_or(0, estimate_of)),
            best: best.map(|mv| Choice { mv, exact: proved.is_some() || moves.len() == 1 }),
            moves: node
                .edges()
                .filter(|_| scope == Scope::AllMoves)
                .filter_map(|edge| value_of(edge.mv))
                .collect(),
            nodes: budget.nodes(),
        }
    }
}
