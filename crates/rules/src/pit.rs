use std::fmt::{self, Write};

use crate::{MAX_PITS, Side};

/// A pit, shown as its letter: `A`, `B`, … for South and `a`, `b`, … for North.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pit {
    side: Side,
    index: u8,
}

impl Pit {
    /// The pit of `side` at `index`, counted from 0 in sowing order.
    ///
    /// # Panics
    /// If `index` is [`MAX_PITS`] or more.
    pub const fn new(side: Side, index: usize) -> Pit {
        assert!(index < MAX_PITS);
        Pit { side, index: index as u8 }
    }

    /// The pit that a letter names, on a board wide enough to have it.
    pub fn from_letter(letter: char) -> Option<Pit> {
        let side = if letter.is_ascii_uppercase() { Side::South } else { Side::North };
        let index = (letter.to_ascii_lowercase() as usize).checked_sub('a' as usize)?;
        (index < MAX_PITS).then(|| Pit::new(side, index))
    }

    /// Its name: a capital letter for South, a small one for North.
    pub const fn letter(self) -> char {
        let first = match self.side {
            Side::South => b'A',
            Side::North => b'a',
        };
        (first + self.index) as char
    }

    /// The side that owns it.
    pub const fn side(self) -> Side {
        self.side
    }

    /// Its place in the row, from 0; the highest is beside the store.
    pub const fn index(self) -> usize {
        self.index as usize
    }
}

impl fmt::Display for Pit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.letter())
    }
}
