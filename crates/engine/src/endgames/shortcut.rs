//! Finds a board's children without playing its moves.
//!
//! Without avalanches, moves fall into a few *kinds* by what they do to the waiting row: add so
//! many stones to it, perhaps capture one pit. A child's rank is then a sum of two parts that can
//! be worked out row by row instead of board by board: one from the kind and the waiting row, the
//! other from the move and the size of the capture.

#![allow(unsafe_code)]

use std::{marker::PhantomData, ops::Range};

use super::build::{Layers, TILE};
use crate::board::{
    Board, Child, Packed,
    packed::{mover_rank, row_stones, waiter_rank},
};
use crate::memory::prefetch;

/// A waiting row that shows what a move does to any: its pits all differ, and none is empty.
const PROBE: u64 = 0x06_05_04_03_02_01;

/// A move of one of the mover's rows.
#[derive(Clone, Copy)]
struct Move {
    /// Where its kind starts in `sources`.
    sources: u32,
    /// Where it starts in `offsets`.
    offsets: u32,
    /// Which of the mover's rows it is for.
    mover: u32,
    /// The mover's share is `(cell ^ flip) + add`, which can both add and subtract.
    flip: u8,
    add: u8,
    captures: bool,
}

/// The part of a child that comes from a kind and a waiting row.
#[derive(Clone, Copy)]
struct Source {
    /// Into the child's layer.
    cells: *const u8,
    /// The stones in the pit that the kind captures, before the move.
    captured: u8,
}

/// The moves of consecutive rows.
#[derive(Default)]
struct Moves {
    list: Vec<Move>,
    /// Where each row's moves end.
    ends: Vec<u32>,
}

impl Moves {
    #[inline(always)]
    fn of(&self, rows: Range<usize>) -> &[Move] {
        let before = |row: usize| row.checked_sub(1).map_or(0, |last| self.ends[last] as usize);
        &self.list[before(rows.start)..before(rows.end)]
    }
}

/// The children of all boards with given numbers of stones in each row.
pub(super) struct Shortcut<'a> {
    /// Moves that always bank a stone.
    banking: Moves,
    /// Moves whose children may be in the new layer.
    quiet: Moves,
    /// For each move, and each number of stones that it may capture, its part of the rank.
    offsets: Vec<usize>,
    /// For each kind, each waiting row.
    sources: Vec<Source>,
    layers: PhantomData<Layers<'a>>,
}

// SAFETY: the pointers stand for shared borrows of the layers, which are `Sync`.
unsafe impl Send for Shortcut<'_> {}
// SAFETY: as above.
unsafe impl Sync for Shortcut<'_> {}

