//! The exact search: yes-or-no questions about a share, on any number of threads.

mod crew;
mod order;
mod plain;
mod playout;
mod search;
mod sketch;
mod table;

use std::thread;

use crew::Crew;
use mancala_rules::Rules;
use search::Search;
pub use table::Fact;
pub(crate) use table::{Key, Table};

use crate::{
    Bounds, Endgames,
    board::{Board, Packed},
    book::Book,
    budget::{Budget, Spent},
    memory,
    net::{Claim, Nets, ONE},
};

/// Proofs of up to 2 to this power nodes are over before another thread could help.
const SOLO: u32 = 8;

/// What the searches for boards of one rule set and width draw on.
#[derive(Clone, Copy)]
pub(crate) struct Prover<'a> {
    pub(crate) rules: Rules,
    pub(crate) table: &'a Table,
    pub(crate) layers: &'a Endgames,
    /// The stones that `layers` covers for this width.
    pub(crate) endgames: i32,
    pub(crate) nets: Option<&'a Nets>,
    pub(crate) book: Book<'a>,
    pub(crate) threads: usize,
}

impl<'a> Prover<'a> {
    #[inline(always)]
    fn key(&self, board: &impl Board) -> Option<Key> {
        Key::new(self.rules, board)
    }

    #[inline(always)]
    fn endgame_cell(&self, board: &impl Board, stones: i32) -> Option<&'a u8> {
        if stones > self.endgames {
            return None;
        }
        self.layers.layer(stones as usize)?.get(board.rank() as usize)
    }

    /// The share of `board`, if the endgame table has it.
    #[inline(always)]
    pub(crate) fn endgame(&self, board: &impl Board) -> Option<i32> {
        self.endgame_cell(board, board.stones()).map(|&share| share.into())
    }

    /// Starts to fetch what [`Prover::proved`] will read.
    #[inline(always)]
    fn prefetch(&self, board: &impl Board) {
        if let Some(cell) = self.endgame_cell(board, board.stones()) {
            memory::prefetch(cell);
        } else if let Some(key) = self.key(board) {
            self.table.prefetch(key);
        }
    }

    /// What the tables say of the share of `board`.
    #[inline(always)]
    fn proved(&self, board: &impl Board) -> Bounds {
        let all = Bounds { lower: 0, upper: board.stones() };
        match self.endgame(board) {
            Some(share) => Bounds::exactly(share),
            None => self.key(board).map_or(all, |key| self.table.get(key).meet(all)),
        }
    }

    /// As [`Prover::proved`], with the book.
    pub(crate) fn known(&self, board: &impl Board) -> Bounds {
        let booked = self.key(board).and_then(|key| self.book.share(key));
        booked.map_or_else(|| self.proved(board), Bounds::exactly)
    }

    #[inline(always)]
    fn claim(&self, board: Packed, need: i32) -> Claim {
        Claim { rules: self.rules, board, need, endgames: self.endgames }
    }

    /// The logarithm of the nodes expected in a test of `need`.
    pub(crate) fn size(&self, board: &impl Board, need: i32) -> u32 {
        let size = match self.nets.zip(board.packed()) {
            Some((nets, board)) => nets.cost.outlook(&self.claim(board, need)).size() / ONE,
            None => board.stones() - self.endgames,
        };
        size.max(0) as u32
    }

    /// Bounds on the share of `board` that settle whether it is at least `need`, unless the budget
    /// runs out first. Asking again resumes from what the table has kept.
    pub(crate) fn test(
        &self,
        board: &impl Board,
        need: i32,
        budget: &Budget,
    ) -> Result<Bounds, Spent> {
        let known = self.known(board);
        if known.answer(need).is_some() {
            return Ok(known);
        }
        budget.spend(0)?;
        let bound = if self.threads > 1 && self.size(board, need) > SOLO {
            let crew = Crew::new();
            let work = || {
                let bound = Search::run(*self, budget, Some(&crew), board, need);
                crew.finish();
                bound
            };
            thread::scope(|scope| {
                // A thread that the system will not start is only help that does not come.
                let start = |_| thread::Builder::new().spawn_scoped(scope, work).ok();
                let helpers: Vec<_> = (1..self.threads).map_while(start).collect();
                helpers
                    .into_iter()
                    .fold(work(), |bound, helper| bound.or(helper.join().expect("no panic")))
            })
        } else {
            Search::run(*self, budget, None, board, need)
        };
        Ok(known.meet(Bounds::found(bound.ok_or(Spent)?, need, known.upper)))
    }
}
