//! The exact search: yes-or-no questions about a share, on any number of threads.

mod crew;
mod search;
mod table;

use std::thread;

use crew::Crew;
use mancala_rules::Rules;
use search::Search;
pub use table::Fact;
pub(crate) use table::{Key, Table};

use crate::{
    Bounds, Endgames,
    board::Board,
    book::Book,
    budget::{Budget, Spent},
    net::{Claim, Nets, ONE},
};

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

impl Prover<'_> {
    #[inline(always)]
    fn layer(&self, stones: i32) -> Option<&[u8]> {
        self.layers.layer(stones as usize)
    }

    fn key(&self, board: &impl Board) -> Option<Key> {
        Key::new(self.rules, board, board.stones(), board.rank())
    }

    /// The share of `board`, if the endgame table has it.
    #[inline(always)]
    pub(crate) fn endgame(&self, board: &impl Board) -> Option<i32> {
        let layer = self.layer(board.stones()).filter(|_| board.stones() <= self.endgames)?;
        Some(layer[board.rank() as usize].into())
    }

    /// What is known of the share of `board` without a search.
    pub(crate) fn known(&self, board: &impl Board) -> Bounds {
        let all = Bounds { lower: 0, upper: board.stones() };
        if let Some(share) = self.endgame(board) {
            return Bounds::exactly(share);
        }
        let Some(key) = self.key(board) else { return all };
        self.book.share(key).map_or_else(|| self.table.get(key).meet(all), Bounds::exactly)
    }

    /// Bounds on the share of `board` that settle whether it is at least `need`, unless the
    /// budget runs out first. Asking again resumes from what the table has kept.
    pub(crate) fn test(
        &self,
        board: &impl Board,
        need: i32,
        budget: &Budget,
    ) -> Result<Bounds, Spent> {
        let known = self.known(board);
        if known.settles(need) {
            return Ok(known);
        }
        budget.spend(0)?;
        let key = self.key(board);
        let bound = if self.threads > 1 && self.is_worth_sharing(board, need) {
            let crew = Crew::new();
            let work = || {
                let bound = Search::new(self, budget, Some(&crew)).run(board, key, need);
                crew.finish();
                bound
            };
            thread::scope(|scope| {
                let helpers: Vec<_> = (1..self.threads).map(|_| scope.spawn(work)).collect();
                let own = work();
                helpers
                    .into_iter()
                    .fold(own, |bound, helper| bound.or(helper.join().expect("no panic")))
            })
        } else {
            Search::new(self, budget, None).run(board, key, need)
        };
        let bound = bound.ok_or(Spent)?;
        Ok(if bound >= need {
            Bounds { lower: bound, ..known }
        } else {
            Bounds { upper: bound, ..known }
        })
    }

    /// Starting a thread costs as much as several hundred nodes.
    fn is_worth_sharing(&self, board: &impl Board, need: i32) -> bool {
        let endgames = self.endgames;
        match self.nets.zip(board.packed()) {
            Some((nets, board)) => {
                nets.cost.outlook(&Claim { board, need, endgames }).size() > 12 * ONE
            }
            None => board.stones() > endgames + 12,
        }
    }
}
