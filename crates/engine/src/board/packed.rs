use std::{array, hint::select_unpredictable, sync::LazyLock};

use mancala_rules::{Hole, Pit, Position, Rules, Side};

use super::{Board, Child, Pits, mix, rank};

const WIDTH: usize = Packed::WIDTH;
/// A one in each pit of a row. Multiplying by it gives a row's running totals.
const ONES: u64 = 0x0101_0101_0101;
/// The shift of a row's last pit.
const LAST: u32 = 40;

/// A six-pit board of up to 127 stones, one word a row and one byte a pit:
///
/// ```text
/// bits  63-48  47-40  39-32  31-24  23-16  15-8  7-0
///       zero   pit F  pit E  pit D  pit C  pit B pit A
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Packed {
    pub(crate) mine: u64,
    pub(crate) theirs: u64,
}

/// What lifting one pit and sowing its stones adds to each row.
#[derive(Clone, Copy)]
struct Sowing {
    /// These wrap around, so as to empty the pit as well.
    mine: u64,
    theirs: u64,
    banked: u8,
    /// Where the last stone falls: the mover's pits, then the other's, then [`STORE`].
    last: u8,
}

const STORE: u8 = 2 * WIDTH as u8;

/// Each sowing, by its number of stones and its pit (an avalanche also lifts the other's pits).
static SOWINGS: LazyLock<[[Sowing; 2 * WIDTH]; rank::MAX_STONES + 1]> = LazyLock::new(|| {
    let board = Position::start(Rules::Kalah, WIDTH, 1).expect("a standard width");
    array::from_fn(|stones| {
        array::from_fn(|from| {
            let (mut rows, mut banked, mut last) = ([0_u64; 2], 0, from as u8);
            rows[from / WIDTH] = (stones as u64).wrapping_neg() << (8 * (from % WIDTH));
            let mut hole = Hole::Pit(Pit::new(Side::BOTH[from / WIDTH], from % WIDTH));
            for _ in 0..stones {
                hole = board.hole_after(hole, Side::South);
                if let Hole::Pit(pit) = hole {
                    let row = pit.side() as usize;
                    rows[row] = rows[row].wrapping_add(1 << (8 * pit.index()));
                    last = (row * WIDTH + pit.index()) as u8;
                } else {
                    banked += 1;
                    last = STORE;
                }
            }
            Sowing { mine: rows[0], theirs: rows[1], banked, last }
        })
    })
});

/// The stones in a packed row.
#[inline(always)]
pub(crate) fn row_stones(row: u64) -> i32 {
    i32::from((row.wrapping_mul(ONES) >> LAST) as u8)
}

/// The part of a board's rank that the mover's row gives: its place among rows with as many stones.
#[inline(always)]
pub(crate) fn mover_rank(row: u64) -> u64 {
    let sums = row.wrapping_mul(ONES).to_le_bytes();
    (0..WIDTH - 1).map(|i| rank::TERMS[i][usize::from(sums[i])]).sum()
}

/// The rest of the rank, which of the mover's row needs only the stones.
#[inline(always)]
pub(crate) fn waiter_rank(row: u64, mover_stones: i32) -> u64 {
    let sums = (row << 8 | mover_stones as u64).wrapping_mul(ONES).to_le_bytes();
    (0..WIDTH).map(|i| rank::TERMS[WIDTH - 1 + i][usize::from(sums[i])]).sum()
}

impl Packed {
    /// The pits in a row.
    pub const WIDTH: usize = 6;

    /// `position` from the mover's seat, if it fits.
    pub fn new(position: &Position) -> Option<Packed> {
        let mover = position.turn().unwrap_or(Side::South);
        let pack =
            |side| position.row(side).iter().rev().fold(0, |row, &n| row << 8 | u64::from(n));
        let fits = position.width() == WIDTH && usize::from(position.in_play()) <= rank::MAX_STONES;
        fits.then(|| Packed { mine: pack(mover), theirs: pack(!mover) })
    }

