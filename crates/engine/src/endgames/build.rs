use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use rayon::prelude::*;

use super::Endgames;
use crate::{
    OutOfMemory,
    board::{Board, Packed, rank},
    memory,
};

const TILE: usize = 256;

pub(super) fn layer(table: &Endgames, stones: usize) -> Result<Box<[u8]>, OutOfMemory> {
    let layer: Box<[AtomicU8]> = memory::zeroed(rank::with_exactly(stones, 12))?;
    let rows: Vec<Vec<u64>> = (0..=stones).map(rows).collect();
    for &row in &rows[stones] {
        layer[Packed { mine: row, theirs: 0 }.rank() as usize].store(stones as u8, Relaxed);
    }
    let mut layers: Vec<&[u8]> = (0..stones).map(|n| table.layer(n).unwrap()).collect();
    layers.push(&[]);
    let solve = |board: Packed| {
        let mut best = 0;
        for pit in board.moves() {
            let child = board.play(table.rules, pit);
            let rank = child.board.rank() as usize;
            let share = if child.stones as usize == stones {
                layer[rank].load(Relaxed)
            } else {
                layers[child.stones as usize][rank]
            };
            best = best.max(child.share(share.into()));
        }
        layer[board.rank() as usize].store(best as u8, Relaxed);
    };
    let mut tiles = Vec::new();
    for few in 1..=stones / 2 {
        for (i, a) in rows[few].chunks(TILE).enumerate() {
            for (j, b) in rows[stones - few].chunks(TILE).enumerate() {
                tiles.push((i + j, a, b));
            }
        }
    }
    tiles.sort_by_key(|t| t.0);
    for wave in tiles.chunk_by(|a, b| a.0 == b.0) {
        wave.par_iter().for_each(|&(_, a, b)| {
            for &a in a {
                b.iter().for_each(|&b| solve(Packed { mine: a, theirs: b }));
                b.iter().for_each(|&b| solve(Packed { mine: b, theirs: a }));
            }
        });
    }
    Ok(layer.into_iter().map(AtomicU8::into_inner).collect())
}

fn rows(stones: usize) -> Vec<u64> {
    fn fill(pit: usize, left: u64, row: u64, out: &mut Vec<u64>) {
        if pit == 0 {
            return out.push(row | left);
        }
        for n in (0..=left).rev() {
            fill(pit - 1, left - n, row | n << (8 * pit), out);
        }
    }
    let mut out = Vec::new();
    fill(5, stones as u64, 0, &mut out);
    out
}
