//! The exact shares of the opening positions that are slowest to prove.

use mancala_rules::Position;

use crate::{board::with_board, proof::Key};

/// The book that comes with the engine, from `cargo xtask book`.
pub static SHIPPED_BOOK: &[u8] = include_bytes!("../book.bin");

/// Little-endian words in ascending order, each a board's [`Key`] above a byte with its share.
#[derive(Clone, Copy, Default)]
pub(crate) struct Book<'a>(&'a [[u8; 8]]);

impl Book<'_> {
    pub(crate) fn new(bytes: &[u8]) -> Book<'_> {
        Book(bytes.as_chunks().0)
    }

    pub(crate) fn share(&self, key: Key) -> Option<i32> {
        let found =
            self.0.binary_search_by_key(&key.0, |&word| u64::from_le_bytes(word) >> 8).ok()?;
        Some(self.0[found][0].into())
    }
}

/// The bytes of a book with all that is in `old`, and these positions with their exact values.
pub fn encode_book(old: &[u8], values: impl IntoIterator<Item = (Position, i32)>) -> Vec<u8> {
    let word = |(position, value): (Position, i32)| {
        let share = (value - position.lead(position.turn()?) + i32::from(position.in_play())) / 2;
        let key = with_board!(&position, b => Key::new(position.rules(), &b))?;
        Some(key.0 << 8 | share as u64)
    };
    let mut words: Vec<u64> = values.into_iter().filter_map(word).collect();
    words.extend(old.as_chunks().0.iter().map(|&word| u64::from_le_bytes(word)));
    words.sort_unstable();
    words.dedup();
    words.into_iter().flat_map(u64::to_le_bytes).collect()
}
