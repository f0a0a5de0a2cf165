//! One six-pit game with captures, in bytes, and played without a branch. That is slow for one game,
//! but lets the compiler play a whole [block](super::blocks) of them with each vector instruction.
//! The tests keep it in step with the rules crate.

use mancala_rules::{Layout, Position, Rules, Setup, Side};

use super::games::{holes, seat};

pub const PITS: usize = Layout::PITS;
/// The seat's pits and store, and then the other side's.
pub const HOLES: usize = 2 * HALF;
const HALF: usize = PITS + 1;
/// The holes that a sowing passes: all but the last.
const LAP: u8 = HOLES as u8 - 1;

/// The default is a game that is over.
#[derive(Clone, Copy, Default)]
pub struct Lane {
    pub holes: [u8; HOLES],
    /// Whether the seat is North.
    pub north: bool,
}

#[inline(always)]
fn only(condition: bool, stones: u8) -> u8 {
    if condition { stones } else { 0 }
}

impl Lane {
    /// `position`, if a lane can hold it and play it.
    pub fn new(position: &Position) -> Option<Lane> {
        if position.width() != PITS || position.rules().relays() || position.total() > 255 {
            return None;
        }
        let mut lane = Lane { north: seat(position) == Side::North, ..Lane::default() };
        holes(position).enumerate().for_each(|(hole, stones)| lane.holes[hole] = stones as u8);
        Some(lane)
    }

    pub fn position(&self, rules: Rules) -> Position {
        let firsts = if self.north { [HALF, 0] } else { [0, HALF] };
        let setup = Setup {
            rules,
            rows: firsts
                .map(|first| self.holes[first..][..PITS].iter().map(|&n| n.into()).collect()),
            stores: firsts.map(|first| self.holes[first + PITS].into()),
            turn: Some(Side::BOTH[usize::from(self.north)]),
        };
        setup.try_into().expect("legal moves led here")
    }

    #[inline(always)]
    fn row(&self, first: usize) -> u8 {
        (first..first + PITS).fold(0, |sum, pit| sum + self.holes[pit])
    }

    #[inline(always)]
    pub fn is_over(&self) -> bool {
        self.row(0) == 0
    }

    /// South's.
    #[inline(always)]
    pub fn lead(&self) -> i16 {
        let lead = i16::from(self.holes[PITS]) - i16::from(self.holes[HALF + PITS]);
        if self.north { -lead } else { lead }
    }

    /// The stones that `action` would lift: none if it is illegal.
    #[inline(always)]
    pub fn stones(&self, action: u8) -> u8 {
        (0..PITS).fold(0, |stones, pit| stones | only(action == pit as u8, self.holes[pit]))
    }

    /// The legal action that a random `lot` draws. Their chances differ by one in 65,536 at most.
    #[inline(always)]
    pub fn draw(&self, lot: u16) -> u8 {
        let legal = (0..PITS).fold(0, |count, pit| count + u8::from(self.holes[pit] > 0));
        let nth = ((u32::from(lot) * u32::from(legal)) >> 16) as u8;
        let (mut seen, mut action) = (0, 0);
        for pit in 0..PITS - 1 {
            seen += u8::from(self.holes[pit] > 0);
            action += u8::from(seen <= nth);
        }
        only(legal > 0, action)
    }

    /// The game after a legal action. One that is over stays as it is, whatever the action.
    /// A capture takes at least `least_across` stones from the pit across.
    #[inline(always)]
    pub fn after(mut self, action: u8, least_across: u8) -> Lane {
        let (stones, from) = (self.stones(action), action.min(PITS as u8));
        let (laps, rest) = (stones / LAP, stones % LAP);
        let wrapped = |hole: u8| hole - only(hole >= LAP, LAP);
        for hole in 0..LAP {
            let passed_before = wrapped(hole + LAP - 1 - from);
            let kept = only(hole != action || hole >= PITS as u8, self.holes[usize::from(hole)]);
            self.holes[usize::from(hole)] = kept + laps + u8::from(passed_before < rest);
        }

        let last = wrapped(from + rest);
        for pit in 0..PITS {
            let (own, across) = (self.holes[pit], self.holes[2 * PITS - pit]);
            let captures = (last == pit as u8) & (own == 1) & (across >= least_across);
            self.holes[PITS] += only(captures, own + across);
            self.holes[pit] = only(!captures, own);
            self.holes[2 * PITS - pit] = only(!captures, across);
        }

        let (mine, theirs) = (self.row(0), self.row(HALF));
        let over = (mine == 0) | (theirs == 0);
        self.holes[PITS] += only(over, mine);
        self.holes[HALF + PITS] += only(over, theirs);
        for pit in 0..PITS {
            self.holes[pit] = only(!over, self.holes[pit]);
            self.holes[HALF + pit] = only(!over, self.holes[HALF + pit]);
        }

        let turns = if over { self.north } else { last != PITS as u8 };
        for hole in 0..HALF {
            let (own, other) = (self.holes[hole], self.holes[HALF + hole]);
            self.holes[hole] = if turns { other } else { own };
            self.holes[HALF + hole] = if turns { own } else { other };
        }
        Lane { north: self.north != turns, ..self }
    }
}
