//! The timed search, for positions whose proof is out of reach. It looks further along the moves
//! that the value net likes, and everything it returns is an estimate, in units of [`ONE`].

mod ponder;

use bytemuck::Zeroable;
use mancala_rules::{Move, Pie};
pub(crate) use ponder::proof_tenths;

use crate::{
    board::{Board, Child, General, Packed, with_board},
    budget::{Budget, Spent},
    net::{ONE, judge, wide::WideNet},
    node::{Edge, Node},
    proof::Prover,
};

/// The depth that one turn uses up.
const TURN: i32 = 4;
const DEEPEST: i32 = 100 * TURN;
const INFINITY: i32 = 2000 * ONE;
const MEMORY: usize = 1 << 18;

/// The depth of each pass.
fn depths() -> impl Iterator<Item = i32> {
    (TURN..DEEPEST).step_by(TURN as usize)
}

/// What was last found for a board.
#[derive(Clone, Copy, Zeroable)]
struct Memo {
    check: u32,
    lower: i32,
    upper: i32,
    depth: i16,
    pit: u8,
}

/// A board that the [`WideNet`] may know.
trait Wide: Board {
    fn wide_share(&self, _: &WideNet) -> Option<i32> {
        None
    }
}

impl Wide for Packed {}

impl Wide for General {
    fn wide_share(&self, net: &WideNet) -> Option<i32> {
        Some(net.share_of(&self.0))
    }
}

pub(crate) struct Lookahead<'a> {
    prover: Prover<'a>,
    wide: Option<&'static WideNet>,
    budget: &'a Budget<'a>,
    memos: Box<[Memo]>,
    nodes: u64,
}

