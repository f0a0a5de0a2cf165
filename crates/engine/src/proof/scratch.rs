use crate::{Bounds, board::Board};

#[derive(Clone, Copy)]
struct Note<B> {
    board: B,
    lower: i16,
    upper: i16,
}

/// One thread's notes on the boards inside small proofs. Those boards recur soon or never, so a
/// table that stays in the processor's cache serves them better than the shared one. A note holds
/// its whole board, and so cannot be taken for another's.
pub(super) struct Scratch<B> {
    notes: Box<[Note<B>]>,
    shift: u32,
}

impl<B: Board> Scratch<B> {
    /// Room for 2 to the power `bits` notes. They begin as an empty one about `board`.
    pub(super) fn new(board: B, bits: u32) -> Scratch<B> {
        Scratch {
            notes: vec![Note { board, lower: 0, upper: i16::MAX }; 1 << bits].into(),
            shift: 64 - bits,
        }
    }

    #[inline(always)]
    fn place(&self, board: &B) -> usize {
        (board.hash() >> self.shift) as usize
    }

    #[inline(always)]
    pub(super) fn get(&self, board: &B, stones: i32) -> Bounds {
        let note = &self.notes[self.place(board)];
        let pick = |known: i16, unknown| {
            std::hint::select_unpredictable(note.board == *board, known.into(), unknown)
        };
        Bounds { lower: pick(note.lower, 0), upper: pick(note.upper, stones).min(stones) }
    }

    #[inline(always)]
    pub(super) fn put(&mut self, board: &B, bounds: Bounds) {
        let Bounds { lower, upper } = self.get(board, bounds.upper).meet(bounds);
        self.notes[self.place(board)] =
            Note { board: *board, lower: lower as i16, upper: upper as i16 };
    }
}
