use std::{cmp::Ordering, ops::Neg};

use mancala_engine::{Bounds, Value};

/// A final lead as people are told it: a whole number, and what is proved about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lead {
    /// The lead or, of those that are possible, the nearest to its estimate.
    pub stones: i32,
    /// What is proved.
    pub bounds: Bounds,
}

impl Lead {
    /// Whether `stones` is proved.
    pub fn is_exact(self) -> bool {
        self.bounds.exact().is_some()
    }

    /// Whether it wins, draws or loses.
    pub fn result(self) -> Ordering {
        self.stones.cmp(&0)
    }

    /// Whether the result is proved, as it can be before the lead is.
    pub fn is_result_proved(self) -> bool {
        self.bounds.lower.signum() == self.bounds.upper.signum()
    }

    /// This lead, brought within further proved bounds.
    pub(crate) fn within(self, bounds: Bounds) -> Lead {
        let bounds = self.bounds.meet(bounds);
        Lead { stones: self.stones.clamp(bounds.lower, bounds.upper), bounds }
    }

    /// The lead as its owner sees it if `same`, or else as the opponent does.
    pub(crate) fn seen(self, same: bool) -> Lead {
        if same { self } else { -self }
    }
}

impl From<Value> for Lead {
    fn from(value: Value) -> Lead {
        // A stone that changes owner moves the lead by two.
        let bounds = value.bounds();
        let steps = ((value.guess() - bounds.lower as f32) / 2.0).round() as i32;
        Lead { stones: bounds.lower + 2 * steps, bounds }
    }
}

impl Neg for Lead {
    type Output = Lead;

    fn neg(self) -> Lead {
        Lead { stones: -self.stones, bounds: -self.bounds }
    }
}
