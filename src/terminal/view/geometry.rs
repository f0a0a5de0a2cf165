//! Where the parts of a board lie.
//!
//! ```text
//! ▗▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▖  the rim
//! ▐ 2   4   4       ▌  the far side's counts
//! ▐ ▒   ▒   ▒   ▒   ▌  its bowls, each `depth` rows high
//! ▐ ▒   b   a   ▒   ▌  its letters; the near side mirrors all this
//! ```
//!
//! A small board has no rim and no bowls, only letters and counts.

use mancala_rules::{Hole, Side};
use ratatui::layout::{Position, Rect, Size};

const WIDEST: u16 = 13;
const NARROWEST_BOWL: u16 = 4;
const SHALLOWEST_BOWL: u16 = 4;
/// The rows of a board with bowls, besides theirs.
const RIM_ROWS: u16 = 6;
const SMALL_ROWS: u16 = 4;

#[derive(Clone, Copy)]
pub struct Geometry {
    pub area: Rect,
    pub near: Side,
    pits: u16,
    /// The columns of one pit.
    stride: u16,
    /// The rows of one pit's bowl; none on a small board.
    depth: u16,
}

impl Geometry {
    /// The largest board within `room`, at the origin, whose counts of `digits` all have a place.
    pub fn fit(room: Size, pits: usize, digits: u16, near: Side) -> Option<Geometry> {
        let (pits, columns) = (pits as u16, pits as u16 + 2);
        let widest = room.width.saturating_sub(4) / columns;
        let deepest = room.height.saturating_sub(RIM_ROWS) / 2;
        let (stride, depth, size) =
            if widest >= NARROWEST_BOWL.max(digits + 1) && deepest >= SHALLOWEST_BOWL {
                // An odd width has a middle for the letter.
                let stride = widest.min(WIDEST).min(2 * deepest + 1);
                let stride = if stride > 5 { (stride - 1) | 1 } else { stride };
                let depth = deepest.min((stride / 2 + 1).max(5));
                (stride, depth, Size::new(stride * columns + 4, 2 * depth + RIM_ROWS))
            } else {
                let stride = (room.width / columns).min(5);
                (stride, 0, Size::new(stride * columns, SMALL_ROWS))
            };
        let fits = stride > digits && size.height <= room.height;
        fits.then_some(Geometry { area: size.into(), near, pits, stride, depth })
    }

    pub fn has_bowls(&self) -> bool {
        self.depth > 0
    }

    pub fn bowl(&self, hole: Hole) -> Rect {
        let (top, height) = match hole {
            Hole::Store(_) => (2, 2 * self.depth + 2),
            Hole::Pit(pit) if pit.side() == self.near => (self.depth + 4, self.depth),
            Hole::Pit(_) => (2, self.depth),
        };
        Rect::new(self.left(hole), self.area.y + top, self.stride, height)
    }

    pub fn count(&self, hole: Hole) -> Rect {
        self.line(hole, 1)
    }

    /// The line of a pit's letter, which is also the lane that the hand follows.
    pub fn letter(&self, hole: Hole) -> Rect {
        self.line(hole, if self.has_bowls() { self.depth + 2 } else { 0 })
    }

    /// All that belongs to a pit, for the mouse.
    pub fn column(&self, hole: Hole) -> Rect {
        self.count(hole).union(self.letter(hole))
    }

    /// The point that is `progress` of the way along the lanes from one hole to another.
    pub fn between(&self, from: Hole, to: Hole, progress: f32) -> Position {
        let [from, to] = [from, to].map(|hole| super::shape::middle(self.letter(hole)));
        let eased = progress * progress * (3.0 - 2.0 * progress);
        let part = |a: u16, b: u16| (f32::from(a) + (f32::from(b) - f32::from(a)) * eased).round();
        Position::new(part(from.x, to.x) as u16, part(from.y, to.y) as u16)
    }

    /// A hole's part of the row that is `inset` rows from its own side's edge.
    fn line(&self, hole: Hole, inset: u16) -> Rect {
        let is_near = owner(hole) == self.near;
        let y = if is_near { self.area.bottom() - 1 - inset } else { self.area.y + inset };
        Rect::new(self.left(hole), y, self.stride, 1)
    }

    fn left(&self, hole: Hole) -> u16 {
        let along = if let Hole::Pit(pit) = hole { pit.index() as u16 } else { self.pits };
        let column = if owner(hole) == self.near { along + 1 } else { self.pits - along };
        self.area.x + if self.has_bowls() { 2 } else { 0 } + column * self.stride
    }
}

pub fn owner(hole: Hole) -> Side {
    match hole {
        Hole::Pit(pit) => pit.side(),
        Hole::Store(side) => side,
    }
}
