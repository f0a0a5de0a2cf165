use std::collections::HashSet;

use super::{Puzzle, Theme};

/// A newcomer's rating.
const START: f64 = 800.0;
/// The next puzzle is one of this many nearest to the player's rating.
const CHOICE: usize = 20;

/// One go at a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    /// The puzzle's id.
    pub puzzle: String,
    /// The puzzle's rating at the time, so that a history outlives its puzzles.
    pub rating: i32,
    /// The player's own date, counted from 1 January 1970.
    pub day: i32,
    /// Whether it reached the end, or else went wrong or needed help.
    pub solved: bool,
}

/// What a player's attempts add up to. Nothing but the attempts is stored, so two histories merge
/// by being put together.
#[derive(Clone, Debug)]
pub struct Standing<'a> {
    rating: f64,
    tried: HashSet<&'a str>,
    solved: HashSet<&'a str>,
    days: HashSet<i32>,
}

impl<'a> Standing<'a> {
    /// Adds up `history`, which has the oldest first.
    pub fn of(history: &'a [Attempt]) -> Standing<'a> {
        let (mut rating, mut tried) = (START, HashSet::new());
        for attempt in history {
            // Elo's formula, on first attempts only, with long steps until it has found its level.
            let step = (120.0 - 6.0 * tried.len() as f64).max(30.0);
            if tried.insert(attempt.puzzle.as_str()) {
                let odds = 10f64.powf((f64::from(attempt.rating) - rating) / 400.0);
                rating += step * (f64::from(attempt.solved) - 1.0 / (1.0 + odds));
            }
        }
        let solves = history.iter().filter(|attempt| attempt.solved);
        let (solved, days) = solves.map(|attempt| (attempt.puzzle.as_str(), attempt.day)).unzip();
        Standing { rating, tried, solved, days }
    }

    /// The rating of a puzzle that the player should solve half of the time.
    pub fn rating(&self) -> i32 {
        self.rating.round() as i32
    }

    /// The days in a row with a puzzle solved. Today cannot break it until it is over.
    pub fn streak(&self, today: i32) -> usize {
        let earlier = (i32::MIN..today).rev().take_while(|day| self.days.contains(day));
        earlier.count() + usize::from(self.days.contains(&today))
    }

    /// Whether the player has ever reached the end of `puzzle`.
    pub fn has_solved(&self, puzzle: &Puzzle) -> bool {
        self.solved.contains(puzzle.id().as_str())
    }

    /// A puzzle near the player's rating: a new one while there are any, then an unsolved one.
    pub fn next(&self, theme: Option<Theme>, seed: u32) -> &'static Puzzle {
        let wanted = |puzzle: &&Puzzle| theme.is_none_or(|theme| theme == puzzle.theme);
        let wear = |puzzle: &Puzzle| (self.has_solved(puzzle), self.tried.contains(&*puzzle.id()));
        let mut pool: Vec<_> = Puzzle::all().iter().filter(wanted).collect();
        pool.sort_by_cached_key(|puzzle| (wear(puzzle), puzzle.rating.abs_diff(self.rating())));
        let alike = pool.iter().take(CHOICE).take_while(|puzzle| wear(puzzle) == wear(pool[0]));
        pool[seed as usize % alike.count()]
    }
}
