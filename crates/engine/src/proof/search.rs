//! A depth-first, null-window search in two tiers.
//!
//! Both answer one question: is the mover's share at least `need`? A result of `need` or more is a
//! lower bound on the share, and any other is an upper bound. Nodes whose proofs look *large* are
//! few and decide the size of the whole, so they get the careful ordering, the shared table and
//! the other threads. The *small* ones below them are many, and get what is cheapest.

use super::{Prover, crew::Crew, order, scratch::Scratch, table::Key};
use crate::{
    Bounds,
    board::{Board, Child},
    budget::Budget,
    memory::prefetch,
};

/// The nodes after which a proof is no longer small.
const SMALL: u64 = 128;

/// Why a search was left unfinished.
#[derive(Clone, Copy)]
pub(super) enum Halt {
    /// The budget is spent, or another thread has the answer.
    Stopped,
    /// A proof that looked small is not.
    Overgrown,
    /// Another thread has settled the node at this place in the path, with this bound.
    Settled(u16, i16),
}

/// A move that needs a search.
#[derive(Clone, Copy)]
pub(super) struct Candidate<B> {
    pub(super) child: Child<B>,
    /// The lowest is tried first.
    pub(super) price: i32,
    pub(super) pit: u8,
    /// Whether the search below is expected to be large.
    pub(super) large: bool,
    /// Whether the move is expected to fail.
    pub(super) doubtful: bool,
}

/// One thread's search.
pub(super) struct Search<'a, B> {
    prover: Prover<'a>,
    budget: &'a Budget<'a>,
    crew: Option<&'a Crew>,
    scratch: Scratch<B>,
    /// The large nodes from the root to here, with their needs. Kept only in a crew.
    path: Vec<(Key, i32)>,
    nodes: u64,
    /// The count of nodes at which the small proof under way is given up.
    patience: u64,
}

