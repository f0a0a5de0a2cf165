//! Computes a layer, each board once and after all that it depends on.
//!
//! A move that banks a stone leads to an earlier layer. One that does not has stayed within the
//! mover's row, and lowered that row's rank. So two rows, with either to move, depend only on
//! pairs of rows with the same sums and a lower rank. The pairs are cut into tiles that fit the
//! cache, and the tiles of each anti-diagonal are independent.

use std::{
    ops::Range,
    sync::atomic::{AtomicU8, Ordering::Relaxed},
};

use rayon::prelude::*;

use super::{Endgames, shortcut::Shortcut};
use crate::{
    OutOfMemory,
    board::{Board, Packed, packed::waiter_rank, rank},
    memory,
};

/// The rows along each edge of a tile.
pub(super) const TILE: usize = 128;

/// The layer under construction and those before it.
#[derive(Clone, Copy)]
pub(super) struct Layers<'a> {
    pub(super) done: &'a Endgames,
    pub(super) new: &'a [AtomicU8],
    pub(super) stones: usize,
}

/// The boards of the new layer on which the mover has a given number of stones.
struct Class<'a> {
    layers: Layers<'a>,
    movers: &'a [u64],
    waiters: &'a [u64],
    /// For each waiting row, the rank of its first board. The others follow without gaps.
    starts: Vec<usize>,
    shortcut: Option<Shortcut<'a>>,
}

/// Says whether to give up.
pub(super) type Cancelled<'a> = &'a (dyn Fn() -> bool + Sync);

/// The layer for `stones` stones, unless it is cancelled.
pub(super) fn layer(
    done: &Endgames,
    stones: usize,
    cancelled: Cancelled,
) -> Result<Option<Box<[u8]>>, OutOfMemory> {
    let new: Box<[AtomicU8]> = memory::zeroed(rank::with_exactly(stones, 2 * Packed::WIDTH))?;
    let layers = Layers { done, new: &new, stones };
    let rows: Vec<Vec<u64>> = (0..=stones).map(rows).collect();
    // With a row empty the game is over: the mover gets everything, or the zero that is there.
    for &mine in &rows[stones] {
        new[Packed { mine, theirs: 0 }.rank() as usize].store(stones as u8, Relaxed);
    }
    let filled = (1..stones / 2 + 1).into_par_iter().with_max_len(1).try_for_each(|few| {
        let class = |own: usize| Class::new(layers, own, &rows[own], &rows[stones - own]);
        let (one, other) = rayon::join(|| class(few), || class(stones - few));
        fill(&one, &other, 2 * few == stones, cancelled)
    });
    Ok(filled.map(|()| new.into_iter().map(AtomicU8::into_inner).collect()))
}

/// Fills two classes that lead into each other, or a class that is its own `mirror`.
fn fill(one: &Class, other: &Class, mirror: bool, cancelled: Cancelled) -> Option<()> {
    let (height, width) = (one.movers.len(), other.movers.len());
    let span = |index: usize, len: usize| index * TILE..len.min((index + 1) * TILE);
    let (down, across) = (height.div_ceil(TILE), width.div_ceil(TILE));
    for wave in 0..down + across - 1 {
        // In a mirror class, the tiles above the diagonal are those below it.
        let first = if mirror { wave.div_ceil(2) } else { 0 }.max(wave.saturating_sub(across - 1));
        (first..down.min(wave + 1)).into_par_iter().try_for_each(|i| {
            let (rows, columns) = (span(i, height), span(wave - i, width));
            match one.shortcut.as_ref().zip(other.shortcut.as_ref()) {
                Some(shortcuts) if !(mirror && rows == columns) => {
                    fill_by_shortcut((one, other), shortcuts, rows, columns)
                }
                _ => fill_by_play(one, other, rows, columns, mirror),
            }
            (!cancelled()).then_some(())
        })?;
    }
    Some(())
}

/// Plays every move of a tile. This serves all rules, and is several times slower.
fn fill_by_play(
    one: &Class,
    other: &Class,
    rows: Range<usize>,
    columns: Range<usize>,
    mirror: bool,
) {
    for row in rows {
        // On the diagonal of a mirror class each pair comes once, and a row against itself last.
        let earlier = columns.start..if mirror { columns.end.min(row) } else { columns.end };
        earlier.clone().for_each(|column| one.play_out(row, column));
        earlier.for_each(|column| other.play_out(column, row));
        if mirror && columns.contains(&row) {
            one.play_out(row, row);
        }
    }
}

/// Moves that bank a stone depend on nothing in this layer, so they are tried for a whole line of
/// the tile at once, which is the fast way. So are the quiet moves in one of the two directions.
fn fill_by_shortcut(
    (one, other): (&Class, &Class),
    (ahead, back): (&Shortcut, &Shortcut),
    rows: Range<usize>,
    columns: Range<usize>,
) {
    // Neighbours have their children close together, so a sample fetches nearly all of them.
    let sample = |range: &Range<usize>| range.clone().step_by(32).chain([range.end - 1]);
    sample(&columns).for_each(|column| ahead.prefetch(column, rows.clone()));
    sample(&rows).for_each(|row| back.prefetch(row, columns.clone()));

    let mut banked = [[0; TILE]; TILE];
    for (column, best) in columns.clone().zip(&mut banked) {
        back.try_banking(column, rows.clone(), best);
    }
    for (i, row) in rows.enumerate() {
        let mut best = [0; TILE];
        ahead.try_banking(row, columns.clone(), &mut best);
        ahead.try_quiet(row, columns.clone(), &mut best);
        for (start, &share) in one.starts[columns.clone()].iter().zip(&best) {
            one.layers.new[start + row].store(share, Relaxed);
        }

        best.iter_mut().zip(&banked).for_each(|(best, banked)| *best = banked[i]);
        back.try_quiet_against(row, columns.clone(), &mut best);
        let cells = &other.layers.new[other.starts[row]..][columns.clone()];
        for (cell, &share) in cells.iter().zip(&best) {
            cell.store(share, Relaxed);
        }
    }
}

impl<'a> Class<'a> {
    fn new(layers: Layers<'a>, own: usize, movers: &'a [u64], waiters: &'a [u64]) -> Class<'a> {
        let starts = waiters.iter().map(|&row| waiter_rank(row, own as i32) as usize).collect();
        Class { layers, movers, waiters, starts, shortcut: Shortcut::new(layers, movers, waiters) }
    }

    #[inline(always)]
    fn play_out(&self, mover: usize, waiter: usize) {
        let Layers { done, new, .. } = self.layers;
        let board = Packed { mine: self.movers[mover], theirs: self.waiters[waiter] };
        let mut best = 0;
        for pit in board.moves() {
            let child = board.play(done.rules, pit);
            let rank = child.board.rank() as usize;
            let share = done
                .layer(child.stones as usize)
                .map_or_else(|| new[rank].load(Relaxed), |layer| layer[rank]);
            best = best.max(child.share(share.into()));
        }
        new[self.starts[waiter] + mover].store(best as u8, Relaxed);
    }
}

/// Every packed row with this many stones, by rank.
fn rows(stones: usize) -> Vec<u64> {
    fn fill(pit: usize, left: u64, row: u64, rows: &mut Vec<u64>) {
        match pit {
            0 => rows.push(row | left),
            _ => (0..=left).rev().for_each(|n| fill(pit - 1, left - n, row | n << (8 * pit), rows)),
        }
    }
    let mut rows = Vec::new();
    fill(Packed::WIDTH - 1, stones as u64, 0, &mut rows);
    rows
}
