//! A hint's steps, in sentences that a child can follow.

use std::cmp::Ordering;

use mancala_rules::{Move, Pit};

use super::{Hint, Reason};
use crate::Motif;

/// A chain of more extra turns than this is shown on the board, but not spelt out.
const LISTED: usize = 5;

impl Hint {
    /// What to look for. It names no pit and no number.
    pub fn nudge(&self) -> &'static str {
        let Reason::Motif(motif) = self.reason else {
            return match self.reason {
                Reason::Forced => "Look at your row: how many choices do you have?",
                Reason::Even => {
                    "Your opponent may swap sides. What would leave neither side better?"
                }
                Reason::Swap => "Look at both sides of the board. Which would you rather have?",
                _ => "Think ahead. What would each move let your opponent do?",
            };
        };
        match motif {
            Motif::Finish { .. } => "The game can end this turn. Count what each of you would get.",
            Motif::Capture { at: 0, .. } => {
                "Look for a capture: a last stone in an empty pit of yours."
            }
            Motif::Capture { .. } => {
                "There is a capture this turn, but something else comes first."
            }
            Motif::Chain { extra_turns: 1, .. } => "Can you make a last stone land in your store?",
            Motif::Chain { .. } => "You can earn more than one extra turn, in the right order.",
            Motif::Avalanche { .. } => "Look for a sowing that keeps going, past your store.",
            Motif::Avoid { .. } => "Some of your stones are in danger. What could be captured?",
            Motif::SetUp { .. } => "Think one turn ahead. Is there a capture to aim for?",
            Motif::Starve { .. } => {
                "Your opponent could run out of stones. What would be left to you?"
            }
        }
    }

    /// The move.
    pub fn advice(&self) -> String {
        match self.mv {
            Move::Sow(pit) => format!("Sow pit {pit}."),
            Move::Swap => "Swap sides.".to_owned(),
        }
    }

    /// The reason.
    pub fn why(&self) -> String {
        match (self.reason, self.margin) {
            (Reason::Motif(motif), _) => tell(motif, &self.line),
            (Reason::Forced, _) => "It is your only move.".to_owned(),
            (Reason::Even, _) => {
                "Your opponent will take the better side, so keep the two as even as you can."
                    .to_owned()
            }
            (Reason::Swap, _) if self.exact && self.lead.stones > 0 => {
                "The first turn left the other side better off, so take it.".to_owned()
            }
            (Reason::Swap, _) => "The other side looks at least as good as yours.".to_owned(),
            (Reason::Lead, Some(margin @ 1..)) => {
                format!("It pays off later: any other move ends at least {margin} worse for you.")
            }
            (Reason::Lead, _) if self.exact => {
                "There is no simple reason, but no other move ends better.".to_owned()
            }
            (Reason::Lead, _) => "There is no simple reason, but it seems to end best.".to_owned(),
        }
    }

    /// How the game ends from here, unless the reason has said so.
    pub fn outlook(&self) -> String {
        if self.exact && matches!(self.reason, Reason::Motif(Motif::Finish { .. })) {
            return String::new();
        }
        let by = self.lead.stones.abs();
        match (self.exact, self.lead.result()) {
            (true, Ordering::Greater) => format!("With perfect play you win by {by}."),
            (true, Ordering::Equal) => "With perfect play it is a draw.".to_owned(),
            (true, Ordering::Less) => format!("With perfect play you still lose by {by}."),
            (false, Ordering::Greater) => format!("Estimate: you finish about {by} ahead."),
            (false, Ordering::Equal) => "Estimate: an even game.".to_owned(),
            (false, Ordering::Less) => format!("Estimate: you finish about {by} behind."),
        }
    }
}

/// What `line`, which ends where the motif does, achieves.
fn tell(motif: Motif, line: &[Pit]) -> String {
    match motif {
        Motif::Finish { at, lead } => {
            let count = match lead.cmp(&0) {
                Ordering::Greater => format!("you win by {lead}"),
                Ordering::Equal => "it is a draw".to_owned(),
                Ordering::Less => format!("you lose by {}", -lead),
            };
            match at {
                0 => format!("It ends the game, and in the final count {count}."),
                _ => format!(
                    "You go again. Next sow {}, which ends the game. In the final count {count}.",
                    list(&line[1..])
                ),
            }
        }
        Motif::Capture { at: 0, across, stones } => format!(
            "Your last stone lands in an empty pit and captures pit {across}. You get {}.",
            count(stones)
        ),
        Motif::Capture { across, stones, .. } => format!(
            "You go again. Next sow {}, which captures pit {across}. You get {}.",
            list(&line[1..]),
            count(stones)
        ),
        Motif::Chain { extra_turns: 1, .. } => {
            "Your last stone lands in your store, so you go again.".to_owned()
        }
        Motif::Chain { extra_turns: extra_turns @ ..=LISTED, stones } => format!(
            "The order is {}. That earns {extra_turns} extra turns, and puts {} in your store.",
            list(line),
            count(stones)
        ),
        Motif::Chain { extra_turns, stones } => {
            format!(
                "It starts a chain of {extra_turns} extra turns, which puts {} in your store.",
                count(stones)
            )
        }
        Motif::Avalanche { lifts, stones } => {
            format!("The avalanche lifts {lifts} pits, and puts {} in your store.", count(stones))
        }
        Motif::Avoid { pit, stones } => format!(
            "Your opponent is ready to capture the {} in pit {pit}. This turn stops that.",
            count(stones)
        ),
        Motif::SetUp { at, across, stones } => {
            let mover = line[0].side();
            let reply: Vec<Pit> = line.iter().copied().filter(|pit| pit.side() != mover).collect();
            format!(
                "It sets up a capture. If your opponent sows {}, you sow {} to capture pit {across} and get {}.",
                list(&reply),
                list(&line[line.iter().rposition(|pit| pit.side() != mover).unwrap_or(0) + 1..=at]),
                count(stones)
            )
        }
        Motif::Starve { stones, .. } => format!(
            "Your opponent soon runs out of stones. That ends the game, and you keep the {} left on your side.",
            count(stones)
        ),
    }
}

fn count(stones: u16) -> String {
    if stones == 1 { "1 stone".to_owned() } else { format!("{stones} stones") }
}

/// Sowings in order.
fn list(pits: &[Pit]) -> String {
    let letters: Vec<String> = pits.iter().map(Pit::to_string).collect();
    match &letters[..] {
        [earlier @ .., last] if !earlier.is_empty() => {
            format!("{} then {last}", earlier.join(", "))
        }
        _ => letters.concat(),
    }
}
