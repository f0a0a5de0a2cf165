//! A position with a line to find, which is what lessons and puzzles are made of.

mod perfect;
mod refute;

use mancala_rules::{Pit, Position, Rules};

pub use perfect::MoveValues;
pub use refute::Refutation;

/// The player, who is to move at the start, must find their own sowings of the solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    /// Where it begins.
    pub start: Position,
    /// Both sides' sowings, ending with one of the player's.
    pub solution: Vec<Pit>,
    /// How play goes on, where that shows the point. It is only watched.
    pub sequel: Vec<Pit>,
}

/// A point at which the player must choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question {
    /// How many sowings of the solution have been played.
    pub at: usize,
    /// The position.
    pub position: Position,
    /// The pit to find.
    pub answer: Pit,
}

impl Exercise {
    /// Reads one of the exercises that ship: a position, and sowings with a `+` before any sequel.
    ///
    /// # Panics
    /// If the position does not parse. The tests read them all.
    pub(crate) fn shipped(position: &str, sowings: &str) -> Exercise {
        let pits = |letters: &str| letters.chars().filter_map(Pit::from_letter).collect();
        let (solution, sequel) = sowings.split_once('+').unwrap_or((sowings, ""));
        let start = Position::parse(position, Rules::Kalah).expect("a shipped position");
        Exercise { start, solution: pits(solution), sequel: pits(sequel) }
    }

    /// The solution, then the sequel.
    pub fn line(&self) -> Vec<Pit> {
        [&self.solution[..], &self.sequel].concat()
    }

    /// The position before each sowing of the line, and the one after the last.
    ///
    /// # Panics
    /// If the line is not legal.
    pub fn positions(&self) -> Vec<Position> {
        let mut positions = vec![self.start];
        for (at, pit) in self.line().into_iter().enumerate() {
            positions.push(positions[at].play(pit).expect("an exercise's line is legal"));
        }
        positions
    }

    /// What the player is asked, in order.
    pub fn questions(&self) -> impl Iterator<Item = Question> {
        let steps = self.positions().into_iter().zip(&self.solution).enumerate();
        steps
            .filter(|(_, (position, _))| position.turn() == self.start.turn())
            .map(|(at, (position, &answer))| Question { at, position, answer })
    }

    /// What follows the right answer to `question`: the sowings to watch, the answer first, and
    /// then the next question if there is one.
    pub fn after(&self, question: Question) -> (Vec<Pit>, Option<Question>) {
        let next = self.questions().find(|other| other.at > question.at);
        let line = self.line();
        (line[question.at..next.map_or(line.len(), |next| next.at)].to_vec(), next)
    }
}

impl Question {
    /// What kind of move to look for, without naming it.
    pub fn nudge(&self) -> &'static str {
        let effect = Effect::of(&self.position, self.answer);
        match effect {
            Effect { captured: 1.., given: 1.., .. } => "Count right round the board to a capture.",
            Effect { captured: 1.., .. } => "Look for a capture.",
            Effect { extra_turn: true, .. } => "Look for an extra turn.",
            Effect { given: 0, .. } => "Look for a move that keeps your stones at home.",
            _ => "The move sends stones to the other row.",
        }
    }
}

/// What one sowing does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Effect {
    pub extra_turn: bool,
    /// The stones that a capture banks, with the capturing one.
    pub captured: u16,
    /// The stones dropped in the opponent's row.
    pub given: u16,
}

impl Effect {
    /// An illegal sowing does nothing.
    pub fn of(position: &Position, pit: Pit) -> Effect {
        use mancala_rules::{Hole, Step};
        let mut effect = Effect::default();
        let _ = position.play_traced(pit, |step| match step {
            Step::ExtraTurn => effect.extra_turn = true,
            Step::Capture { stones, .. } => effect.captured = stones + 1,
            Step::Drop(Hole::Pit(hole)) if hole.side() != pit.side() => effect.given += 1,
            _ => {}
        });
        effect
    }
}

/// A final lead as a verb for "you".
pub(crate) fn outcome(lead: i32) -> String {
    match lead {
        1.. => format!("win by {lead}"),
        0 => "draw".to_owned(),
        _ => format!("lose by {}", -lead),
    }
}

/// What the tests of lessons, puzzles and tips share.
#[cfg(test)]
pub(crate) mod testing {
    use std::{sync::LazyLock, time::Instant};

    use mancala_engine::{Config, Engine};

    use super::*;

    pub static ENGINE: LazyLock<Engine> = LazyLock::new(|| {
        let engine = Engine::new(Config::default()).unwrap();
        engine.endgames(Rules::Kalah).build(12).unwrap();
        engine
    });

    pub fn values(position: &Position) -> MoveValues {
        MoveValues::prove(&ENGINE, position, &Instant::now()).unwrap()
    }

    /// Checks that both sides play perfectly, and that each of the player's moves is the one best
    /// among several. Returns the value of the runner-up at each, and the value of the line.
    pub fn prove(exercise: &Exercise) -> (Vec<i32>, i32) {
        for (position, pit) in exercise.positions().iter().zip(exercise.line()) {
            let values = values(position);
            assert_eq!(values.of(pit), Some(values.best().1), "{pit} in {position}");
        }
        let value = values(&exercise.start).best().1;
        let runner_up = |Question { position, answer, .. }| {
            let others = values(&position).all().to_vec().into_iter().filter(|v| v.0 != answer);
            let second = others.map(|(_, value)| value).max().expect("a choice");
            assert!(second < value, "{answer} has an equal in {position}");
            second
        };
        (exercise.questions().map(runner_up).collect(), value)
    }
}
