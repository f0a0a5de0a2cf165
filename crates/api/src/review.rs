use mancala_coach::{self as coach, Coach};
use mancala_rules::{Game, Player};
use serde::Serialize;

use crate::{Error, Lead, Reply};

/// A move against the best one.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Judgement {
    /// A slip costs some of the final lead, and a mistake changes the result.
    #[cfg_attr(test, ts(type = r#""forced" | "best" | "slip" | "mistake""#))]
    pub grade: &'static str,
    /// How much of the final lead it gives up.
    pub lost: i32,
    /// A best move: the one played, if it is one.
    pub best: String,
    /// Whether all that is proved. If not, it is an estimate.
    pub exact: bool,
    /// The grade in a sentence, which does not give the best move away.
    pub comment: String,
    /// For a mistake, what to say before it is played.
    pub warning: Option<String>,
}

/// What is known of a game so far.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Review {
    /// The first player's final lead at the start, and after each move.
    pub leads: Vec<Lead>,
    /// Each move, swaps too.
    pub moves: Vec<Judgement>,
    /// The first player's accuracy and the second's, as percentages; null for one who had no choice.
    pub accuracy: [Option<u8>; 2],
    /// The place among the moves, from 0, of the last one that changed the result.
    pub turning_point: Option<usize>,
    /// Whether all of it is proved.
    pub exact: bool,
    /// Whether this is the last reply.
    pub done: bool,
}

impl From<&coach::Judgement> for Judgement {
    fn from(judged: &coach::Judgement) -> Judgement {
        Judgement {
            grade: judged.grade().name(),
            lost: judged.lost(),
            best: judged.best.to_string(),
            exact: judged.exact,
            comment: judged.comment(),
            warning: judged.warning(),
        }
    }
}

pub(crate) fn judge(coach: Coach, game: &Game, mv: &str) -> Result<Judgement, Error> {
    let judged = coach.judge(game, mv.parse().map_err(Error::bad_game)?);
    Ok((&judged.map_err(Error::bad_game)?).into())
}

/// Sends every review but the last, which it returns.
pub(crate) fn stream(coach: Coach, game: &Game, send: &mut dyn FnMut(Reply)) -> Review {
    let describe = |found: coach::Review, done| Review {
        leads: found.leads.iter().map(|&lead| lead.into()).collect(),
        moves: found.moves.iter().map(|(_, judged)| judged.into()).collect(),
        accuracy: Player::BOTH.map(|player| found.accuracy(player)),
        turning_point: found.turning_point(),
        exact: found.is_exact(),
        done,
    };
    describe(coach.review(game, |found| send(Reply::Review(describe(found, false)))), true)
}
