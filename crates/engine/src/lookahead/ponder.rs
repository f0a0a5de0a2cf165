//! Thinking that may be stopped at any moment, for a host that is not told how long it has.

use std::time::Duration;

use mancala_rules::{Game, Move, Position};

use super::{Lookahead, depths};
use crate::{
    Choice, Control, Engine, Limits, board::Packed, budget::Budget, exact::Exact, node::Node,
};

/// With more stones than this in play, a board wider than six pits is seldom proved in seconds.
const WIDE_REACH: u16 = 30;
/// Enough to look a position up, or to prove a small one.
const FIRST_TRY: Limits = Limits { time: None, nodes: Some(1000) };

/// The tenths of a move's time that are worth spending on a proof.
pub(crate) fn proof_tenths(position: &Position) -> u32 {
    if position.width() > Packed::WIDTH && position.in_play() > WIDE_REACH { 1 } else { 5 }
}

impl Engine {
    /// Thinks until a best move is proved or `control` cancels, and returns the best that it has
    /// found, unless the game is over. Meanwhile `prefer` is told of the move that looks best.
    pub fn ponder(
        &self,
        game: &Game,
        control: &dyn Control,
        mut prefer: impl FnMut(Move),
    ) -> Option<Choice> {
        game.turn()?;
        let node = Node::new(game);
        let prover = self.prover(node.position());
        let edges = node.ranked_edges(prover.nets);
        if let [only] = &edges[..] {
            return Some(Choice { mv: only.mv, exact: true });
        }
        let prove = |limits| {
            let exact = Exact { prover, budget: &Budget::new(control, limits) };
            let value = exact.value(&node, |bounds| control.narrowed(bounds)).exact()?;
            Some(Choice { mv: exact.first_reaching(&edges, value)?, exact: true })
        };
        if let Some(proved) = prove(FIRST_TRY) {
            return Some(proved);
        }

        // Each pass is followed by its share of proving, which resumes from the engine's table.
        let tenths = proof_tenths(node.position());
        let budget = Budget::new(control, Limits::NONE);
        let mut lookahead = Lookahead::new(prover, &budget);
        let mut ranked = lookahead.first_look(node.edges().collect());
        for depth in depths() {
            let began = control.elapsed();
            if lookahead.pass(&mut ranked, depth, false, &mut prefer).is_err() {
                break;
            }
            prefer(ranked[0].0.mv);
            let now = control.elapsed();
            let share: Duration = now.saturating_sub(began) * tenths / (10 - tenths);
            if let Some(proved) = prove(Limits { time: Some(now + share), nodes: None }) {
                return Some(proved);
            }
        }
        prove(Limits::NONE).or(Some(Choice { mv: ranked[0].0.mv, exact: false }))
    }
}