impl<B: Board> Search<'_, B> {
    /// The bound for `board`, whose proof may have 2 to the power `size` nodes, unless stopped.
    pub(super) fn run(
        prover: Prover,
        budget: &Budget,
        crew: Option<&Crew>,
        board: &B,
        need: i32,
        size: u32,
    ) -> Option<i32> {
        let scratch = Scratch::new(*board, size.clamp(6, 12));
        let mut search = Search {
            prover,
            budget,
            crew,
            scratch,
            path: Vec::new(),
            nodes: 0,
            patience: u64::MAX,
        };
        let bound = search.shared(board, need, true);
        let _ = budget.spend(search.nodes % B::POLL);
        bound.ok()
    }

    /// Searches a board that is recorded in the shared table.
    fn shared(&mut self, board: &B, need: i32, large: bool) -> Result<i32, Halt> {
        let (key, before) = (self.prover.key(board), self.nodes);
        let crew = self.crew.zip(key);
        if let Some((crew, key)) = crew {
            crew.enter(key);
            self.path.push((key, need));
        }
        let result = if large { self.large(board, need) } else { self.try_small(board, need) };
        if let Some((crew, key)) = crew {
            self.path.pop();
            crew.leave(key);
        }
        let bound = match result {
            Err(Halt::Settled(place, bound)) if usize::from(place) == self.path.len() => {
                bound.into()
            }
            other => other?,
        };
        if let Some(key) = key {
            self.prover.table.put(
                key,
                Bounds::found(bound, need, board.stones()),
                self.nodes - before,
            );
        }
        Ok(bound)
    }

    /// Starts over as a large node if the proof turns out not to be small.
    fn try_small(&mut self, board: &B, need: i32) -> Result<i32, Halt> {
        self.patience = self.nodes + SMALL;
        let result = self.small(board, need);
        self.patience = u64::MAX;
        if let Err(Halt::Overgrown) = result { self.large(board, need) } else { result }
    }

    fn large(&mut self, board: &B, need: i32) -> Result<i32, Halt> {
        self.count()?;
        let prover = self.prover;
        let mut room = B::per_pit(Candidate::new(0, Child::blank(*board)));
        let mut count = 0;
        for pit in board.moves() {
            let child = board.play(prover.rules, pit);
            prover.prefetch(&child.board);
            room.as_mut()[count] = Candidate::new(pit, child);
            count += 1;
        }
        let mut best = 0;
        let mut open = &mut room.as_mut()[..count];
        for i in (0..count).rev() {
            if let Some(bound) =
                open[i].child.bounds(prover.proved(&open[i].child.board)).answer(need)
            {
                best = best.max(bound);
                open = without(open, i).1;
            }
        }
        if best < need {
            order::by_cost(&prover, need, open, &mut || self.count())?;
        }
        while best < need
            && let Some(next) = self.pick_unclaimed(open)
        {
            let (Candidate { child, large, .. }, rest) = without(open, next);
            open = rest;
            // An earlier move's search, or another thread, may have passed through this one.
            best = best.max(match child.bounds(prover.proved(&child.board)).answer(need) {
                Some(bound) => bound,
                None => child.share(self.shared(&child.board, child.need(need), large)?),
            });
        }
        Ok(best)
    }

    /// The cheapest move. One that is likely to fail is left for later if another thread is at it,
    /// because the others will then be needed too.
    fn pick_unclaimed(&self, open: &[Candidate<B>]) -> Option<usize> {
        let claimed = |c: &Candidate<B>| {
            c.doubtful
                && self.crew.is_some_and(|crew| {
                    self.prover.key(&c.child.board).is_some_and(|key| crew.is_busy(key))
                })
        };
        (0..open.len()).min_by_key(|&i| (claimed(&open[i]), open[i].price))
    }

    fn small(&mut self, board: &B, need: i32) -> Result<i32, Halt> {
        self.count()?;
        let mut room = B::per_pit(Candidate::new(0, Child::blank(*board)));
        let mut endgames = B::per_pit((&0, Child::blank(())));
        let (room, endgames) = (room.as_mut(), endgames.as_mut());
        let (mut count, mut ended, mut best) = (0, 0, 0);
        for pit in board.moves() {
            let child = board.play(self.prover.rules, pit);
            if let Some(cell) = self.prover.endgame_cell(&child.board, child.stones) {
                prefetch(cell);
                endgames[ended] = (cell, child.with(()));
                ended += 1;
            } else {
                let known = child.bounds(self.scratch.get(&child.board, child.stones));
                if known.lower >= need {
                    return Ok(known.lower);
                }
                let failed = known.upper < need;
                best = best.max(known.upper * i32::from(failed));
                room[count] = Candidate::new(pit, child);
                count += usize::from(!failed);
            }
        }
        // The net runs while the endgame table's cells are on their way from memory.
        let mut open = &mut room[..count];
        order::by_policy(&self.prover, board, need, open);
        for (cell, child) in &endgames[..ended] {
            best = best.max(child.share(i32::from(**cell)));
        }
        while best < need
            && let Some(next) = (0..open.len()).min_by_key(|&i| open[i].price)
        {
            let (Candidate { child, .. }, rest) = without(open, next);
            open = rest;
            let need = child.need(need);
            let bound = self.small(&child.board, need)?;
            self.scratch.put(&child.board, Bounds::found(bound, need, child.stones));
            best = best.max(child.share(bound));
        }
        Ok(best)
    }

    #[inline(always)]
    fn count(&mut self) -> Result<(), Halt> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(B::POLL) { self.poll() } else { Ok(()) }
    }

    /// Looks at the budget, and at what other threads have proved.
    #[cold]
    fn poll(&self) -> Result<(), Halt> {
        if self.budget.spend(B::POLL).is_err() || self.crew.is_some_and(Crew::is_finished) {
            return Err(Halt::Stopped);
        }
        for (place, &(key, need)) in (0..).zip(&self.path) {
            if let Some(bound) = self.prover.table.get(key).answer(need) {
                return Err(Halt::Settled(place, bound as i16));
            }
        }
        if self.nodes > self.patience { Err(Halt::Overgrown) } else { Ok(()) }
    }
}

impl<B> Candidate<B> {
    #[inline(always)]
    pub(super) fn new(pit: usize, child: Child<B>) -> Candidate<B> {
        Candidate { child, price: 0, pit: pit as u8, large: false, doubtful: false }
    }
}

/// Takes one item out of a list whose order does not matter.
#[inline(always)]
fn without<T: Copy>(list: &mut [T], index: usize) -> (T, &mut [T]) {
    let (taken, last) = (list[index], list.len() - 1);
    list[index] = list[last];
    (taken, &mut list[..last])
}
