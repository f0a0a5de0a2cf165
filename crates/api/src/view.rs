use mancala_rules::{self as rules, Move, Position};
use serde::Serialize;

use crate::{Board, BySide, Hole, Outcome, Player, Side, Step};

/// All that a page needs to show a game and to play its next move, without knowing the rules.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct View {
    /// The board before the first move.
    pub initial: Board,
    /// The board now.
    pub board: Board,
    /// Who holds each side now. South is the second player's only after a swap.
    pub players: BySide<Player>,
    /// Who is to move, or null if the game is over.
    pub to_move: Option<Player>,
    /// The result, or null while the game goes on.
    pub result: Option<Outcome>,
    /// The moves so far.
    pub turns: Vec<TurnView>,
    /// The moves that may be played: the pits in order, then `swap` if it is on offer.
    pub legal: Vec<MoveView>,
}

/// What one player did before the other came to move: a run of sowings, or a swap.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TurnView {
    /// The move number in a record, which the first player's turn shares with the reply.
    pub number: usize,
    /// Whose turn it was.
    pub player: Player,
    /// The side that they held when it began.
    pub side: Side,
    /// Its moves.
    pub moves: Vec<MoveView>,
}

/// A move and what it does.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MoveView {
    /// The pit's letter, or `swap`.
    #[serde(rename = "move")]
    pub mv: String,
    /// What happens, in order. A swap has no steps.
    pub steps: Vec<Step>,
    /// Where the last stone falls, or null for a swap.
    pub lands: Option<Hole>,
    /// The board afterwards.
    pub after: Board,
}

impl View {
    pub(crate) fn of(game: &rules::Game) -> View {
        View::without_turns(game, 0)
    }

    /// The view for a page that already holds the first `kept` turns, which are left out.
    pub fn without_turns(game: &rules::Game, kept: usize) -> View {
        View {
            initial: game.initial().into(),
            board: game.position().into(),
            players: BySide::new(|side| game.player(side).into()),
            to_move: game.turn().map(|side| game.player(side).into()),
            result: game.result().map(Outcome::from),
            turns: game.turns().iter().skip(kept).map(TurnView::of).collect(),
            legal: game.legal_moves().map(|mv| MoveView::of(game.position(), mv)).collect(),
        }
    }
}

impl TurnView {
    fn of(turn: &rules::Turn) -> TurnView {
        TurnView {
            number: turn.number,
            player: turn.player.into(),
            side: turn.side.into(),
            moves: turn.moves.iter().map(|(before, mv)| MoveView::of(before, *mv)).collect(),
        }
    }
}

impl MoveView {
    pub(crate) fn of(before: &Position, mv: Move) -> MoveView {
        let mut steps = Vec::new();
        let after = match mv {
            Move::Sow(pit) => before.play_traced(pit, |step| steps.push(Step::from(step))),
            Move::Swap => Ok(*before),
        };
        let after = Board::from(&after.expect("a game lists only legal moves"));
        let lands = steps.iter().rev().find_map(|step| match step {
            Step::Drop { hole } => Some(hole.clone()),
            _ => None,
        });
        MoveView { mv: mv.to_string(), steps, lands, after }
    }
}
