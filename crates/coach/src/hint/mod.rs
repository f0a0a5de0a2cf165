//! Hints: a best move, with the simplest true reason for it.

mod words;

use std::time::Duration;

use mancala_engine::{Choice, Scope};
use mancala_rules::{Game, Move, Pie, Pit};

use crate::{Coach, Lead, Line, Motif, coach::within, is_provable, motifs};

/// The time to find each move of a line, where a proof is to be expected and where it is not.
const PROVING: Duration = Duration::from_secs(5);
const GUESSING: Duration = Duration::from_secs(1);
/// The time to find the moves that are as good.
const COMPARING: Duration = Duration::from_millis(250);
/// What lies more moves ahead than this is no simple reason.
const HORIZON: usize = 10;
/// The turns shown of a line that has no simple reason.
const TURNS_SHOWN: usize = 3;

/// A move to play, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// The move.
    pub mv: Move,
    /// Why.
    pub reason: Reason,
    /// Both sides' sowings from the move on, as far as they show the reason. Empty for a swap.
    pub line: Vec<Pit>,
    /// The mover's final lead.
    pub lead: Lead,
    /// Whether the lead is proved, and that the move and all of the line are best.
    pub exact: bool,
    /// How much of the final lead the next best move gives up, if that is proved.
    pub margin: Option<i32>,
}

/// Why a move is the one to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// No other is legal.
    Forced,
    /// It does something that can be seen in its line.
    Motif(Motif),
    /// The opponent may swap after this turn, so the turn should leave the sides even.
    Even,
    /// The other side is at least as good to have.
    Swap,
    /// Nothing simpler than the final lead explains it.
    Lead,
}

impl Reason {
    /// Lower is easier to see, and to say.
    fn difficulty(self) -> usize {
        match self {
            Reason::Forced => 0,
            Reason::Motif(Motif::Finish { at: 0, .. }) => 1,
            Reason::Motif(Motif::Capture { at: 0, .. }) => 2,
            // A short chain is best told by what it leads to.
            Reason::Motif(Motif::Finish { at: 1..=2, .. } | Motif::Capture { at: 1..=2, .. }) => 3,
            Reason::Motif(Motif::Chain { .. }) => 4,
            Reason::Motif(Motif::Avoid { stones: 2.., .. }) => 5,
            Reason::Motif(Motif::Avalanche { .. }) => 6,
            Reason::Motif(Motif::SetUp { at: ..=5, .. }) => 7,
            Reason::Motif(Motif::Starve { at: ..HORIZON, .. }) => 8,
            Reason::Even | Reason::Lead => 9,
            Reason::Swap | Reason::Motif(_) => 10,
        }
    }
}

impl Coach<'_> {
    /// A hint for the player to move, unless the game is over. Of the moves that are proved to be
    /// best, it gives the simplest to explain.
    pub fn hint(self, game: &Game) -> Option<Hint> {
        game.turn()?;
        let time = if is_provable(game) { PROVING } else { GUESSING };
        let solution = self.solve(game, Scope::Best, within(time));
        let (best, lead) = (solution.best?, Lead::from(solution.value));
        let exact = best.exact && lead.is_exact();

        let moves =
            if exact { self.solve(game, Scope::AllMoves, within(COMPARING)).moves } else { vec![] };
        let others = || moves.iter().filter(|(mv, _)| *mv != best.mv);
        let equals = others().filter(|(_, value)| value.exact() == Some(lead.stones));
        let gaps: Option<Vec<i32>> =
            others().map(|(_, value)| Some(lead.stones - value.exact()?)).collect();
        let margin = gaps.and_then(|gaps| gaps.into_iter().min());

        let hint = |mv| {
            let Line { moves, proved } =
                self.line(game, Choice { mv, exact }, HORIZON, within(time));
            let (reason, line) = explain(game, &moves);
            Hint { mv, reason, lead, exact: exact && line.len() <= proved, margin, line }
        };
        let hints = [best.mv].into_iter().chain(equals.map(|&(mv, _)| mv)).map(hint);
        hints.min_by_key(|hint| (!hint.exact, hint.reason.difficulty(), hint.line.len()))
    }
}

/// The simplest reason for the first of `moves`, and the sowings that show it.
fn explain(game: &Game, moves: &[Move]) -> (Reason, Vec<Pit>) {
    let sowing = |&mv| if let Move::Sow(pit) = mv { Some(pit) } else { None };
    let mut line: Vec<Pit> = moves.iter().map_while(sowing).collect();

    let found = motifs(game.position(), &line).into_iter();
    let reason = if game.legal_moves().count() == 1 {
        Reason::Forced
    } else if moves[0] == Move::Swap {
        Reason::Swap
    } else if game.pie() == Pie::FirstTurn {
        // Whatever the turn gains is swapped away, unless it ends the game.
        let mut finishes = found.filter(|motif| matches!(motif, Motif::Finish { .. }));
        finishes.next().map_or(Reason::Even, Reason::Motif)
    } else {
        let reasons = found.map(Reason::Motif).chain([Reason::Lead]);
        reasons.min_by_key(|reason| reason.difficulty()).unwrap_or(Reason::Lead)
    };
    line.truncate(shown(reason, &line));
    (reason, line)
}

/// How many sowings of `line` it takes to show `reason`.
fn shown(reason: Reason, line: &[Pit]) -> usize {
    let turns = |count| line.chunk_by(|a, b| a.side() == b.side()).take(count).flatten().count();
    match reason {
        Reason::Motif(
            Motif::Finish { at, .. }
            | Motif::Capture { at, .. }
            | Motif::SetUp { at, .. }
            | Motif::Starve { at, .. },
        ) => at + 1,
        Reason::Motif(Motif::Avoid { .. }) => turns(2),
        Reason::Lead => turns(TURNS_SHOWN),
        _ => turns(1),
    }
}
