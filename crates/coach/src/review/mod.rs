//! A game's moves, graded. [`Survey`] gathers the values, and [`Review`] says what they mean.

mod judgement;
mod schedule;
mod survey;

use mancala_rules::Player;

use crate::Lead;
pub use judgement::{Grade, Judgement};
pub use survey::Survey;

/// What is known of a game so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// The first player's final lead at the start, and after each move.
    pub leads: Vec<Lead>,
    /// Each move, swaps too, and who made it.
    pub moves: Vec<(Player, Judgement)>,
}

impl Review {
    /// Whether all of it is proved.
    pub fn is_exact(&self) -> bool {
        self.leads.iter().all(|lead| lead.is_exact()) && self.moves.iter().all(|(_, mv)| mv.exact)
    }

    /// A player's moves.
    pub fn moves_of(&self, player: Player) -> impl Iterator<Item = &Judgement> {
        self.moves.iter().filter(move |(mover, _)| *mover == player).map(|(_, judged)| judged)
    }

    /// The mean score of a player's moves that were not forced, if there were any, as a
    /// percentage. It is rounded down, so that 100 means faultless.
    pub fn accuracy(&self, player: Player) -> Option<u8> {
        let scores: Vec<f64> = self.moves_of(player).filter_map(Judgement::score).collect();
        (!scores.is_empty()).then(|| (scores.iter().sum::<f64>() / scores.len() as f64) as u8)
    }

    /// The place among the moves of the last one that changed the result, from 0.
    pub fn turning_point(&self) -> Option<usize> {
        self.moves.iter().rposition(|(_, judged)| judged.grade() == Grade::Mistake)
    }
}
