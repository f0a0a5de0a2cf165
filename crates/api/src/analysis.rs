use mancala_coach::{self as coach, Coach};
use mancala_rules::Game;
use serde::Serialize;

use crate::Reply;

/// A final lead with perfect play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Lead {
    /// The lead, or its estimate.
    pub stones: i32,
    /// Whether it is proved. If not, it must be shown as an estimate.
    pub exact: bool,
}

/// What a move is worth.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MoveValue {
    /// The pit's letter, or `swap`.
    #[serde(rename = "move")]
    pub mv: String,
    /// The final lead of the one who makes it.
    pub lead: Lead,
}

/// What is known of a position so far.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Analysis {
    /// Who stands better, in a few words.
    pub verdict: String,
    /// The final lead of the player to move or, if the game is over, of South.
    pub lead: Lead,
    /// The least and the most that this lead is proved to be.
    pub bounds: [i32; 2],
    /// Each legal move, in order.
    pub moves: Vec<MoveValue>,
    /// The best line, with both players' moves.
    pub line: Vec<String>,
    /// Whether every move of the line is proved to be best.
    pub line_exact: bool,
    /// Whether this is the last reply.
    pub done: bool,
}

impl From<coach::Lead> for Lead {
    fn from(lead: coach::Lead) -> Lead {
        Lead { stones: lead.stones, exact: lead.is_exact() }
    }
}

/// Sends every analysis but the last, which it returns.
pub(crate) fn stream(coach: Coach, game: &Game, send: &mut dyn FnMut(Reply)) -> Analysis {
    let describe = |found: &coach::Analysis, done| Analysis {
        verdict: found.verdict(game),
        lead: found.lead.into(),
        bounds: [found.lead.bounds.lower, found.lead.bounds.upper],
        moves: (found.moves.iter())
            .map(|&(mv, lead)| MoveValue { mv: mv.to_string(), lead: lead.into() })
            .collect(),
        line: found.line.moves.iter().map(ToString::to_string).collect(),
        line_exact: found.line.is_exact(),
        done,
    };
    describe(&coach.analyse(game, |found| send(Reply::Analysis(describe(found, false)))), true)
}
