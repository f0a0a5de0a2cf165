//! Boards as the searches see them: without stores, and from the mover's seat. What is banked
//! cannot affect the play to come, so the only question is the mover's *share*: how many of the
//! stones in the pits will end up in the mover's store.

mod general;
pub(crate) mod packed;
pub(crate) mod rank;

pub(crate) use general::General;
use mancala_rules::Rules;
pub use packed::Packed;

use crate::{Bounds, net::ONE};

/// Evaluates `$body` with `$board` as the fastest board that can hold `$position`.
macro_rules! with_board {
    ($position:expr, $board:ident => $body:expr) => {
        match $crate::board::Packed::new($position) {
            Some($board) => $body,
            None => {
                let $board = $crate::board::General(*$position);
                $body
            }
        }
    };
}
pub(crate) use with_board;

/// What a search needs of a board.
pub trait Board: Copy + Eq + Send + Sync {
    /// Room for one `T` for each pit of a row.
    type PerPit<T: Copy>: AsMut<[T]>;

    /// The nodes that a search may take between two looks at the clock.
    const POLL: u64;

    /// A [`Board::PerPit`] filled with `value`.
    fn per_pit<T: Copy>(value: T) -> Self::PerPit<T>;

    /// The pits in a row.
    fn width(&self) -> usize;

    /// The stones in the pits: none if the game is over.
    fn stones(&self) -> i32;

    /// The stones in the mover's pits.
    fn own_stones(&self) -> i32;

    /// The mover's pits that hold stones.
    fn moves(&self) -> Pits;

    /// Sows one of [`Board::moves`].
    fn play(&self, rules: Rules, pit: usize) -> Child<Self>;

    /// The board's place among those of its width with as many stones, or `u64::MAX` if there
    /// are too many to count.
    fn rank(&self) -> u64;

    /// A number that two boards seldom share. Good enough for estimates, never for a proof.
    fn hash(&self) -> u64;

    /// The board in the form that nets and endgame tables know, if it has one.
    fn packed(&self) -> Option<Packed>;
}

/// The outcome of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Child<B> {
    /// The board from the seat of whoever moves next; empty if the game is over.
    pub board: B,
    /// The stones that the mover banked, a final sweep included.
    pub gain: i32,
    /// The stones left in the pits.
    pub stones: i32,
    /// Whether the mover goes again.
    pub again: bool,
}

impl<B> Child<B> {
    /// Something to fill an array with.
    #[inline(always)]
    pub(crate) fn blank(board: B) -> Child<B> {
        Child { board, gain: 0, stones: 0, again: false }
    }

    /// The same outcome, with the board in another form.
    #[inline(always)]
    pub(crate) fn with<C>(&self, board: C) -> Child<C> {
        Child { board, gain: self.gain, stones: self.stones, again: self.again }
    }

    /// The mover's share, given the share on the child's board.
    #[inline(always)]
    pub fn share(&self, share: i32) -> i32 {
        self.gain + if self.again { share } else { self.stones - share }
    }

    /// As [`Child::share`], for bounds.
    #[inline(always)]
    pub(crate) fn bounds(&self, share: Bounds) -> Bounds {
        let (a, b) = (self.share(share.lower), self.share(share.upper));
        Bounds { lower: a.min(b), upper: a.max(b) }
    }

    /// As [`Child::share`], for estimates in units of [`ONE`].
    #[inline(always)]
    pub fn estimate(&self, share: i32) -> i32 {
        self.gain * ONE + if self.again { share } else { self.stones * ONE - share }
    }

    /// The inverse of [`Child::estimate`].
    #[inline(always)]
    pub(crate) fn inner(&self, estimate: i32) -> i32 {
        let rest = estimate - self.gain * ONE;
        if self.again { rest } else { self.stones * ONE - rest }
    }

    /// The need to test on the child's board, for a mover who needs `need`. The mover succeeds
    /// if it is met after an extra turn, or missed once the turn has passed.
    #[inline(always)]
    pub fn need(&self, need: i32) -> i32 {
        let rest = need - self.gain;
        if self.again { rest } else { self.stones - rest + 1 }
    }
}

/// A set of pits in one row. It yields those nearest the store first.
#[derive(Clone, Copy, Debug)]
pub struct Pits(pub(crate) u32);

impl Pits {
    #[inline(always)]
    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    pub(crate) fn contains(self, pit: usize) -> bool {
        self.0 >> pit & 1 == 1
    }

    /// The pit, if there is just one.
    #[inline(always)]
    pub(crate) fn only(self) -> Option<usize> {
        self.0.is_power_of_two().then(|| self.0.ilog2() as usize)
    }
}

impl Iterator for Pits {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let pit = self.0.checked_ilog2()?;
        self.0 ^= 1 << pit;
        Some(pit as usize)
    }
}

/// Scatters the bits of a word.
#[inline(always)]
pub(crate) fn mix(word: u64) -> u64 {
    let product = u128::from(word ^ 0x2545_f491_4f6c_dd1d) * 0x9e37_79b9_7f4a_7c15;
    (product >> 64) as u64 ^ product as u64
}
