use mancala_coach::Coach;
use mancala_rules::{Game, Move, Position};
use serde::Serialize;

use crate::{Error, MoveView};

/// A hint. A page shows it in steps: the nudge, then the advice, then the rest.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Hint {
    /// What to look for, without the move.
    pub nudge: String,
    /// The pit's letter, or `swap`.
    #[serde(rename = "move")]
    pub mv: String,
    /// The move, in a sentence.
    pub advice: String,
    /// The reason.
    pub why: String,
    /// How the game ends from here.
    pub outlook: String,
    /// Both sides' sowings from the move on, as far as they show the reason.
    pub line: Vec<MoveView>,
    /// Whether it is proved that no move is better. If not, the hint is an estimate.
    pub exact: bool,
}

pub(crate) fn give(coach: Coach, game: &Game) -> Result<Hint, Error> {
    let hint = coach.hint(game).ok_or_else(|| Error::bad_game("the game is over"))?;
    let sow = |position: &mut Position, &pit| {
        let view = MoveView::of(position, Move::Sow(pit));
        *position = position.play(pit).ok()?;
        Some(view)
    };
    Ok(Hint {
        nudge: hint.nudge().to_owned(),
        mv: hint.mv.to_string(),
        advice: hint.advice(),
        why: hint.why(),
        outlook: hint.outlook(),
        line: hint.line.iter().scan(*game.position(), sow).collect(),
        exact: hint.exact,
    })
}
