use mancala_engine::{Control, Engine};
use mancala_rules::{Pit, Position};

use super::{Effect, MoveValues, Question, outcome};
use crate::{Motif, motifs};

/// Why a try is not the answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refutation {
    /// The try, and what to watch after it.
    pub line: Vec<Pit>,
    /// The reason, to the player.
    pub words: String,
}

impl Refutation {
    /// Plays perfectly on from `tried` to the end of the opponent's next turn, and says what went
    /// wrong. There is none if the try is not legal, or `control` cancels.
    pub fn of(
        question: Question,
        tried: Pit,
        engine: &Engine,
        control: &dyn Control,
    ) -> Option<Refutation> {
        let before = question.position;
        let lead = MoveValues::prove(engine, &before, control)?.of(tried)?;
        if lead > 0 {
            let words = format!("{tried} wins too, by {lead}, but there is a stronger move.");
            return Some(Refutation { line: vec![tried], words });
        }

        let mut position = before.play(tried).ok()?;
        let mut turn_of = |side| {
            let (start, mut sowings) = (position, Vec::new());
            while position.turn() == Some(side) {
                let (pit, _) = MoveValues::prove(engine, &position, control)?.best();
                position = position.play(pit).ok()?;
                sowings.push(pit);
            }
            Some((start, sowings))
        };
        let (_, rest) = turn_of(tried.side())?;
        let (handed_over, reply) = turn_of(!tried.side())?;
        let (fault, shown) = match harm(&handed_over, &reply) {
            Some(harm) => (format!("After {tried}, your opponent {harm}."), true),
            None => (flaw(question, tried), position.turn().is_none()),
        };
        // Moves in which nothing is to be seen would only keep the player waiting.
        let line = if shown { [vec![tried], rest, reply].concat() } else { vec![tried] };
        Some(Refutation { line, words: format!("{fault} At best you {}.", outcome(lead)) })
    }
}

/// What the opponent's turn does that anyone can see.
fn harm(start: &Position, turn: &[Pit]) -> Option<String> {
    motifs(start, turn).into_iter().find_map(|motif| match motif {
        Motif::Capture { stones, .. } => Some(format!("captures {stones} stones")),
        Motif::Finish { .. } => Some("ends the game".to_owned()),
        Motif::Chain { extra_turns: turns @ 2.., .. } => Some(format!("gets {turns} extra turns")),
        _ => None,
    })
}

/// What is wrong with the try itself, beside the answer.
fn flaw(question: Question, tried: Pit) -> String {
    let [effect, better] = [tried, question.answer].map(|pit| Effect::of(&question.position, pit));
    let flaw = match effect {
        _ if effect.captured > 0 => "captures, but that is not enough".to_owned(),
        _ if effect.extra_turn && better.extra_turn => "is the wrong extra turn for now".to_owned(),
        _ if effect.extra_turn => "earns an extra turn, but spoils something better".to_owned(),
        _ if better.extra_turn => "ends your turn too soon".to_owned(),
        _ if better.captured > 0 => "lets a capture slip".to_owned(),
        Effect { given: 1, .. } if better.given == 0 => "gives your opponent a stone".to_owned(),
        Effect { given, .. } if given > better.given => {
            format!("gives your opponent {given} stones")
        }
        _ => "is not the move".to_owned(),
    };
    format!("{tried} {flaw}.")
}