impl<'a> Shortcut<'a> {
    /// `None` under rules where a move can run on through the waiting row.
    pub(super) fn new(layers: Layers<'a>, movers: &[u64], waiters: &[u64]) -> Option<Shortcut<'a>> {
        let rules = layers.done.rules;
        if rules.relays() {
            return None;
        }
        let waiting = row_stones(waiters[0]) as u64;
        let (mut banking, mut quiet) = (Moves::default(), Moves::default());
        let (mut kinds, mut offsets, mut sources) = (Vec::new(), Vec::new(), Vec::new());
        for (mover, &mine) in (0..).zip(movers) {
            for pit in (Packed { mine, theirs: 0 }).moves() {
                let against = |theirs| Packed { mine, theirs }.sown(rules, pit);
                let probed = against(PROBE);
                let victim =
                    (0..Packed::WIDTH).find(|pit| probed.board.pit(Packed::WIDTH + pit) == 0);
                let kind = (probed.board.theirs, probed.gain);
                let index = kinds.iter().position(|&known| known == kind).unwrap_or_else(|| {
                    let captured =
                        |theirs: u64| victim.map_or(0, |pit| (theirs >> (8 * pit)) as u8);
                    sources.extend(
                        waiters
                            .iter()
                            .map(|&row| Source::new(layers, &against(row), captured(row))),
                    );
                    kinds.push(kind);
                    kinds.len() - 1
                });
                let (flip, add) = if probed.again {
                    (0, probed.gain as u8)
                } else {
                    (u8::MAX, layers.stones as u8 + 1)
                };
                let moves = if against(0).gain > 0 { &mut banking } else { &mut quiet };
                let (sources, captures) = ((index * waiters.len()) as u32, victim.is_some());
                moves.list.push(Move {
                    sources,
                    offsets: offsets.len() as u32,
                    mover,
                    flip,
                    add,
                    captures,
                });

                // Any waiting row will do that has the right stones in all, and in the pit captured.
                let (pit, most) = victim.map_or((0, 0), |pit| (pit, waiting));
                let example = |n: u64| {
                    (n << (8 * pit)) | ((waiting - n) << (8 * ((pit + 1) % Packed::WIDTH)))
                };
                offsets.extend((0..=most).map(|n| own_part(&against(example(n)))));
            }
            for moves in [&mut banking, &mut quiet] {
                moves.ends.push(moves.list.len() as u32);
            }
        }
        Some(Shortcut { banking, quiet, offsets, sources, layers: PhantomData })
    }

    /// Raises each of `best`, which are for `waiters`, to what the mover's banking moves get.
    pub(super) fn try_banking(&self, mover: usize, waiters: Range<usize>, best: &mut [u8; TILE]) {
        self.try_moves(self.banking.of(mover..mover + 1), waiters, best);
    }

    /// As [`Shortcut::try_banking`], for the other moves.
    pub(super) fn try_quiet(&self, mover: usize, waiters: Range<usize>, best: &mut [u8; TILE]) {
        self.try_moves(self.quiet.of(mover..mover + 1), waiters, best);
    }

    #[inline(always)]
    fn try_moves(&self, moves: &[Move], waiters: Range<usize>, best: &mut [u8; TILE]) {
        let mut cells = [0; TILE];
        for mv in moves {
            let sources = &self.sources[mv.sources as usize..][waiters.clone()];
            let offsets = &self.offsets[mv.offsets as usize..];
            let cells_and_sources = cells.iter_mut().zip(sources);
            if mv.captures {
                cells_and_sources.for_each(|(cell, source)| {
                    *cell = source.read(offsets[usize::from(source.captured)])
                });
            } else {
                let offset = offsets[0];
                cells_and_sources.for_each(|(cell, source)| *cell = source.read(offset));
            }
            best.iter_mut().zip(&cells).for_each(|(best, &cell)| *best = mv.share(cell).max(*best));
        }
    }

    /// As [`Shortcut::try_quiet`], for several movers against one waiter.
    pub(super) fn try_quiet_against(
        &self,
        waiter: usize,
        movers: Range<usize>,
        best: &mut [u8; TILE],
    ) {
        for mv in self.quiet.of(movers.clone()) {
            let source = self.sources[mv.sources as usize + waiter];
            let cell =
                source.read(self.offsets[mv.offsets as usize + usize::from(source.captured)]);
            let best = &mut best[mv.mover as usize % TILE];
            *best = mv.share(cell).max(*best);
        }
    }

    /// Starts to fetch the children of several movers against one waiter.
    pub(super) fn prefetch(&self, waiter: usize, movers: Range<usize>) {
        for mv in
            [&self.banking, &self.quiet].into_iter().flat_map(|moves| moves.of(movers.clone()))
        {
            let source = self.sources[mv.sources as usize + waiter];
            prefetch(
                source
                    .cells
                    .wrapping_add(self.offsets[mv.offsets as usize + usize::from(source.captured)]),
            );
        }
    }
}

impl Move {
    #[inline(always)]
    fn share(&self, cell: u8) -> u8 {
        (cell ^ self.flip).wrapping_add(self.add)
    }
}

impl Source {
    fn new(layers: Layers, child: &Child<Packed>, captured: u8) -> Source {
        let layer = layers.done.layer(child.stones as usize);
        let layer = layer.map_or(layers.new.as_ptr().cast::<u8>(), <[u8]>::as_ptr);
        Source { cells: layer.wrapping_add(waiter_part(child)), captured }
    }

    #[inline(always)]
    fn read(&self, offset: usize) -> u8 {
        // SAFETY: the two parts add up to the rank of a board in the layer, which is borrowed. No
        // thread writes that cell now: it was filled by this one, or in an earlier wave.
        unsafe { *self.cells.add(offset) }
    }
}

/// What the row of the one who moved gives to the rank of `child`.
#[inline(always)]
fn own_part(child: &Child<Packed>) -> usize {
    let Packed { mine, theirs } = child.board;
    (if child.again { mover_rank(mine) } else { waiter_rank(mine, row_stones(theirs)) }) as usize
}

/// What the other row gives.
#[inline(always)]
fn waiter_part(child: &Child<Packed>) -> usize {
    let Packed { mine, theirs } = child.board;
    (if child.again { waiter_rank(theirs, row_stones(mine)) } else { mover_rank(theirs) }) as usize
}
