//! Rounded shapes. They are whole cells wide, since half cells leave seams in many fonts, and
//! their heights go in eighths of a cell.

use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect},
    style::{Color, Style},
};

/// A cell, filled from below by so many eighths.
const EIGHTHS: [char; 8] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇'];

/// A rectangle with round corners. Its lengths are in cell widths, two to a cell's height.
#[derive(Clone, Copy)]
pub struct Shape {
    pub area: Rect,
    /// The gap that it leaves at the top of `area`, and at the bottom.
    pub margin: f32,
    pub radius: f32,
}

impl Shape {
    /// Paints it over what is there.
    pub fn fill(self, buffer: &mut Buffer, color: impl Fn(Position) -> Color) {
        for at in self.area.positions() {
            let (cell, color) = (&mut buffer[at], color(at));
            match self.gaps(at) {
                (8.., _) | (_, 8..) => continue,
                (0, 0) => cell.set_char(' ').set_bg(color),
                // No glyph hangs from above, so the gap is drawn instead.
                (0, below) => {
                    cell.set_char(EIGHTHS[below]).set_fg(color).set_style(Style::new().reversed())
                }
                (above, _) => cell.set_char(EIGHTHS[8 - above]).set_fg(color),
            };
        }
    }

    /// The cells where stones lie, in the order in which they fill: loosely from the middle
    /// outwards, and then the gaps. `salt` keeps equal piles from all looking alike.
    pub fn places(self, salt: u16) -> Vec<Position> {
        let middle = middle(self.area);
        let mut places: Vec<_> =
            self.area.positions().filter(|&at| self.gaps(at) == (0, 0)).collect();
        places.sort_by_key(|at| {
            let (across, down) = (at.x.abs_diff(middle.x), at.y.abs_diff(middle.y));
            let side = |offset: bool, bit: u16| offset != (salt >> bit & 1 == 1);
            let distance = across.pow(2) + 3 * down.pow(2);
            ((across + down) % 2 == 0, distance, side(at.x < middle.x, 0), side(at.y < middle.y, 1))
        });
        places
    }

    /// The eighths of a cell that lie above the shape, and those below it.
    fn gaps(self, at: Position) -> (usize, usize) {
        let Shape { area, margin, radius } = self;
        let from_side = f32::from((at.x - area.x).min(area.right() - 1 - at.x)) + 0.5;
        let corner = radius - (radius.powi(2) - (radius - from_side).max(0.0).powi(2)).sqrt();
        let inset = ((margin + corner) * 4.0).round() as usize;
        let gap = |rows: u16| inset.saturating_sub(8 * usize::from(rows));
        (gap(at.y - area.y), gap(area.bottom() - 1 - at.y))
    }
}

pub fn middle(area: Rect) -> Position {
    Position::new(area.x + area.width / 2, area.y + area.height / 2)
}
