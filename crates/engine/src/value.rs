use crate::{Bounds, net::ONE};

/// The final lead of the player to move if both play perfectly, with how certain it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value {
    /// Proved.
    Exact(i32),
    /// Not proved.
    Estimate {
        /// The engine's opinion, within `bounds`.
        lead: f32,
        /// What is proved.
        bounds: Bounds,
    },
}

impl Value {
    /// Exact if `bounds` are, or else an `estimate` in units of [`ONE`].
    pub(crate) fn new(bounds: Bounds, estimate: i32) -> Value {
        let lead = estimate.clamp(bounds.lower * ONE, bounds.upper * ONE) as f32 / ONE as f32;
        bounds.exact().map_or(Value::Estimate { lead, bounds }, Value::Exact)
    }

    /// The value, if it is proved.
    pub fn exact(self) -> Option<i32> {
        self.bounds().exact()
    }

    /// What is proved.
    pub fn bounds(self) -> Bounds {
        match self {
            Value::Exact(value) => Bounds::exactly(value),
            Value::Estimate { bounds, .. } => bounds,
        }
    }

    /// The best guess, proved or not.
    pub fn guess(self) -> f32 {
        match self {
            Value::Exact(value) => value as f32,
            Value::Estimate { lead, .. } => lead,
        }
    }
}
