use std::ops::Neg;

/// A range that is proved to hold a value, both ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    /// The value is at least this.
    pub lower: i32,
    /// The value is at most this.
    pub upper: i32,
}

impl Bounds {
    /// Just `value`.
    #[inline(always)]
    pub fn exactly(value: i32) -> Bounds {
        Bounds { lower: value, upper: value }
    }

    /// The value, if the bounds leave only one.
    pub fn exact(self) -> Option<i32> {
        (self.lower == self.upper).then_some(self.lower)
    }

    /// What is known once both are.
    #[inline(always)]
    pub fn meet(self, other: Bounds) -> Bounds {
        Bounds { lower: self.lower.max(other.lower), upper: self.upper.min(other.upper) }
    }

    /// The bounds on the greater of two values.
    #[inline(always)]
    pub fn max(self, other: Bounds) -> Bounds {
        Bounds { lower: self.lower.max(other.lower), upper: self.upper.max(other.upper) }
    }

    /// Whether it is known if the value is at least `target`.
    #[inline(always)]
    pub fn settles(self, target: i32) -> bool {
        self.lower >= target || self.upper < target
    }
}

impl Neg for Bounds {
    type Output = Bounds;

    fn neg(self) -> Bounds {
        Bounds { lower: -self.upper, upper: -self.lower }
    }
}
