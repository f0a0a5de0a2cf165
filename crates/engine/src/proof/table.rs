use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use mancala_rules::Rules;

use crate::{
    Bounds, OutOfMemory,
    board::{Board, rank},
    memory,
};

const KEY_BITS: u32 = 56;
/// The key bits that an entry leaves out, because its place in even the smallest table shows them.
const PLACE_BITS: u32 = 11;
const DATA_BITS: u32 = 19;
const BUCKET: usize = 4;
const MOST: i32 = rank::MAX_STONES as i32;

/// Names one board under one rule set, and no other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Key(pub(crate) u64);

impl Key {
    /// The key of a board, unless its number is too large.
    #[inline(always)]
    pub(crate) fn new(rules: Rules, board: &impl Board) -> Option<Key> {
        let fewer =
            rank::with_fewer((board.stones() as usize).min(rank::MAX_STONES), 2 * board.width());
        let number = fewer.saturating_add(board.rank());
        let key = number << 6 | (board.width() as u64 - 1) << 2 | rules as u64;
        // Both steps can be undone, so they spread the keys without ever joining two.
        let key = key.wrapping_mul(0x9e37_79b9_7f4a_7c15) & ((1 << KEY_BITS) - 1);
        (number >> (KEY_BITS - 6) == 0).then_some(Key(key ^ key >> (KEY_BITS / 2)))
    }

    #[inline(always)]
    fn tag(self) -> u64 {
        self.0 >> PLACE_BITS
    }
}

/// One word, so that it cannot tear. All zeros say nothing about any board.
///
/// ```text
/// bits  63-19             18-14              13-7                6-0
///       top of the key    log2 of the work   127 - upper bound   lower bound
/// ```
#[derive(Clone, Copy)]
struct Entry(u64);

impl Entry {
    #[inline(always)]
    fn new(key: Key, bounds: Bounds, work: u32) -> Entry {
        let data = work.min(31) << 14 | ((MOST - bounds.upper) as u32) << 7 | bounds.lower as u32;
        Entry(key.tag() << DATA_BITS | u64::from(data))
    }

    #[inline(always)]
    fn tag(self) -> u64 {
        self.0 >> DATA_BITS
    }

    #[inline(always)]
    fn work(self) -> u32 {
        (self.0 >> 14) as u32 & 31
    }

    #[inline(always)]
    fn bounds(self) -> Bounds {
        Bounds { lower: self.0 as i32 & MOST, upper: MOST - (self.0 as i32 >> 7 & MOST) }
    }
}

/// Something proved, in a form that can be stored and given back to a table of any size.
#[derive(Clone, Copy, Debug, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Fact {
    key: u64,
    entry: u64,
}

impl Fact {
    /// Changes whenever the meaning of a fact's bytes does.
    pub const VERSION: u32 = 1;
}

/// Proved bounds on shares, shared by all threads without locks. It forgets, and a race may lose
/// a write, but it never answers for one board with the bounds of another.
pub(crate) struct Table {
    words: Box<[AtomicU64]>,
    /// The first word that lets each bucket lie within one cache line.
    first: usize,
    mask: u64,
}

impl Table {
    /// A table of at most `bytes`, and at least 64 KiB.
    pub(crate) fn new(bytes: u64) -> Result<Table, OutOfMemory> {
        let buckets = 1 << (bytes / size_of::<[u64; BUCKET]>() as u64).max(1 << PLACE_BITS).ilog2();
        let words: Box<[AtomicU64]> = memory::zeroed((buckets + 1) * BUCKET as u64)?;
        let first = words.as_ptr().align_offset(size_of::<[u64; BUCKET]>()) % BUCKET;
        Ok(Table { words, first, mask: buckets - 1 })
    }

    pub(crate) fn bytes(&self) -> u64 {
        (self.mask + 1) * size_of::<[u64; BUCKET]>() as u64
    }

    #[inline(always)]
    fn bucket(&self, place: u64) -> &[AtomicU64] {
        &self.words[self.first + (place & self.mask) as usize * BUCKET..][..BUCKET]
    }

    #[inline(always)]
    pub(crate) fn prefetch(&self, key: Key) {
        memory::prefetch(&self.bucket(key.0)[0]);
    }

