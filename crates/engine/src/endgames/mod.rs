//! The exact share of every six-pit board with few stones.

mod build;
mod shortcut;

use std::sync::OnceLock;

use mancala_rules::Rules;

use crate::{
    OutOfMemory,
    board::{Board, Packed, rank},
    memory,
};

/// The endgame table of one rule set. It has a layer for each number of stones in the pits: a byte
/// a board, by rank. Layers are added in order, and may be added while searches run.
pub struct Endgames {
    rules: Rules,
    layers: [OnceLock<Box<[u8]>>; Endgames::MAX_STONES + 1],
}

impl Endgames {
    /// The most stones that a table can cover. Memory runs out long before.
    pub const MAX_STONES: usize = 48;

    /// A table that covers only the empty board.
    pub fn new(rules: Rules) -> Endgames {
        let layers = std::array::from_fn(|_| OnceLock::new());
        layers[0].get_or_init(|| Box::from([0]));
        Endgames { rules, layers }
    }

    /// The size of the table for up to `stones` stones, which is also its number of boards.
    pub fn bytes(stones: usize) -> u64 {
        rank::with_fewer(stones + 1, 2 * Packed::WIDTH)
    }

    /// The rule set.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The most stones covered so far.
    pub fn stones(&self) -> usize {
        self.layers.iter().take_while(|layer| layer.get().is_some()).count() - 1
    }

    /// The layer for just `stones` stones, if it is there.
    #[inline(always)]
    pub fn layer(&self, stones: usize) -> Option<&[u8]> {
        self.layers.get(stones)?.get().map(|layer| &**layer)
    }

    /// The mover's share of `board`, if the table covers it.
    #[doc(hidden)]
    pub fn share(&self, board: &Packed) -> Option<i32> {
        Some(self.layer(board.stones() as usize)?[board.rank() as usize].into())
    }

    /// Computes the layers up to `stones`, on the current rayon pool.
    pub fn build(&self, stones: usize) -> Result<(), OutOfMemory> {
        self.build_unless(stones, &|| false).map(drop)
    }

    /// As [`Endgames::build`], but drops the layer under way once `cancelled` says so. It is asked
    /// thousands of times a second. Returns whether the table is complete.
    pub fn build_unless(
        &self,
        stones: usize,
        cancelled: &(dyn Fn() -> bool + Sync),
    ) -> Result<bool, OutOfMemory> {
        for stones in self.stones() + 1..=stones.min(Endgames::MAX_STONES) {
            let Some(layer) = build::layer(self, stones, cancelled)? else { return Ok(false) };
            self.layers[stones].get_or_init(|| layer);
        }
        Ok(true)
    }

    /// Adds the next layer from a copy that the host kept, and says whether it did. `read` fills
    /// the layer with that many stones, and says whether it can vouch for every byte.
    pub fn load_next(
        &self,
        read: impl FnOnce(usize, &mut [u8]) -> bool,
    ) -> Result<bool, OutOfMemory> {
        let stones = self.stones() + 1;
        let Some(slot) = self.layers.get(stones) else { return Ok(false) };
        let mut layer = memory::zeroed(rank::with_exactly(stones, 2 * Packed::WIDTH))?;
        let whole = read(stones, &mut layer);
        if whole {
            slot.get_or_init(|| layer);
        }
        Ok(whole)
    }
}
