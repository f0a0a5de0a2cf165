//! The lessons: one on the rules, then one on each tip.

mod advice;
mod rules;
#[cfg(test)]
mod tests;

use crate::{exercise::Exercise, puzzles::Theme, tips::Tip};

/// A few tasks on one subject.
#[derive(Debug)]
pub struct Lesson {
    /// The name in links, requests and stored progress.
    pub name: &'static str,
    /// The name to show.
    pub title: &'static str,
    /// What it teaches, in a sentence.
    pub summary: &'static str,
    /// The puzzles that practise it.
    pub theme: Option<Theme>,
    /// In order.
    pub tasks: &'static [Task],
}

/// One position of a lesson. The learner is South.
#[derive(Debug)]
pub struct Task {
    /// What makes the answer right.
    pub kind: Kind,
    /// A few words above the board.
    pub headline: &'static str,
    /// What to do.
    pub prompt: &'static str,
    /// What has just been seen, once it is done.
    pub praise: &'static str,
    position: &'static str,
    sowings: &'static str,
}

/// What makes a task's answer right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Nothing: the pit is pointed out, and no other can be played.
    Guided,
    /// It alone earns an extra turn or a capture. Any other try is answered with these words.
    Spot(&'static str),
    /// It is the one best move at each step, and the first alone wins.
    Practice,
    /// As practice, and every move that follows this tip loses.
    Exception(Tip),
}

impl Lesson {
    /// Every lesson, in the order in which to take them.
    pub const ALL: &[Lesson] =
        &[rules::RULES, advice::EXTRA_TURNS, advice::CAPTURES, advice::ENDING, advice::PILES];

    /// The lesson of that name.
    pub fn named(name: &str) -> Option<&'static Lesson> {
        Lesson::ALL.iter().find(|lesson| lesson.name.eq_ignore_ascii_case(name.trim()))
    }

    /// The lesson to take after this one.
    pub fn next(&self) -> Option<&'static Lesson> {
        Lesson::ALL.iter().skip_while(|lesson| lesson.name != self.name).nth(1)
    }
}

impl Task {
    /// Its position and line.
    pub fn exercise(&self) -> Exercise {
        Exercise::shipped(self.position, self.sowings)
    }
}
