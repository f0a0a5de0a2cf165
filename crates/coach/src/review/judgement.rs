use std::cmp::Ordering;

use mancala_rules::Move;

use crate::Lead;

/// A move that costs this much of the final lead scores half.
const HALVING_COST: f64 = 4.0;

/// How good a move was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    /// No other was legal.
    Forced,
    /// None was better.
    Best,
    /// It cost some of the final lead, but left the result as it was.
    Slip,
    /// It changed the result: a win to a draw or a loss, or a draw to a loss.
    Mistake,
}

impl Grade {
    /// The name in replies and in JSON output.
    pub fn name(self) -> &'static str {
        match self {
            Grade::Forced => "forced",
            Grade::Best => "best",
            Grade::Slip => "slip",
            Grade::Mistake => "mistake",
        }
    }
}

/// A move against the best one. Leads are the mover's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Judgement {
    /// The move played.
    pub mv: Move,
    /// A best move: the one played, if it is one.
    pub best: Move,
    /// The final lead that was to be had.
    pub before: Lead,
    /// The final lead that the move leaves.
    pub after: Lead,
    /// Whether no other move was legal.
    pub forced: bool,
    /// Whether the grade, the cost and the best move are proved.
    pub exact: bool,
}

impl Judgement {
    /// How much of the final lead the move gave up.
    pub fn lost(&self) -> i32 {
        self.before.stones - self.after.stones
    }

    /// How good the move was.
    pub fn grade(&self) -> Grade {
        match self.lost() {
            _ if self.forced => Grade::Forced,
            0 => Grade::Best,
            _ if self.before.result() == self.after.result() => Grade::Slip,
            _ => Grade::Mistake,
        }
    }

    /// From 0 to 100, unless the move was forced. It halves with each [`HALVING_COST`] of the final
    /// lead given up, and once more if the result changed.
    pub(crate) fn score(&self) -> Option<f64> {
        let changed = f64::from(self.grade() == Grade::Mistake);
        let halvings = f64::from(self.lost()) / HALVING_COST + changed;
        (!self.forced).then(|| 100.0 * 0.5_f64.powf(halvings))
    }

    /// The grade in a sentence, which does not give the best move away.
    pub fn comment(&self) -> String {
        let (lost, [from, to]) = (self.lost(), self.results());
        match (self.grade(), self.exact) {
            (Grade::Forced, _) => "The only move.".to_owned(),
            (Grade::Best, true) => "Best move.".to_owned(),
            (Grade::Best, false) => "Estimate: it looks like the best move.".to_owned(),
            (Grade::Slip, true) => format!("It cost {lost} of the final lead."),
            (Grade::Slip, false) => {
                format!("Estimate: it may have cost about {lost} of the final lead.")
            }
            (Grade::Mistake, true) => {
                format!("It turned {from} into {to}, and cost {lost} of the final lead.")
            }
            (Grade::Mistake, false) => format!(
                "Estimate: it may have turned {from} into {to}, and cost about {lost} of the final lead."
            ),
        }
    }

    /// What to say before the move is played, if it throws the result away.
    pub fn warning(&self) -> Option<String> {
        let [from, to] = self.results();
        let is_proved = self.before.is_result_proved() && self.after.is_result_proved();
        (self.grade() == Grade::Mistake).then(|| match is_proved {
            true => format!("With perfect play from here, this move turns {from} into {to}."),
            false => {
                format!("This move may turn {from} into {to}. That is an estimate, not proved.")
            }
        })
    }

    fn results(&self) -> [&'static str; 2] {
        [self.before, self.after].map(|lead| match lead.result() {
            Ordering::Greater => "a win",
            Ordering::Equal => "a draw",
            Ordering::Less => "a loss",
        })
    }
}
