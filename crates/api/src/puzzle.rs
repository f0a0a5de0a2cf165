use mancala_coach::puzzles::{self, Puzzle, Standing, Theme};
use serde::{Deserialize, Deserializer, Serialize};

use crate::{
    Error, ExerciseView,
    exercise::{Posed, no_such},
    tagged,
};

/// A player's goes at puzzles, which the page keeps.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct History {
    /// The oldest first.
    pub attempts: Vec<Attempt>,
    /// The player's own date, in days since 1 January 1970.
    pub today: i32,
}

/// One go at a puzzle.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Attempt {
    /// The puzzle's id.
    pub puzzle: String,
    /// The puzzle's rating at the time.
    pub rating: i32,
    /// The player's own date, in days since 1 January 1970.
    pub day: i32,
    /// Whether it reached the end, or else went wrong or needed help.
    pub solved: bool,
}

/// Which puzzle to give.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(tag = "by"))]
#[serde(remote = "Self")]
#[serde(rename_all = "kebab-case")]
pub enum PuzzleChoice {
    /// Today's.
    Day,
    /// The one in a link.
    Id {
        /// Its id.
        id: String,
    },
    /// A new one that suits the player.
    Rating {
        /// A theme's name, or null for any.
        theme: Option<String>,
        /// Chooses among those that suit.
        seed: u32,
    },
}

impl<'de> Deserialize<'de> for PuzzleChoice {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<PuzzleChoice, D::Error> {
        tagged::read(json, "by", PuzzleChoice::deserialize)
    }
}

/// A puzzle.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PuzzleView {
    /// What there is to find.
    pub exercise: ExerciseView,
    /// Both sides' sowings, for the analysis afterwards.
    pub line: Vec<String>,
    /// The title of its theme.
    pub theme: String,
    /// How hard it is, on the scale of players' ratings.
    pub rating: i32,
    /// How hard it is, in a word.
    pub difficulty: String,
    /// Whether it is today's.
    pub daily: bool,
}

/// What a history adds up to.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct StandingView {
    /// The player's rating.
    pub rating: i32,
    /// The days in a row with a puzzle solved.
    pub streak: usize,
    /// Whether today's puzzle is solved.
    pub daily_solved: bool,
    /// Every theme.
    pub themes: Vec<ThemeView>,
}

/// A theme, and how far the player has come in it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ThemeView {
    /// What a request calls it.
    pub name: String,
    /// What a page calls it.
    pub title: String,
    /// How many of its puzzles the player has solved.
    pub solved: usize,
    /// How many it has.
    pub puzzles: usize,
}

impl History {
    fn into_attempts(self) -> Vec<puzzles::Attempt> {
        let convert = |Attempt { puzzle, rating, day, solved }| puzzles::Attempt {
            puzzle,
            rating,
            day,
            solved,
        };
        self.attempts.into_iter().map(convert).collect()
    }
}

pub(crate) fn choose(choice: PuzzleChoice, history: History) -> Result<PuzzleView, Error> {
    let daily = Puzzle::daily(history.today);
    let puzzle = match choice {
        PuzzleChoice::Day => daily,
        PuzzleChoice::Id { id } => Puzzle::with_id(&id).ok_or_else(|| no_such("puzzle", &id))?,
        PuzzleChoice::Rating { theme, seed } => {
            let named = |name: String| Theme::named(&name).ok_or_else(|| no_such("theme", &name));
            Standing::of(&history.into_attempts()).next(theme.map(named).transpose()?, seed)
        }
    };
    Ok(PuzzleView {
        exercise: Posed::puzzle(puzzle).view(),
        line: puzzle.exercise.line().iter().map(ToString::to_string).collect(),
        theme: puzzle.theme.title().to_owned(),
        rating: puzzle.rating,
        difficulty: puzzle.difficulty().to_owned(),
        daily: puzzle == daily,
    })
}

pub(crate) fn standing(history: History) -> StandingView {
    let today = history.today;
    let attempts = history.into_attempts();
    let standing = Standing::of(&attempts);
    let view = |theme: Theme| {
        let puzzles = Puzzle::all().iter().filter(|puzzle| puzzle.theme == theme);
        ThemeView {
            name: theme.name().to_owned(),
            title: theme.title().to_owned(),
            solved: puzzles.clone().filter(|puzzle| standing.has_solved(puzzle)).count(),
            puzzles: puzzles.count(),
        }
    };
    StandingView {
        rating: standing.rating(),
        streak: standing.streak(today),
        daily_solved: standing.has_solved(Puzzle::daily(today)),
        themes: Theme::ALL.map(view).into(),
    }
}
