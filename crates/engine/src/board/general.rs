use mancala_rules::{MAX_PITS, Pit, Position, Rules, Side};

use super::{Board, Child, Packed, Pits, mix, rank};

/// Any board, moved by the rules themselves: for other widths, and piles too large to pack.
#[derive(Clone, Copy, Debug)]
pub(crate) struct General(pub(crate) Position);

impl General {
    fn mover(&self) -> Side {
        self.0.turn().unwrap_or(Side::South)
    }

    /// The mover's row, and the other.
    fn rows(&self) -> (&[u16], &[u16]) {
        (self.0.row(self.mover()), self.0.row(!self.mover()))
    }
}

/// Boards are equal whatever their stores, and whichever side has the mover's seat.
impl PartialEq for General {
    fn eq(&self, other: &General) -> bool {
        self.rows() == other.rows()
    }
}

impl Eq for General {}

impl Board for General {
    type PerPit<T: Copy> = [T; MAX_PITS];

    const POLL: u64 = 8;

    fn per_pit<T: Copy>(value: T) -> [T; MAX_PITS] {
        [value; MAX_PITS]
    }

    fn width(&self) -> usize {
        self.0.width()
    }

    fn stones(&self) -> i32 {
        self.0.in_play().into()
    }

    fn own_stones(&self) -> i32 {
        self.0.row(self.mover()).iter().sum::<u16>().into()
    }

    fn moves(&self) -> Pits {
        let row = self.0.row(self.mover());
        Pits(row.iter().rev().fold(0, |set, &stones| set << 1 | u32::from(stones > 0)))
    }

    fn play(&self, _: Rules, pit: usize) -> Child<General> {
        let mover = self.mover();
        let next = self.0.play(Pit::new(mover, pit)).expect("the pit holds stones");
        Child {
            board: General(next),
            gain: (next.store(mover) - self.0.store(mover)).into(),
            stones: next.in_play().into(),
            again: next.turn() == Some(mover),
        }
    }

    fn rank(&self) -> u64 {
        if usize::from(self.0.in_play()) > rank::MAX_STONES {
            return u64::MAX;
        }
        let (mine, theirs) = self.rows();
        let mut sum = 0;
        let pits = mine.iter().chain(&theirs[..theirs.len() - 1]);
        pits.zip(&rank::TERMS).fold(0, |rank: u64, (&stones, terms)| {
            sum += usize::from(stones);
            rank.saturating_add(terms[sum])
        })
    }

    fn hash(&self) -> u64 {
        let (mine, theirs) = self.rows();
        mine.iter().chain(theirs).fold(0, |hash, &stones| mix(hash ^ u64::from(stones)))
    }

    fn packed(&self) -> Option<Packed> {
        Packed::new(&self.0)
    }
}
