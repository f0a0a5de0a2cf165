use mancala_rules::{Game, Move, Pie, Player, Position, Side};

use crate::{
    board::with_board,
    net::{Nets, ONE, judge},
};

/// A moment of a game, with the stores and the pie rule that boards leave out. Its value is the
/// final lead of the player to move or, once the game is over, of South.
#[derive(Clone)]
pub(crate) struct Node(Game);

/// A move and where it leads.
pub(crate) struct Edge {
    pub(crate) mv: Move,
    pub(crate) node: Node,
    /// Whether the value of `node` is for the player who made the move, and not for the other.
    pub(crate) same: bool,
}

impl Edge {
    /// Turns a value between the seat of the one who moved and that of `node`.
    pub(crate) fn turn<T: std::ops::Neg<Output = T>>(&self, value: T) -> T {
        if self.same { value } else { -value }
    }
}

impl Node {
    pub(crate) fn new(game: &Game) -> Node {
        // Once no swap is to come, the moves so far are only weight to copy.
        Node(if game.pie() == Pie::Settled { Game::from(*game.position()) } else { game.clone() })
    }

    pub(crate) fn position(&self) -> &Position {
        self.0.position()
    }

    pub(crate) fn pie(&self) -> Pie {
        self.0.pie()
    }

    fn side(&self) -> Side {
        self.position().turn().unwrap_or(Side::South)
    }

    fn player(&self) -> Player {
        self.0.player(self.side())
    }

    /// The lead in the stores.
    pub(crate) fn lead(&self) -> i32 {
        self.position().lead(self.side())
    }

    /// The value if the mover's share is nothing. Each stone of share adds two.
    pub(crate) fn worst(&self) -> i32 {
        self.lead() - i32::from(self.position().in_play())
    }

    /// The least share that gives a value of `target` or more.
    pub(crate) fn need(&self, target: i32) -> i32 {
        (target - self.worst() + 1).div_euclid(2)
    }

    /// The value at a glance, in units of [`ONE`].
    pub(crate) fn glance(&self, nets: Option<&Nets>) -> i32 {
        let value = self.worst() * ONE
            + 2 * with_board!(self.position(), b => judge(nets, self.position().rules(), &b));
        match self.pie() {
            Pie::Settled => value,
            Pie::MaySwap => value.abs(),
            // A lead will be swapped away, but some ending of the turn may still be even.
            Pie::FirstTurn => value.min(-value / 8),
        }
    }

    pub(crate) fn edges(&self) -> impl Iterator<Item = Edge> {
        self.0.legal_moves().map(|mv| {
            let mut node = self.clone();
            node.0.play(mv).expect("a legal move");
            Edge { mv, same: node.player() == self.player(), node }
        })
    }

    /// The moves, the best at a glance first.
    pub(crate) fn ranked_edges(&self, nets: Option<&Nets>) -> Vec<Edge> {
        let mut edges: Vec<Edge> = self.edges().collect();
        edges.sort_by_cached_key(|edge| -edge.turn(edge.node.glance(nets)));
        edges
    }
}
