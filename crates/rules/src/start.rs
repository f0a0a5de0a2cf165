use crate::{Position, Rules, SetupError};

/// How a game begins. The default is the standard game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Start {
    /// The rule set. It replaces that of a given position.
    pub rules: Rules,
    /// Where the stones lie.
    pub layout: Layout,
    /// Whether the second player may swap sides after the first turn.
    pub pie: bool,
}

/// Where the stones lie at the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// Both rows alike, the stores empty and South to move.
    Dealt {
        /// The pits in a row.
        pits: usize,
        /// The stones in a pit; on a random board, on average.
        stones: u16,
        /// The seed of a random board, or `None` for the even one.
        random: Option<u64>,
    },
    /// Any position.
    Given(Position),
}

impl Layout {
    /// The pits in a standard row.
    pub const PITS: usize = 6;
    /// The stones in a standard pit.
    pub const STONES: u16 = 4;
}

impl Default for Layout {
    fn default() -> Layout {
        Layout::Dealt { pits: Layout::PITS, stones: Layout::STONES, random: None }
    }
}

impl From<Position> for Start {
    fn from(position: Position) -> Start {
        Start { rules: position.rules(), layout: Layout::Given(position), pie: false }
    }
}

impl Start {
    /// The position before the first move.
    pub fn position(&self) -> Result<Position, SetupError> {
        match self.layout {
            Layout::Given(position) => Ok(Position { rules: self.rules, ..position }),
            Layout::Dealt { stones: 0, .. } => Err(SetupError::NoStones),
            Layout::Dealt { pits, stones, random } => {
                let mut position = Position::start(self.rules, pits, stones)?;
                if let Some(seed) = random {
                    let row = random_row(pits, stones, seed);
                    position.rows.iter_mut().for_each(|side| side[..pits].copy_from_slice(&row));
                }
                Ok(position)
            }
        }
    }
}

/// An uneven row with as many stones as the even one, and at least one in each pit unless the
/// even one has no more than that.
///
/// Records name a random board by its seed alone, so this must never change. That is why the
/// generator (SplitMix64) is spelt out: libraries do not promise the same draws for ever.
fn random_row(pits: usize, stones: u16, seed: u64) -> Vec<u16> {
    let mut state = seed;
    let mut draw = || {
        state = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let z = (state ^ (state >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((z ^ (z >> 31)) % pits as u64) as usize
    };
    let least = u16::from(stones > 1);
    loop {
        let mut row = vec![least; pits];
        for _ in 0..pits * usize::from(stones - least) {
            row[draw()] += 1;
        }
        if pits == 1 || row.iter().any(|&count| count != stones) {
            return row;
        }
    }
}