    /// The stones in a pit: the mover's are 0 to 5, the other's 6 to 11.
    #[inline(always)]
    pub fn pit(&self, pit: usize) -> u8 {
        let (row, index) = if pit < WIDTH { (self.mine, pit) } else { (self.theirs, pit - WIDTH) };
        (row >> (8 * index)) as u8
    }

    /// The rows after a move, still from the mover's seat and not yet swept.
    #[inline(always)]
    pub(crate) fn sown(&self, rules: Rules, pit: usize) -> Child<Packed> {
        let (mut board, mut gain) = (*self, 0);
        let mut last = board.sow(pit.min(WIDTH - 1), &mut gain);
        while rules.relays() && last != STORE && board.pit(last.into()) > 1 {
            last = board.sow(last.into(), &mut gain);
        }
        board.capture(rules, last, &mut gain);
        Child { board, gain, stones: self.stones() - gain, again: last == STORE }
    }

    #[inline(always)]
    fn sow(&mut self, pit: usize, gain: &mut i32) -> u8 {
        let sowing = SOWINGS[usize::from(self.pit(pit)) & rank::MAX_STONES][pit];
        self.mine = self.mine.wrapping_add(sowing.mine);
        self.theirs = self.theirs.wrapping_add(sowing.theirs);
        *gain += i32::from(sowing.banked);
        sowing.last
    }

    /// Captures if the last stone, which fell in `last`, does. No branch could be predicted here.
    #[inline(always)]
    fn capture(&mut self, rules: Rules, last: u8, gain: &mut i32) {
        let own = usize::from(last) < WIDTH;
        let shift = 8 * u32::from(select_unpredictable(own, last, 0));
        let across = (self.theirs >> (LAST - shift)) as u8;
        let captures = own & ((self.mine >> shift) as u8 == 1) & rules.captures(across.into());
        let (stone, pile) = (u64::from(captures), u64::from(across) * u64::from(captures));
        self.mine -= stone << shift;
        self.theirs -= pile << (LAST - shift);
        *gain += (stone + pile) as i32;
    }
}

impl Board for Packed {
    type PerPit<T: Copy> = [T; WIDTH];

    const POLL: u64 = 128;

    #[inline(always)]
    fn per_pit<T: Copy>(value: T) -> [T; WIDTH] {
        [value; WIDTH]
    }

    #[inline(always)]
    fn width(&self) -> usize {
        WIDTH
    }

    #[inline(always)]
    fn stones(&self) -> i32 {
        row_stones(self.mine + self.theirs)
    }

    #[inline(always)]
    fn own_stones(&self) -> i32 {
        row_stones(self.mine)
    }

    #[inline(always)]
    fn moves(&self) -> Pits {
        // Adding 127 sets the top bit of each pit with stones; the product gathers those bits.
        let occupied = ((self.mine + 0x7f * ONES) >> 7) & ONES;
        Pits((occupied.wrapping_mul(0x0102_0408_1020_4080) >> 56) as u32)
    }

    #[inline(always)]
    fn play(&self, rules: Rules, pit: usize) -> Child<Packed> {
        let Child { board: Packed { mine, theirs }, gain, stones, again } = self.sown(rules, pit);
        if mine == 0 || theirs == 0 {
            return Child {
                board: Packed::default(),
                gain: gain + row_stones(mine),
                stones: 0,
                again: false,
            };
        }
        let board = Packed {
            mine: select_unpredictable(again, mine, theirs),
            theirs: select_unpredictable(again, theirs, mine),
        };
        Child { board, gain, stones, again }
    }

    #[inline(always)]
    fn rank(&self) -> u64 {
        mover_rank(self.mine) + waiter_rank(self.theirs, row_stones(self.mine))
    }

    #[inline(always)]
    fn hash(&self) -> u64 {
        mix(self.mine.wrapping_mul(0xd6e8_feb8_6659_fd93).wrapping_add(self.theirs))
    }

    #[inline(always)]
    fn packed(&self) -> Option<Packed> {
        Some(*self)
    }
}
