use std::fmt;

use crate::{Layout, Pit, Rules, Side};

/// The most pits in a row.
pub const MAX_PITS: usize = 16;
/// The most stones in a game, the stores included.
pub const MAX_STONES: u16 = 1000;

/// A board as somebody describes it, not yet checked. Arrays are South's, then North's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// The rule set.
    pub rules: Rules,
    /// The stones in each pit, in sowing order.
    pub rows: [Vec<u16>; 2],
    /// The stones in each store.
    pub stores: [u16; 2],
    /// The side to move, or `None` if the game is over.
    pub turn: Option<Side>,
}

/// Why a [`Setup`] is not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    /// The rows differ in length.
    #[error("South has {0} pits and North has {1}; the rows must be equally long")]
    UnequalRows(usize, usize),
    /// The rows are empty or too long.
    #[error("a row has 1 to {MAX_PITS} pits, not {0}")]
    Width(usize),
    /// There are too many stones.
    #[error("a game has at most {MAX_STONES} stones, not {0}")]
    TooManyStones(u32),
    /// A start has no stones.
    #[error("a game starts with at least one stone in a pit")]
    NoStones,
    /// The game is marked as over, though it can go on.
    #[error("the game is marked as over, but both rows still hold stones")]
    NotOver,
}

/// A legal position. Either both rows hold stones and a side is to move, or the game is over and
/// the rows are swept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) rules: Rules,
    pub(crate) width: u8,
    pub(crate) rows: [[u16; MAX_PITS]; 2],
    pub(crate) stores: [u16; 2],
    pub(crate) turn: Option<Side>,
}

impl Default for Position {
    /// The start of the standard game.
    fn default() -> Position {
        Position::start(Rules::default(), Layout::PITS, Layout::STONES).expect("it is legal")
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self}, {})", self.rules)
    }
}

impl TryFrom<Setup> for Position {
    type Error = SetupError;

    /// Checks a setup. One with an empty row is swept.
    fn try_from(setup: Setup) -> Result<Position, SetupError> {
        let [south, north] = &setup.rows;
        let width = south.len();
        if width != north.len() {
            return Err(SetupError::UnequalRows(width, north.len()));
        }
        if !(1..=MAX_PITS).contains(&width) {
            return Err(SetupError::Width(width));
        }
        let stones = south.iter().chain(north).chain(&setup.stores).map(|&n| u32::from(n)).sum();
        if stones > u32::from(MAX_STONES) {
            return Err(SetupError::TooManyStones(stones));
        }
        let mut rows = [[0; MAX_PITS]; 2];
        rows[0][..width].copy_from_slice(south);
        rows[1][..width].copy_from_slice(north);
        let Setup { rules, stores, turn, .. } = setup;
        let mut position = Position { rules, width: width as u8, rows, stores, turn };
        if !position.sweep_if_over(&mut |_| {}) && turn.is_none() {
            return Err(SetupError::NotOver);
        }
        Ok(position)
    }
}

impl Position {
    /// The even start: `pits` pits a side with `stones` in each, South to move.
    pub fn start(rules: Rules, pits: usize, stones: u16) -> Result<Position, SetupError> {
        if pits > MAX_PITS {
            return Err(SetupError::Width(pits));
        }
        let rows = [vec![stones; pits], vec![stones; pits]];
        Setup { rules, rows, stores: [0, 0], turn: Some(Side::South) }.try_into()
    }

    /// The rule set in force.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The number of pits in a row.
    pub fn width(&self) -> usize {
        usize::from(self.width)
    }

    /// The side to move, or `None` if the game is over.
    pub fn turn(&self) -> Option<Side> {
        self.turn
    }

    /// The stones in a side's pits, in sowing order.
    pub fn row(&self, side: Side) -> &[u16] {
        &self.rows[side as usize][..self.width()]
    }

    /// The stones in a pit; none if the board is too narrow to have it.
    pub fn stones(&self, pit: Pit) -> u16 {
        self.rows[pit.side() as usize][pit.index()]
    }

    /// The stones in a side's store.
    pub fn store(&self, side: Side) -> u16 {
        self.stores[side as usize]
    }

    /// How many more stones `side` has banked than the other.
    pub fn lead(&self, side: Side) -> i32 {
        i32::from(self.store(side)) - i32::from(self.store(!side))
    }

    /// The stones in the pits of both rows.
    pub fn in_play(&self) -> u16 {
        self.rows.as_flattened().iter().sum()
    }

    /// All the stones of the game, the stores included.
    pub fn total(&self) -> u16 {
        self.in_play() + self.stores[0] + self.stores[1]
    }

    /// The pit that faces `pit`, which must be on this board.
    pub fn across(&self, pit: Pit) -> Pit {
        Pit::new(!pit.side(), self.width() - 1 - pit.index())
    }

    /// The pits that the side to move may sow, in order.
    pub fn legal_pits(&self) -> impl Iterator<Item = Pit> + use<> {
        let position = *self;
        let row = move |side| (0..position.width()).map(move |index| Pit::new(side, index));
        self.turn.into_iter().flat_map(row).filter(move |&pit| position.stones(pit) > 0)
    }
}
