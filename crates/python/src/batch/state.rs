//! One game of a batch: on the engine's packed board where that can hold it, which is several
//! times faster, and otherwise on the rules' own.

use mancala_engine::board::{Board, Packed};
use mancala_rules::{Pit, Position, Rules, Setup, Side};
use rand::{Rng, rngs::SmallRng};

/// The *seat* is the side to move, or South once the game is over.
pub trait State: Copy + Send + Sync + 'static {
    fn position(&self) -> Position;

    fn turn(&self) -> Option<Side>;

    /// South's.
    fn lead(&self) -> i16;

    /// The stones in the seat's pit at `index`, which must be on the board.
    fn stones(&self, index: usize) -> u16;

    /// Writes the seat's pits and store, and then the other side's.
    fn observe(&self, holes: &mut [i16]);

    /// Any legal action, all being as likely. It is 0 if the game is over.
    fn random_action(&self, random: &mut SmallRng) -> usize;

    /// Plays a legal action.
    fn sow(&mut self, action: usize);
}

impl State for Position {
    fn position(&self) -> Position {
        *self
    }

    fn turn(&self) -> Option<Side> {
        self.turn()
    }

    fn lead(&self) -> i16 {
        self.lead(Side::South) as i16
    }

    fn stones(&self, index: usize) -> u16 {
        self.row(seat(self))[index]
    }

    fn observe(&self, holes: &mut [i16]) {
        let half = |side| self.row(side).iter().copied().chain([self.store(side)]);
        let counts = half(seat(self)).chain(half(!seat(self)));
        holes.iter_mut().zip(counts).for_each(|(hole, count)| *hole = count as i16);
    }

    fn random_action(&self, random: &mut SmallRng) -> usize {
        let legal = self.legal_pits().count().max(1);
        self.legal_pits().nth(random.random_range(..legal)).map_or(0, Pit::index)
    }

    fn sow(&mut self, action: usize) {
        *self = self.play(Pit::new(seat(self), action)).expect("the action is legal");
    }
}

fn seat(state: &impl State) -> Side {
    state.turn().unwrap_or(Side::South)
}

const WIDTH: usize = Packed::WIDTH;
/// Any number of legal pits divides this.
const LOTS: usize = 60;

/// For each set of legal pits, as bits, the pit that each lot draws.
static DRAWN: [[u8; LOTS]; 1 << WIDTH] = {
    let mut drawn = [[0; LOTS]; 1 << WIDTH];
    let mut legal = 1;
    while legal < 1 << WIDTH {
        let (mut lot, mut pit) = (0, 0);
        while lot < LOTS {
            drawn[legal][lot] = pit;
            lot += legal >> pit & 1;
            pit = (pit + 1) % WIDTH as u8;
        }
        legal += 1;
    }
    drawn
};

#[derive(Clone, Copy)]
pub struct Fast {
    /// From the mover's seat.
    board: Packed,
    /// South's, then North's.
    stores: [u16; 2],
    /// Means nothing once the board is empty.
    mover: Side,
    rules: Rules,
}

impl Fast {
    pub fn new(position: &Position) -> Option<Fast> {
        Some(Fast {
            board: Packed::new(position)?,
            stores: Side::BOTH.map(|side| position.store(side)),
            mover: seat(position),
            rules: position.rules(),
        })
    }
}

impl State for Fast {
    fn position(&self) -> Position {
        let row = |side| {
            let first = if side == self.mover { 0 } else { WIDTH };
            (first..first + WIDTH).map(|pit| self.board.pit(pit).into()).collect()
        };
        let Fast { rules, stores, .. } = *self;
        let setup = Setup { rules, rows: Side::BOTH.map(row), stores, turn: self.turn() };
        setup.try_into().expect("legal moves led here")
    }

    #[inline]
    fn turn(&self) -> Option<Side> {
        (self.board != Packed::default()).then_some(self.mover)
    }

    fn lead(&self) -> i16 {
        self.stores[0] as i16 - self.stores[1] as i16
    }

    #[inline]
    fn stones(&self, index: usize) -> u16 {
        self.board.pit(index).into()
    }

    #[inline]
    fn observe(&self, holes: &mut [i16]) {
        let holes = &mut holes[..2 * (WIDTH + 1)];
        for pit in 0..2 * WIDTH {
            holes[pit + pit / WIDTH] = self.board.pit(pit).into();
        }
        holes[WIDTH] = self.stores[seat(self) as usize] as i16;
        holes[2 * WIDTH + 1] = self.stores[!seat(self) as usize] as i16;
    }

    #[inline]
    fn random_action(&self, random: &mut SmallRng) -> usize {
        let legal: usize = (0..WIDTH).map(|pit| usize::from(self.board.pit(pit) > 0) << pit).sum();
        DRAWN[legal][random.random_range(..LOTS)].into()
    }

    #[inline]
    fn sow(&mut self, action: usize) {
        let child = self.board.play(self.rules, action);
        // What neither the mover banked nor the pits still hold, the other side swept.
        let swept = self.board.stones() - child.gain - child.stones;
        self.stores[self.mover as usize] += child.gain as u16;
        self.stores[!self.mover as usize] += swept as u16;
        self.mover = std::hint::select_unpredictable(child.again, self.mover, !self.mover);
        self.board = child.board;
    }
}
