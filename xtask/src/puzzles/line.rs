//! From one position to a puzzle: a run of only moves, cut where its point shows.

use mancala_coach::{
    exercise::Exercise,
    puzzles::{Puzzle, Theme},
};
use mancala_rules::{Pit, Position, Side};

use crate::sparring::Sparring;

/// The most sowings of both sides in a solution, and the most of them for the player to find.
const SOWINGS: usize = 9;
const QUESTIONS: usize = 6;
/// The most sowings to watch afterwards.
const SEQUEL: usize = 7;

/// The puzzle at `start`, if there is one, not yet rated.
pub fn puzzle(sparring: &Sparring, start: Position) -> Option<Puzzle> {
    let first = sparring.values(&start)?;
    first.only_move()?;

    // Perfect play, and each length at which a solution could end.
    let (mut line, mut ends) = (Vec::<Pit>::new(), Vec::new());
    let (mut position, mut is_asking) = (start, true);
    while line.len() < ends.last().unwrap_or(&0) + SEQUEL {
        let Some(values) = sparring.values(&position) else { break };
        let (pit, _) = values.best();
        line.push(pit);
        position = position.play(pit).ok()?;
        if pit.side() == Side::South {
            is_asking &= values.only_move().is_some();
            is_asking &= line.len() <= SOWINGS && ends.len() < QUESTIONS;
            ends.extend(is_asking.then_some(line.len()));
        }
    }

    let cut = |end: usize, sequel: &[Pit]| Exercise {
        start,
        solution: line[..end].to_vec(),
        sequel: sequel.to_vec(),
    };
    let longest = *ends.last()?;
    let played_out = position.turn().is_none().then(|| cut(longest, &line[longest..]));
    let mut cuts = ends.iter().rev().map(|&end| cut(end, &[])).chain(played_out);
    cuts.find_map(|exercise| {
        let (theme, _) = Theme::of(&exercise)?;
        Some(Puzzle { exercise, theme, value: first.best().1, rating: 0 })
    })
}
