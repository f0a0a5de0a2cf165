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

    /// The bound that settles whether the value is at least `target`, if one does.
    #[inline(always)]
    pub(crate) fn answer(self, target: i32) -> Option<i32> {
        if self.lower >= target {
            Some(self.lower)
        } else {
            (self.upper < target).then_some(self.upper)
        }
    }

    /// What such an answer says of a share of `stones`.
    #[inline(always)]
    pub(crate) fn found(answer: i32, target: i32, stones: i32) -> Bounds {
        if answer >= target {
            Bounds { lower: answer, upper: stones }
        } else {
            Bounds { lower: 0, upper: answer }
        }
    }
}

impl Neg for Bounds {
    type Output = Bounds;

    fn neg(self) -> Bounds {
        Bounds { lower: -self.upper, upper: -self.lower }
    }
}
