//! Endgame tables: a file for each rule set and number of stones.

use std::path::Path;

use mancala_engine::{Endgames, OutOfMemory};
use mancala_rules::Rules;

use super::{Home, WriteError, folder::Entry};

const FORMAT: u32 = 1;
/// Layers up to this one are quick to build, and are never stored.
const ALWAYS_BUILT: usize = 8;

/// Where a layer came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// A sound file.
    Loaded,
    /// It was computed, and is not stored yet.
    Built,
}

fn name(rules: Rules, stones: usize) -> String {
    format!("{rules}-{stones}.layer")
}

/// The entry for the layer of `stones`, if such a layer is ever stored.
fn entry(table: &Endgames, stones: usize) -> Option<Entry> {
    // A layer that this very program computed stands for its rules and its order of boards, so a
    // file from an engine that differs in either is refused even if nobody raised the format.
    let engine = crc32fast::hash(table.layer(ALWAYS_BUILT).filter(|_| stones > ALWAYS_BUILT)?);
    let rules = table.rules();
    let label = format!("mancala endgames {FORMAT} {rules} {stones} {engine:08x}");
    Some(Entry { name: name(rules, stones), label })
}

impl Home {
    /// Where the tables are stored.
    pub fn endgames_folder(&self) -> &Path {
        self.endgames.path()
    }

    /// The largest table that seems to be stored. Only loading it tells whether it is sound.
    pub fn stored_stones(&self, rules: Rules) -> usize {
        let stored = (ALWAYS_BUILT + 1..).take_while(|&n| self.endgames.has(&name(rules, n)));
        stored.last().unwrap_or(0)
    }

    /// Adds the next layer to `table`: from its file, or else built on the current rayon pool.
    pub fn add_layer(&self, table: &Endgames) -> Result<Origin, OutOfMemory> {
        if self.load_layer(table)? {
            return Ok(Origin::Loaded);
        }
        table.build(table.stones() + 1).map(|()| Origin::Built)
    }

    /// Adds the next layer to `table` if there is a sound file of it, and says whether it did.
    pub fn load_layer(&self, table: &Endgames) -> Result<bool, OutOfMemory> {
        let file = entry(table, table.stones() + 1).and_then(|entry| self.endgames.reader(&entry));
        let Some(mut file) = file else { return Ok(false) };
        table.load_next(|_, layer| file.fill(layer).is_some() && file.verify())
    }

    /// Stores a layer of `table`, unless it is too small to be worth a file.
    pub fn store_layer(&self, table: &Endgames, stones: usize) -> Result<(), WriteError> {
        match entry(table, stones).zip(table.layer(stones)) {
            Some((entry, layer)) => self.endgames.write(&entry, &[layer]),
            None => Ok(()),
        }
    }

    /// Refuses if the missing layers of a table cannot be stored.
    pub fn check_disk(&self, rules: Rules, stones: usize) -> Result<(), WriteError> {
        let missing = (ALWAYS_BUILT + 1..=stones).filter(|&n| !self.endgames.has(&name(rules, n)));
        match missing.map(|n| Endgames::bytes(n) - Endgames::bytes(n - 1)).sum() {
            0 => Ok(()),
            bytes => self.endgames.check_room(bytes),
        }
    }
}
