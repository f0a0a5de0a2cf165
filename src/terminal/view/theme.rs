//! Colours. The board and every label bring their own background, and other text keeps the
//! terminal's colours, so that all of it reads on light and dark terminals alike.

use std::env;

use mancala_rules::Player;
use ratatui::{
    crossterm::style::available_color_count,
    style::{Color, Style},
};

use crate::terminal::sowing::Stone;

/// How many colours there are to draw with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    /// None: outlines stand in for the wood.
    Plain,
    /// The 256 that nearly every terminal has.
    Indexed,
    True,
}

/// A colour, and the one of the 256 that stands in for it.
#[derive(Clone, Copy)]
pub struct Paint(u32, u8);

pub const WOOD: Paint = Paint(0xcf9a5f, 180);
pub const EDGE: Paint = Paint(0x8a5a2e, 94);
pub const BOWL: Paint = Paint(0x4a2b15, 235);
pub const LIT_BOWL: Paint = Paint(0x80522a, 94);
pub const INK: Paint = Paint(0x2e1a0b, 232);
pub const CREAM: Paint = Paint(0xfff6e0, 230);
pub const GOLD: Paint = Paint(0xffd23f, 220);
const TEAL: Paint = Paint(0x0b6b62, 23);
const PLUM: Paint = Paint(0x8a2250, 89);
const GLASS: [Paint; 6] = [
    Paint(0x5fb0ff, 75),
    Paint(0x3ddc97, 78),
    Paint(0xff5d6c, 203),
    Paint(0xffc93c, 221),
    Paint(0xc590ff, 177),
    Paint(0xe4f6fa, 195),
];

impl Theme {
    pub fn from_environment() -> Theme {
        if env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) {
            Theme::Plain
        } else if available_color_count() > 256 {
            Theme::True
        } else {
            Theme::Indexed
        }
    }

    pub fn color(self, paint: Paint) -> Color {
        self.shade(paint, 1.0)
    }

    /// A colour in more or less `light`, where the terminal can show the difference.
    pub fn shade(self, Paint(rgb, index): Paint, light: f32) -> Color {
        let [_, red, green, blue] = rgb.to_be_bytes().map(|part| (f32::from(part) * light) as u8);
        match self {
            Theme::Plain => Color::Reset,
            Theme::Indexed => Color::Indexed(index),
            Theme::True => Color::Rgb(red, green, blue),
        }
    }

    pub fn stone(self, stone: Stone) -> Color {
        self.color(GLASS[usize::from(stone) % GLASS.len()])
    }

    /// Text that stands out on a ground of its own.
    pub fn label(self, text: Paint, ground: Paint) -> Style {
        let style = Style::new().bold().fg(self.color(text)).bg(self.color(ground));
        if self == Theme::Plain { style.reversed() } else { style }
    }

    pub fn player(self, player: Player) -> Style {
        self.label(CREAM, if player == Player::First { TEAL } else { PLUM })
    }
}
