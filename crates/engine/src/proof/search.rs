//! A depth-first, null-window search.
//!
//! It answers one question: is the mover's share at least `need`? A result of `need` or more is a
//! lower bound on the share, and any other is an upper bound. Its nodes are few and decide the size
//! of the whole, so they get the careful ordering, the shared table and the other threads. The many
//! small proofs below them are left to a [`Playout`] or, without nets, to a [`Plain`] search.

use super::{
    Prover,
    crew::Crew,
    order,
    plain::Plain,
    playout::{Goal, Playout},
    table::Key,
};
use crate::{
    Bounds,
    board::{Board, Child},
    budget::Budget,
};

/// Why a search was left unfinished.
#[derive(Clone, Copy)]
pub(super) enum Halt {
    /// The budget is spent, or another thread has the answer.
    Stopped,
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
    /// Whether the proof below is expected to be small, and its outcome clear.
    pub(super) small: bool,
    /// Whether the move is expected to fail.
    pub(super) doubtful: bool,
}

/// One thread's search.
pub(super) struct Search<'a, B> {
    prover: Prover<'a>,
    budget: &'a Budget<'a>,
    crew: Option<&'a Crew>,
    playout: Option<Playout<'a>>,
    plain: Plain<'a, B>,
    /// The nodes from the root to here that the crew knows of, with their needs.
    path: Vec<(Key, i32)>,
    nodes: u64,
    /// How many of them the budget has been told of.
    reported: u64,
}

impl<B: Board> Search<'_, B> {
    /// The bound for `board`, unless stopped.
    pub(super) fn run(
        prover: Prover,
        budget: &Budget,
        crew: Option<&Crew>,
        board: &B,
        need: i32,
    ) -> Option<i32> {
        let playout = prover.nets.map(|nets| Playout::new(prover, &nets.policy));
        let mut search = Search {
            prover,
            budget,
            crew,
            playout,
            plain: Plain::new(prover),
            path: Vec::new(),
            nodes: 0,
            reported: 0,
        };
        let bound = search.recorded(board, need, |search| search.shared(board, need));
        let _ = budget.spend(search.nodes - search.reported);
        bound.ok()
    }

    /// Keeps what `prove` finds in the table.
    #[inline(always)]
    fn recorded(
        &mut self,
        board: &B,
        need: i32,
        prove: impl FnOnce(&mut Self) -> Result<i32, Halt>,
    ) -> Result<i32, Halt> {
        let before = self.nodes;
        let bound = prove(self)?;
        if let Some(key) = self.prover.key(board) {
            let bounds = Bounds::found(bound, need, board.stones());
            self.prover.table.put(key, bounds, self.nodes - before);
        }
        Ok(bound)
    }

    /// Searches a board where the other threads can see it.
    fn shared(&mut self, board: &B, need: i32) -> Result<i32, Halt> {
        let Some((crew, key)) = self.crew.and_then(|crew| Some((crew, self.prover.key(board)?)))
        else {
            return self.search(board, need);
        };
        crew.enter(key);
        self.path.push((key, need));
        let result = self.search(board, need);
        self.path.pop();
        crew.leave(key);
        match result {
            Err(Halt::Settled(place, bound)) if usize::from(place) == self.path.len() => {
                Ok(bound.into())
            }
            other => other,
        }
    }

    /// Starts over with care if the cheap way fails.
    fn small(&mut self, board: &B, goal: Goal) -> Result<i32, Halt> {
        let (bound, nodes) = match self.playout.as_mut().zip(board.packed()) {
            Some((playout, board)) => playout.run(board, goal),
            None => self.plain.run(board, goal.need),
        };
        self.nodes += nodes;
        bound.map_or_else(|| self.shared(board, goal.need), Ok)
    }

    fn search(&mut self, board: &B, need: i32) -> Result<i32, Halt> {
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
        let known = |child: &Child<B>| child.bounds(prover.proved(&child.board)).answer(need);
        let mut best = 0;
        let mut open = &mut room.as_mut()[..count];
        for i in (0..count).rev() {
            if let Some(bound) = known(&open[i].child) {
                best = best.max(bound);
                open = without(open, i).1;
            }
        }
        if best < need {
            order::price(&prover, need, open, &mut || self.count())?;
        }
        while best < need
            && let Some(next) = self.pick_unclaimed(open)
        {
            let (Candidate { child, small, doubtful, .. }, rest) = without(open, next);
            open = rest;
            let (board, goal) = (&child.board, Goal { need, meets: !doubtful }.after(&child));
            // An earlier move's search, or another thread, may have passed through this one.
            best = best.max(match known(&child) {
                Some(bound) => bound,
                None => child.share(self.recorded(board, goal.need, |search| {
                    if small { search.small(board, goal) } else { search.shared(board, goal.need) }
                })?),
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

    #[inline(always)]
    fn count(&mut self) -> Result<(), Halt> {
        self.nodes += 1;
        if self.nodes - self.reported >= B::POLL { self.poll() } else { Ok(()) }
    }

    /// Looks at the budget, and at what other threads have proved.
    #[cold]
    fn poll(&mut self) -> Result<(), Halt> {
        let fresh = self.nodes - std::mem::replace(&mut self.reported, self.nodes);
        if self.budget.spend(fresh).is_err() || self.crew.is_some_and(Crew::is_finished) {
            return Err(Halt::Stopped);
        }
        for (place, &(key, need)) in (0..).zip(&self.path) {
            if let Some(bound) = self.prover.table.get(key).answer(need) {
                return Err(Halt::Settled(place, bound as i16));
            }
        }
        Ok(())
    }
}

impl<B> Candidate<B> {
    #[inline(always)]
    pub(super) fn new(pit: usize, child: Child<B>) -> Candidate<B> {
        Candidate { child, price: 0, pit: pit as u8, small: false, doubtful: false }
    }
}

/// Takes one item out of a list whose order does not matter.
#[inline(always)]
pub(super) fn without<T: Copy>(list: &mut [T], index: usize) -> (T, &mut [T]) {
    let (taken, last) = (list[index], list.len() - 1);
    list[index] = list[last];
    (taken, &mut list[..last])
}
