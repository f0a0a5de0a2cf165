//! Positions from games in which one move alone wins or saves the game, and so at every later step.
//! `cargo xtask puzzles` mines them into `puzzles.tsv`.

mod standing;
#[cfg(test)]
mod tests;
mod theme;

use std::{fmt, sync::OnceLock};

use mancala_rules::Pit;

use crate::exercise::{Exercise, outcome};
pub use standing::{Attempt, Standing};
pub use theme::Theme;

/// The rows that ship, unless the host is to [supply](Puzzle::supply) them.
pub const SHIPPED: Option<&str> =
    if cfg!(feature = "supplied-puzzles") { None } else { Some(include_str!("puzzles.tsv")) };

static ALL: OnceLock<Vec<Puzzle>> = OnceLock::new();

/// A puzzle. South is to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// What there is to find.
    pub exercise: Exercise,
    /// The idea behind it.
    pub theme: Theme,
    /// South's final lead with perfect play.
    pub value: i32,
    /// From [`Puzzle::EASIEST`], which every level solves, to [`Puzzle::HARDEST`], which only
    /// `perfect` does.
    pub rating: i32,
}

impl Puzzle {
    /// The lowest rating.
    pub const EASIEST: i32 = 600;
    /// The highest rating.
    pub const HARDEST: i32 = 2200;
    /// The names of four equal stretches of the ratings.
    pub const DIFFICULTIES: [&str; 4] = ["easy", "medium", "hard", "fiendish"];

    /// The puzzles that ship, in no order that a player would notice.
    pub fn all() -> &'static [Puzzle] {
        SHIPPED.map_or_else(|| &ALL.get().expect("the host supplied them")[..], Puzzle::supply)
    }

    /// Makes [`Puzzle::all`] read this copy of the [`SHIPPED`] rows, unless it has some already.
    pub fn supply(rows: &str) -> &'static [Puzzle] {
        let rows = rows.lines().filter(|row| !row.starts_with('#'));
        let read = |row| Puzzle::read(row).expect("a row as `Display` writes it");
        ALL.get_or_init(|| rows.map(read).collect())
    }

    fn read(row: &str) -> Option<Puzzle> {
        let [position, sowings, theme, value, rating] = row.split('\t').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        Some(Puzzle {
            exercise: Exercise::shipped(position, sowings),
            theme: Theme::named(theme)?,
            value: value.parse().ok()?,
            rating: rating.parse().ok()?,
        })
    }

    /// The puzzle with this id, in either case.
    pub fn with_id(id: &str) -> Option<&'static Puzzle> {
        Puzzle::all().iter().find(|puzzle| puzzle.id().eq_ignore_ascii_case(id.trim()))
    }

    /// Everybody's puzzle for a day, counted from 1 January 1970. It is never easy or fiendish.
    pub fn daily(day: i32) -> &'static Puzzle {
        let middling = |puzzle: &&Puzzle| matches!(puzzle.difficulty(), "medium" | "hard");
        let pool: Vec<_> = Puzzle::all().iter().filter(middling).collect();
        pool[day.rem_euclid(pool.len() as i32) as usize]
    }

    /// Its name in links and in stored progress. That is a hash (FNV-1a) of the position alone, so
    /// that mining again never gives an old name to another puzzle.
    pub fn id(&self) -> String {
        let mix = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        format!("{:08x}", self.exercise.start.to_string().bytes().fold(0x811c_9dc5, mix))
    }

    /// Its rating in a word.
    pub fn difficulty(&self) -> &'static str {
        let stretch = (self.rating - Puzzle::EASIEST) * 4 / (Puzzle::HARDEST - Puzzle::EASIEST);
        Puzzle::DIFFICULTIES[stretch.clamp(0, 3) as usize]
    }

    /// What the player is to do, as a headline and a sentence.
    pub fn goal(&self) -> [&'static str; 2] {
        match self.value {
            0 => ["Save the game", "Only one move holds the draw."],
            _ => ["Find the win", "Only one move wins."],
        }
    }

    /// What the solution achieved.
    pub fn praise(&self) -> String {
        let point = Theme::of(&self.exercise).map(|(_, point)| point).unwrap_or_default();
        let is_over = self.exercise.positions().last().is_some_and(|end| end.turn().is_none());
        let lead = outcome(self.value);
        format!("{point} {} {lead}.", if is_over { "You" } else { "With best play you" })
    }
}

/// A row of `puzzles.tsv`.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Puzzle { exercise: Exercise { start, solution, sequel }, theme, value, rating } = self;
        let letters = |pits: &[Pit]| pits.iter().map(Pit::to_string).collect::<String>();
        let plus = if sequel.is_empty() { "" } else { "+" };
        let (solution, sequel, theme) = (letters(solution), letters(sequel), theme.name());
        write!(f, "{start}\t{solution}{plus}{sequel}\t{theme}\t{value}\t{rating}")
    }
}