impl<'a> Lookahead<'a> {
    pub(crate) fn new(prover: Prover<'a>, budget: &'a Budget) -> Lookahead<'a> {
        let memos = bytemuck::zeroed_slice_box(MEMORY);
        Lookahead { prover, wide: None, budget, memos, nodes: 0 }
    }

    /// Deepens until the budget is spent, and returns `edges` with their values, the best first.
    /// Unless `all` is set, the values of the others are only rough.
    pub(crate) fn rank(mut self, edges: Vec<Edge>, all: bool) -> Vec<(Edge, i32)> {
        let mut ranked = self.first_look(edges);
        for depth in depths() {
            if self.pass(&mut ranked, depth, all, &mut |_| {}).is_err() {
                break;
            }
        }
        ranked
    }

    /// The moves with their values at a glance, the best first.
    fn first_look(&mut self, edges: Vec<Edge>) -> Vec<(Edge, i32)> {
        let fullest = edges.iter().map(|edge| edge.node.position()).max_by_key(|p| p.in_play());
        self.wide = fullest.and_then(WideNet::suiting);
        let glance = |edge: Edge| {
            let value = edge.turn(edge.node.glance(self.prover.nets));
            (edge, value)
        };
        let mut ranked: Vec<_> = edges.into_iter().map(glance).collect();
        ranked.sort_by_key(|&(_, value)| -value);
        ranked
    }

    /// One pass over the moves. A new best one goes to the front at once, in case time runs out,
    /// and `prefer` is told of it.
    fn pass(
        &mut self,
        ranked: &mut [(Edge, i32)],
        depth: i32,
        all: bool,
        prefer: &mut dyn FnMut(Move),
    ) -> Result<(), Spent> {
        self.budget.spend(1)?;
        for i in 0..ranked.len() {
            let (edge, best) = (&ranked[i].0, ranked[0].1);
            let floor = if i == 0 || all { -INFINITY } else { best };
            let mut value = INFINITY;
            if floor > -INFINITY {
                value = self.after(edge, depth, floor, floor + 2)?;
            }
            if value > floor {
                value = self.after(edge, depth, floor, INFINITY)?;
            }
            ranked[i].1 = value;
            if value > best {
                ranked[..=i].rotate_right(1);
                prefer(ranked[0].0.mv);
            }
        }
        Ok(())
    }

    fn after(&mut self, edge: &Edge, depth: i32, alpha: i32, beta: i32) -> Result<i32, Spent> {
        let (alpha, beta) = if edge.same { (alpha, beta) } else { (-beta, -alpha) };
        Ok(edge.turn(self.value(&edge.node, depth, alpha, beta)?))
    }

    /// The value of `node`, or a bound on it outside the window from `alpha` to `beta`.
    fn value(&mut self, node: &Node, depth: i32, alpha: i32, beta: i32) -> Result<i32, Spent> {
        if node.pie() == Pie::Settled {
            let worst = node.worst() * ONE;
            let (alpha, beta) = ((alpha - worst).div_euclid(2), (beta - worst + 1).div_euclid(2));
            let share = with_board!(node.position(), b => self.share(&b, self.judge(&b), depth, alpha, beta))?;
            return Ok(worst + 2 * share);
        }
        self.budget.spend(1)?;
        if depth <= 0 {
            return Ok(node.glance(self.prover.nets));
        }
        let mut best = -INFINITY;
        for edge in node.ranked_edges(self.prover.nets) {
            best = best.max(self.after(&edge, depth - TURN / 2, alpha.max(best), beta)?);
            if best >= beta {
                break;
            }
        }
        Ok(best)
    }

    fn judge(&self, board: &impl Wide) -> i32 {
        self.wide
            .and_then(|net| board.wide_share(net))
            .or_else(|| Some(self.prover.endgame(board)? * ONE))
            .unwrap_or_else(|| judge(self.prover.nets, self.prover.rules, board))
    }

    /// As [`Lookahead::value`], for the share of a board that looks like `glance`.
    fn share<B: Wide>(
        &mut self,
        board: &B,
        glance: i32,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Spent> {
        // The further a line looks from the window, the less depth could bring it back.
        let distance = (alpha - glance).max(glance - beta).max(0);
        let doubt = if self.prover.nets.is_some() || self.wide.is_some() { 4 } else { 1 };
        let depth = depth - distance * doubt / ONE;
        if depth <= 0 || board.stones() <= self.prover.endgames {
            return Ok(glance);
        }
        self.nodes += 1;
        if self.nodes.is_multiple_of(B::POLL) {
            self.budget.spend(B::POLL)?;
        }
        let hash = board.hash();
        let (slot, check) = (hash as usize % MEMORY, (hash >> 32) as u32);
        let memo = Some(self.memos[slot]).filter(|memo| memo.check == check);
        if let Some(memo) = memo.filter(|memo| i32::from(memo.depth) >= depth) {
            if memo.lower >= beta || memo.lower == memo.upper {
                return Ok(memo.lower);
            } else if memo.upper <= alpha {
                return Ok(memo.upper);
            }
        }

        let mut room = B::per_pit((0, Child::blank(*board), 0));
        let mut count = 0;
        for pit in board.moves() {
            let child = board.play(self.prover.rules, pit);
            room.as_mut()[count] = (pit as u8, child, self.judge(&child.board));
            count += 1;
        }
        let moves = &mut room.as_mut()[..count];
        let favourite = memo.map(|memo| memo.pit);
        moves.sort_by_key(|(pit, child, glance)| {
            (Some(*pit) != favourite, -child.estimate(*glance))
        });

        let (mut best, mut best_pit) = (-INFINITY, moves[0].0);
        for (i, &(pit, child, glance)) in moves.iter().enumerate() {
            let depth = depth - if child.again { TURN / 2 } else { TURN };
            let mut search = |low: i32, high: i32| {
                let (a, b) = (child.inner(low), child.inner(high));
                Ok(child.estimate(self.share(&child.board, glance, depth, a.min(b), a.max(b))?))
            };
            let floor = alpha.max(best);
            let mut share = search(floor, if i == 0 { beta } else { floor + 1 })?;
            if i > 0 && floor < share && share < beta {
                share = search(floor, beta)?;
            }
            if share > best {
                best = share;
                best_pit = if share > alpha { pit } else { best_pit };
            }
            if best >= beta {
                break;
            }
        }
        let lower = if best > alpha { best } else { -INFINITY };
        let upper = if best < beta { best } else { INFINITY };
        self.memos[slot] = Memo { check, lower, upper, depth: depth as i16, pit: best_pit };
        Ok(best)
    }
}
