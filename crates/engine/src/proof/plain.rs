//! Small proofs where there is no net to pick a move, and so the search must backtrack.

use std::hint::select_unpredictable;

use super::{
    Prover, order,
    search::{Candidate, without},
};
use crate::{
    Bounds,
    board::{Board, Child},
};

/// The nodes after which a proof is not small after all.
const PATIENCE: u64 = 128;
/// The logarithm of the number of notes.
const NOTE_BITS: u32 = 12;

/// It holds its whole board, and so cannot be taken for another's.
#[derive(Clone, Copy)]
struct Note<B> {
    board: B,
    lower: i16,
    upper: i16,
}

/// One thread's plain searches.
pub(super) struct Plain<'a, B> {
    prover: Prover<'a>,
    /// The boards inside small proofs recur soon or never, so a table that stays in the processor's
    /// cache serves them better than the shared one.
    notes: Vec<Note<B>>,
    nodes: u64,
}

impl<'a, B: Board> Plain<'a, B> {
    pub(super) fn new(prover: Prover<'a>) -> Plain<'a, B> {
        Plain { prover, notes: Vec::new(), nodes: 0 }
    }

    /// A bound that settles `need`, unless the proof is not small, and the nodes spent.
    pub(super) fn run(&mut self, board: &B, need: i32) -> (Option<i32>, u64) {
        self.notes.resize(1 << NOTE_BITS, Note { board: *board, lower: 0, upper: i16::MAX });
        self.nodes = 0;
        (self.search(board, need), self.nodes)
    }

    fn search(&mut self, board: &B, need: i32) -> Option<i32> {
        self.nodes += 1;
        if self.nodes > PATIENCE {
            return None;
        }
        let mut room = B::per_pit(Candidate::new(0, Child::blank(*board)));
        let (mut count, mut best) = (0, 0);
        for pit in board.moves() {
            let child = board.play(self.prover.rules, pit);
            let ended = self.prover.endgame(&child.board).map(Bounds::exactly);
            let known = child.bounds(ended.unwrap_or_else(|| self.noted(&child)));
            if known.lower >= need {
                return Some(known.lower);
            }
            let failed = known.upper < need;
            best = best.max(known.upper * i32::from(failed));
            room.as_mut()[count] = Candidate::new(pit, child);
            count += usize::from(!failed);
        }
        let mut open = &mut room.as_mut()[..count];
        order::by_gain(&self.prover, open);
        while best < need
            && let Some(next) = (0..open.len()).min_by_key(|&i| open[i].price)
        {
            let (Candidate { child, .. }, rest) = without(open, next);
            open = rest;
            let need = child.need(need);
            let bound = self.search(&child.board, need)?;
            let Bounds { lower, upper } =
                self.noted(&child).meet(Bounds::found(bound, need, child.stones));
            self.notes[place(&child.board)] =
                Note { board: child.board, lower: lower as i16, upper: upper as i16 };
            best = best.max(child.share(bound));
        }
        Some(best)
    }

    #[inline(always)]
    fn noted(&self, Child { board, stones, .. }: &Child<B>) -> Bounds {
        let note = &self.notes[place(board)];
        let pick = |known: i16, or| select_unpredictable(note.board == *board, known.into(), or);
        Bounds { lower: pick(note.lower, 0), upper: pick(note.upper, *stones).min(*stones) }
    }
}

#[inline(always)]
fn place(board: &impl Board) -> usize {
    (board.hash() >> (64 - NOTE_BITS)) as usize
}
