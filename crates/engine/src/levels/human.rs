//! Play that goes wrong as people's does: by looking too little ahead, by not counting out a large
//! pile, and by misjudging who stands better.

use mancala_rules::{Move, Pie};

use super::whim;
use crate::{
    Control, Limits,
    budget::{Budget, Spent},
    net::{Nets, ONE},
    node::{Edge, Node},
};

/// The depth that passing the turn uses up. An extra turn uses one.
const TURN: i32 = 3;
/// The nodes of one move, times the stones of the game, since more stones make slower nodes. Only
/// avalanches and wide boards come near this.
const EFFORT: u64 = 5_000_000;
const INFINITY: i32 = 2000 * ONE;

/// The limits of a player's mind.
#[derive(Clone, Copy)]
pub(super) struct Style {
    /// How far it looks.
    pub(super) depth: i32,
    /// The largest pile that it is sure to count out. It may count up to two stones more.
    pub(super) reach: i32,
    /// How much, in percent, it sees of a position's worth beyond the stores.
    pub(super) judgement: i32,
    /// By how much, in tenths of a stone, its opinions of equal positions can differ.
    pub(super) blur: i32,
}

struct Mind<'a> {
    style: Style,
    nets: Option<&'a Nets>,
    seed: u64,
    budget: Budget<'a>,
}

impl Style {
    pub(super) fn choose(
        self,
        node: &Node,
        nets: Option<&Nets>,
        seed: u64,
        limits: Limits,
        control: &dyn Control,
    ) -> Move {
        let most = EFFORT / u64::from(node.position().total());
        let limits =
            Limits { nodes: Some(limits.nodes.map_or(most, |nodes| nodes.min(most))), ..limits };
        let mind = Mind { style: self, nets, seed, budget: Budget::new(control, limits) };
        let depths =
            (1..=self.depth).filter(|depth| *depth == 1 || (self.depth - depth) % TURN == 0);
        let choices = depths.map_while(|depth| mind.best(node, depth, -INFINITY, INFINITY).ok());
        choices.last().expect("one move ahead costs no nodes").0
    }
}

impl Mind<'_> {
    /// The move that looks best and its value, or a bound on that outside the window.
    fn best(&self, node: &Node, depth: i32, alpha: i32, beta: i32) -> Result<(Move, i32), Spent> {
        let mut edges: Vec<Edge> = node.edges().collect();
        edges.sort_by_key(|edge| (!edge.same, -edge.turn(edge.node.lead())));
        let mut best = (edges[0].mv, -INFINITY);
        for edge in &edges {
            let depth = depth - if edge.same { 1 } else { TURN };
            let value = if let Some(hunch) = self.hunch(node, edge) {
                hunch
            } else if depth <= 0 || edge.node.position().turn().is_none() {
                edge.turn(self.opinion(&edge.node)) + i32::from(edge.same) * ONE
            } else {
                self.budget.spend(1)?;
                let alpha = alpha.max(best.1);
                let (alpha, beta) = if edge.same { (alpha, beta) } else { (-beta, -alpha) };
                edge.turn(self.best(&edge.node, depth, alpha, beta)?.1)
            };
            if value > best.1 {
                best = (edge.mv, value);
            }
            if value >= beta {
                break;
            }
        }
        Ok(best)
    }

    /// The value of a move that is too long to count out: nothing special is expected of it, though
    /// a big handful has its charm.
    fn hunch(&self, node: &Node, edge: &Edge) -> Option<i32> {
        let Move::Sow(pit) = edge.mv else { return None };
        let stones = i32::from(node.position().stones(pit));
        let reach = self.style.reach + whim(self.seed, node, pit.index() as u64 + 1, 3);
        (stones > reach).then(|| self.worth(node) + stones.min(8) * ONE / 8 + self.blur(&edge.node))
    }

    fn opinion(&self, node: &Node) -> i32 {
        self.worth(node) + if node.position().turn().is_some() { self.blur(node) } else { 0 }
    }

    fn worth(&self, node: &Node) -> i32 {
        let banked = match node.pie() {
            Pie::Settled => node.lead(),
            Pie::MaySwap => node.lead().abs(),
            Pie::FirstTurn => -node.lead().abs(),
        } * ONE;
        if self.style.judgement == 0 {
            return banked;
        }
        banked + (node.glance(self.nets) - banked) * self.style.judgement / 100
    }

    fn blur(&self, node: &Node) -> i32 {
        let range = self.style.blur * ONE / 10;
        whim(self.seed, node, 0, range) - range / 2
    }
}
