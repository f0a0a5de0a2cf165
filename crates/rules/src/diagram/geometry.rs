//! Where things lie in a diagram. South is at the bottom, and arrows run between the rows.
//!
//! ```text
//!        f   e   d   c   b   a      letters, off the board so that none reads as a count
//!  ╭──╮  4   4   4   4   4   4  ╭──╮
//!  │  │ ( ) ( ) ( ) ( ) ( ) ( ) │  │
//!  │  │ <---------------------- │  │  a lane for each row
//!  │  │ ----------------------> │  │
//!  │  │ ( ) ( ) ( ) ( ) ( ) ( ) │  │
//!  ╰──╯  4   4   4   4   4   4  ╰──╯
//!        A   B   C   D   E   F
//! ```

use crate::{Hole, Side};

pub type Point = (f32, f32);

pub const HEIGHT: f32 = 256.0;
pub const MIDDLE: f32 = HEIGHT / 2.0;
pub const PIT_RADIUS: f32 = 25.0;
/// The distance between neighbouring holes.
const PITCH: f32 = 57.0;
const RIM: f32 = 11.0;

// Distances from the middle line.
pub const LANE: f32 = 7.0;
const PIT: f32 = 46.0;
pub const STORE_END: f32 = PIT + PIT_RADIUS;
pub const COUNT: f32 = 86.0;
pub const EDGE: f32 = 102.0;
pub const LETTER: f32 = 118.0;

/// Between the stones of a pile that has room.
const STONE_GAP: f32 = 7.4;
const GOLDEN_ANGLE: f32 = 2.399_963;

/// The layout of a board with so many pits a row.
#[derive(Clone, Copy)]
pub struct Geometry(pub usize);

impl Geometry {
    pub fn width(self) -> f32 {
        (self.0 + 1) as f32 * PITCH + 2.0 * (PIT_RADIUS + RIM)
    }

    /// The point in line with `hole`, `distance` from the middle line towards its owner.
    pub fn beside(self, hole: Hole, distance: f32) -> Point {
        let (side, place) = match hole {
            Hole::Pit(pit) => (pit.side(), pit.index() + 1),
            Hole::Store(side) => (side, self.0 + 1),
        };
        let x = RIM + PIT_RADIUS + place as f32 * PITCH;
        match side {
            Side::South => (x, MIDDLE + distance),
            Side::North => (self.width() - x, MIDDLE - distance),
        }
    }

    pub fn centre(self, hole: Hole) -> Point {
        self.beside(hole, if let Hole::Pit(_) = hole { PIT } else { 0.0 })
    }

    /// Where an arrow leaves or enters `hole`, coming along its owner's lane.
    pub fn mouth(self, hole: Hole) -> Point {
        let (x, y) = self.beside(hole, LANE);
        match hole {
            Hole::Pit(_) => self.beside(hole, PIT - PIT_RADIUS - 1.0),
            Hole::Store(_) => (x + (self.width() / 2.0 - x).signum() * (PIT_RADIUS + 1.0), y),
        }
    }

    /// The places of `count` stones in `hole`: a sunflower, squeezed if need be to stay inside.
    pub fn pile(self, hole: Hole, count: u16) -> impl Iterator<Item = Point> {
        let (x, y) = self.centre(hole);
        let reach = if count > 1 { STONE_GAP * (f32::from(count) - 0.5).sqrt() } else { 0.0 };
        let across = reach.min(PIT_RADIUS - 8.0);
        let along = match hole {
            Hole::Pit(_) => across,
            Hole::Store(_) => (1.25 * reach * reach / across.max(1.0)).min(STORE_END - 10.0),
        };
        (0..count).map(move |stone| {
            let radius = ((f32::from(stone) + 0.5) / (f32::from(count) - 0.5)).sqrt();
            let (sin, cos) = (f32::from(stone) * GOLDEN_ANGLE + x + y).sin_cos();
            (x + across * radius * cos, y + along * radius * sin)
        })
    }
}