    /// What is known of a share: 0 to 127 if nothing is.
    #[inline(always)]
    pub(crate) fn get(&self, key: Key) -> Bounds {
        let entries = self.bucket(key.0).iter().map(|word| Entry(word.load(Relaxed)));
        let pick = |found, entry: Entry| {
            std::hint::select_unpredictable(entry.tag() == key.tag(), entry, found)
        };
        entries.fold(Entry(0), pick).bounds()
    }

    /// Adds bounds that took `nodes` to prove.
    #[inline(always)]
    pub(crate) fn put(&self, key: Key, bounds: Bounds, nodes: u64) {
        self.merge(key, bounds, nodes.max(1).ilog2() + 1);
    }

    /// Joins the key's own entry, or else replaces the one that was least work.
    #[inline(always)]
    fn merge(&self, key: Key, mut bounds: Bounds, mut work: u32) {
        let bucket = self.bucket(key.0);
        let mut victim = u32::MAX;
        for (slot, word) in (0..).zip(bucket) {
            let entry = Entry(word.load(Relaxed));
            if entry.tag() == key.tag() {
                (bounds, work) = (bounds.meet(entry.bounds()), work.max(entry.work()));
                victim = slot;
                break;
            }
            victim = victim.min(entry.work() * BUCKET as u32 + slot);
        }
        bucket[victim as usize % BUCKET].store(Entry::new(key, bounds, work).0, Relaxed);
    }

    /// All that took at least about `nodes` to prove.
    pub(crate) fn facts(&self, nodes: u64) -> impl Iterator<Item = Fact> {
        let least = nodes.max(1).ilog2() + 1;
        (0..=self.mask).flat_map(move |place| {
            let entries = self.bucket(place).iter().map(|word| Entry(word.load(Relaxed)));
            entries.filter(move |entry| entry.work() >= least).map(move |entry| Fact {
                key: entry.tag() << PLACE_BITS | place & ((1 << PLACE_BITS) - 1),
                entry: entry.0,
            })
        })
    }

    pub(crate) fn learn(&self, fact: Fact) {
        let entry = Entry(fact.entry);
        self.merge(Key(fact.key), entry.bounds(), entry.work());
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use mancala_rules::{Setup, Side};

    use super::*;
    use crate::board::{General, with_board};

    /// Every board of up to three pits a row with up to two stones a pit, and some of six.
    fn keys() -> Vec<Key> {
        let mut keys = Vec::new();
        for (rules, width) in
            Rules::ALL.into_iter().flat_map(|rules| [1, 2, 3, 6].map(|width| (rules, width)))
        {
            for code in (0..3_u32.pow(2 * width)).step_by(if width == 6 { 11 } else { 1 }) {
                let row = |first: u32| {
                    (first..first + width).map(|pit| (code / 3_u32.pow(pit) % 3) as u16).collect()
                };
                let setup = Setup {
                    rules,
                    rows: [row(0), row(width)],
                    stores: [0, 0],
                    turn: Some(Side::South),
                };
                let position = mancala_rules::Position::try_from(setup).unwrap();
                let key = with_board!(&position, board => Key::new(rules, &board));
                assert_eq!(key, Key::new(rules, &General(position)));
                keys.extend(key.filter(|_| position.turn().is_some()));
            }
        }
        keys
    }

    #[test]
    fn no_two_boards_share_a_key() {
        let keys = keys();
        assert!(keys.len() > 100_000);
        assert_eq!(keys.iter().map(|key| key.0).collect::<HashSet<_>>().len(), keys.len());
    }

    #[test]
    fn an_overfull_table_forgets_but_never_lies() {
        let (table, keys) = (Table::new(0).unwrap(), keys());
        let bounds = |i: usize| Bounds::exactly(i as i32 % 127);
        keys.iter().enumerate().for_each(|(i, &key)| table.put(key, bounds(i), i as u64 % 1000));
        let found = keys.iter().map(|&key| table.get(key)).enumerate();
        let kept: Vec<_> =
            found.filter(|(_, known)| *known != Bounds { lower: 0, upper: MOST }).collect();
        assert_eq!(kept.len() as u64, table.bytes() / 8);
        assert!(kept.into_iter().all(|(i, known)| known == bounds(i)));
    }
}
