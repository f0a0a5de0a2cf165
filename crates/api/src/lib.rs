//! What the web app asks of its host, and the answers: typed requests and streamed replies.
//!
//! Nothing here touches a socket, a file, a clock or a thread, so that any host can carry it. No
//! request depends on an earlier one: a game travels as its start and its moves.

mod analysis;
mod board;
mod error;
mod exercise;
mod game;
mod hint;
mod lesson;
mod message;
mod puzzle;
mod record;
mod review;
mod tagged;
#[cfg(test)]
mod typescript;
mod view;

use std::sync::Arc;

use mancala_coach::Coach;
use mancala_engine::{Choice, Control, Engine, Level, Limits};

pub use analysis::{Analysis, Lead, MoveValue};
pub use board::{Board, BySide, Hole, Side, Step};
pub use error::{Error, ErrorCode};
pub use exercise::{ExerciseView, Marking, Question};
pub use game::{Game, Outcome, Player, Rules, Start};
pub use hint::Hint;
pub use lesson::LessonView;
pub use message::{Effort, LevelInfo, Reply, Request};
pub use puzzle::{Attempt, History, PuzzleChoice, PuzzleView, StandingView, ThemeView};
pub use record::{GameRecord, ImportedRecord};
pub use review::{Judgement, Review};
pub use view::{MoveView, TurnView, View};

/// Answers requests. One is shared by all of a host's clients.
pub struct Api {
    engine: Arc<Engine>,
}

impl Api {
    /// The host may keep a hold on the engine, to give it tables while it plays.
    pub fn new(engine: Arc<Engine>) -> Api {
        Api { engine }
    }

    /// Answers `request`, passing each reply to `send` as soon as it is known. An error is the
    /// last reply. If `control` cancels a search, its answer is the best so far, and unproved.
    pub fn handle(&self, request: Request, control: &dyn Control, send: &mut dyn FnMut(Reply)) {
        let last = self.answer(request, control, send);
        send(last.unwrap_or_else(Reply::Error));
    }

    fn answer(
        &self,
        request: Request,
        control: &dyn Control,
        send: &mut dyn FnMut(Reply),
    ) -> Result<Reply, Error> {
        let coach = Coach { engine: &self.engine, control };
        Ok(match request {
            Request::Game { game } => Reply::Game(View::of(&game.replay()?)),
            Request::Best { game, level, seed } => {
                let level =
                    level.parse().map_err(|cause| Error::new(ErrorCode::BadRequest, cause))?;
                let choice =
                    self.engine.choose(&game.replay()?, level, seed, Limits::NONE, control);
                let Choice { mv, exact } =
                    choice.ok_or_else(|| Error::bad_game("the game is over"))?;
                Reply::Best { mv: mv.to_string(), exact }
            }
            Request::Hint { game } => Reply::Hint(hint::give(coach, &game.replay()?)?),
            Request::Judge { game, mv } => {
                Reply::Judge(review::judge(coach, &game.replay()?, &mv)?)
            }
            Request::Review { game } => Reply::Review(review::stream(coach, &game.replay()?, send)),
            Request::Analysis { game } => {
                Reply::Analysis(analysis::stream(coach, &game.replay()?, send))
            }
            Request::Read { start, moves } => {
                let game = Game { start, ..Game::default() }.replay()?.with_moves(&moves)?;
                Reply::Read { game: (&game).into(), board: game.position().into() }
            }
            Request::Lesson { name } => Reply::Lesson(lesson::view(name.as_deref())?),
            Request::Puzzle { choice, history } => Reply::Puzzle(puzzle::choose(choice, history)?),
            Request::Standing { history } => Reply::Standing(puzzle::standing(history)),
            Request::Answer { exercise, at, mv } => {
                let posed = exercise::Posed::with_id(&exercise)?;
                Reply::Answer(posed.mark(at, &mv, &self.engine, control)?)
            }
            Request::Levels => Reply::Levels { levels: Level::ALL.map(LevelInfo::from).into() },
            Request::Import { text } => Reply::Import { records: record::import(&text)? },
            Request::Export { records } => Reply::Export { text: record::export(&records)? },
        })
    }
}
