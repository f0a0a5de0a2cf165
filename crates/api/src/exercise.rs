//! Answering a lesson's task or a puzzle, one move at a time.

use mancala_coach::{
    exercise::{self, Exercise, Refutation},
    lessons::{Kind, Lesson},
    puzzles::Puzzle,
};
use mancala_engine::{Control, Engine};
use mancala_rules::{Move, Pit, Position};
use serde::Serialize;

use crate::{Board, Error, ErrorCode, Hole, MoveView};

/// A lesson's task or a puzzle, at its start.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ExerciseView {
    /// What an answer calls it.
    pub id: String,
    /// A few words above the board.
    pub headline: String,
    /// What to do.
    pub prompt: String,
    /// The first choice.
    pub question: Question,
}

/// A choice that the player must make.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Question {
    /// What an answer calls it.
    pub at: usize,
    /// The board.
    pub board: Board,
    /// The moves to offer.
    pub legal: Vec<MoveView>,
    /// Whether to point the pit out unasked.
    pub guided: bool,
    /// The first hint.
    pub nudge: String,
    /// The pit to point out, as the second hint.
    pub pit: Hole,
}

/// What came of an answer.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Marking {
    /// Whether it was right. If not, the question stands.
    pub right: bool,
    /// The sowings to watch after it.
    pub then: Vec<MoveView>,
    /// What to tell the player.
    pub words: String,
    /// The next question, if it was right and there is one.
    pub next: Option<Question>,
}

/// An exercise, and how to treat the answers to it.
pub(crate) struct Posed {
    id: String,
    exercise: Exercise,
    kind: Kind,
    words: [&'static str; 2],
    praise: String,
}

impl Posed {
    pub(crate) fn puzzle(puzzle: &Puzzle) -> Posed {
        let (id, exercise) = (puzzle.id(), puzzle.exercise.clone());
        Posed { id, exercise, kind: Kind::Practice, words: puzzle.goal(), praise: puzzle.praise() }
    }

    pub(crate) fn tasks(lesson: &Lesson) -> impl Iterator<Item = Posed> {
        lesson.tasks.iter().enumerate().map(|(index, task)| Posed {
            id: format!("{}/{}", lesson.name, index + 1),
            exercise: task.exercise(),
            kind: task.kind,
            words: [task.headline, task.prompt],
            praise: task.praise.to_owned(),
        })
    }

    pub(crate) fn with_id(id: &str) -> Result<Posed, Error> {
        let task = Lesson::ALL.iter().flat_map(Posed::tasks).find(|task| task.id == id);
        task.or_else(|| Puzzle::with_id(id).map(Posed::puzzle)).ok_or_else(|| no_such("task", id))
    }

    pub(crate) fn view(self) -> ExerciseView {
        let first = self.exercise.questions().next().expect("an exercise asks something");
        let [headline, prompt] = self.words.map(String::from);
        ExerciseView { question: self.ask(first), id: self.id, headline, prompt }
    }

    fn ask(&self, question: exercise::Question) -> Question {
        let exercise::Question { at, position, answer } = question;
        let guided = self.kind == Kind::Guided;
        let offered = position.legal_pits().filter(|&pit| !guided || pit == answer);
        Question {
            at,
            board: (&position).into(),
            legal: offered.map(|pit| MoveView::of(&position, Move::Sow(pit))).collect(),
            guided,
            nudge: question.nudge().to_owned(),
            pit: answer.into(),
        }
    }

    pub(crate) fn mark(
        self,
        at: usize,
        mv: &str,
        engine: &Engine,
        control: &dyn Control,
    ) -> Result<Marking, Error> {
        let question = self.exercise.questions().find(|question| question.at == at);
        let question = question.ok_or_else(|| no_such("question", &at.to_string()))?;
        let tried = question.position.legal_pits().find(|pit| pit.to_string() == mv);
        let tried = tried.ok_or_else(|| no_such("move", mv))?;

        if tried == question.answer {
            let (line, next) = self.exercise.after(question);
            let next = next.map(|next| self.ask(next));
            let words = match (&next, self.kind) {
                (None, _) => self.praise,
                (_, Kind::Guided) => "An extra turn! Tap the next pit.".to_owned(),
                _ => format!("{tried} is right. Now find the next move."),
            };
            return Ok(Marking { right: true, then: rest(question.position, &line), words, next });
        }
        let Refutation { line, words } = match self.kind {
            Kind::Spot(words) => Refutation { line: vec![tried], words: words.to_owned() },
            _ => Refutation::of(question, tried, engine, control)
                .ok_or_else(|| Error::new(ErrorCode::Busy, "the answer was not checked in time"))?,
        };
        Ok(Marking { right: false, then: rest(question.position, &line), words, next: None })
    }
}

/// The sowings of `line` after the first, which the page has played already.
fn rest(mut position: Position, line: &[Pit]) -> Vec<MoveView> {
    let mut views = Vec::new();
    for &pit in line {
        views.push(MoveView::of(&position, Move::Sow(pit)));
        position = position.play(pit).expect("the coach's lines are legal");
    }
    views.split_off(1)
}

pub(crate) fn no_such(thing: &str, name: &str) -> Error {
    Error::new(ErrorCode::BadRequest, format!("there is no {thing} “{name:.40}”"))
}
