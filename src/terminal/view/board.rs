//! The board: wood, bowls, stones, labels and the hand that sows.

use mancala_rules::{Hole, Pit, Step};
use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect},
    style::{Style, Stylize},
    text::{Line, Span},
    widgets::{Block, BorderType, Clear, Widget},
};

use super::{
    geometry::{Geometry, owner},
    shape::Shape,
    theme::{BOWL, CREAM, EDGE, GOLD, INK, LIT_BOWL, Theme, WOOD},
};
use crate::terminal::{
    App,
    sowing::{Sowing, holes, trace},
};

const STONE: char = '●';
/// A fuller hand shows a number as well.
const HANDFUL: usize = 4;

pub struct Board<'a> {
    pub app: &'a App,
    pub theme: Theme,
    pub geometry: Geometry,
}

/// Why a hole stands out.
#[derive(Clone, Copy, PartialEq)]
enum Mark {
    /// The cursor is on it, or the hand was just there.
    Chosen,
    /// The last stone would fall in it.
    Landing,
}

impl Board<'_> {
    pub fn draw(&self, buffer: &mut Buffer) {
        let App { sowing, cursor, table, .. } = self.app;
        let position = table.game().position();
        let last_drop = |pit| {
            let mut steps = trace(position, pit).into_iter().rev();
            steps.find_map(|step| if let Step::Drop(hole) = step { Some(hole) } else { None })
        };
        let (chosen, landing) = match sowing {
            Some(sowing) => (Some(sowing.from), None),
            None => (cursor.map(Hole::Pit), cursor.and_then(last_drop)),
        };
        self.wood(buffer);
        for hole in holes(position.width()) {
            let mark = (Some(hole) == landing).then_some(Mark::Landing);
            let mark = (Some(hole) == chosen).then_some(Mark::Chosen).or(mark);
            if self.geometry.has_bowls() {
                self.bowl(buffer, hole, mark);
            }
            self.count(buffer, hole, mark);
            if let Hole::Pit(pit) = hole {
                self.letter(buffer, pit);
            }
        }
        if let Some(sowing) = sowing.as_ref().filter(|_| self.geometry.has_bowls()) {
            self.hand(buffer, sowing);
        }
    }

    fn wood(&self, buffer: &mut Buffer) {
        let (theme, area) = (self.theme, self.geometry.area);
        if !self.geometry.has_bowls() {
            buffer.set_style(area, Style::new().bg(theme.color(WOOD)));
        } else if theme == Theme::Plain {
            Block::bordered().border_type(BorderType::Rounded).render(area, buffer);
        } else {
            Shape { area, margin: 0.75, radius: 4.0 }.fill(buffer, |at| {
                let (x, y) = (f32::from(at.x - area.x), f32::from(at.y - area.y));
                let grain = (y * 2.3 + (x / 11.0 + y).sin() * 1.4).sin() * 0.025;
                let light = 1.05 - 0.12 * y / f32::from(area.height) + grain;
                theme.shade(WOOD, if at.y + 1 == area.bottom() { 0.8 } else { light })
            });
        }
    }

    fn bowl(&self, buffer: &mut Buffer, hole: Hole, mark: Option<Mark>) {
        let (theme, area) = (self.theme, self.geometry.bowl(hole));
        let hollow = Rect { x: area.x + area.width % 2, width: (area.width - 2) | 1, ..area };
        let radius = (f32::from(hollow.width) * 0.4).min(f32::from(area.height) - 1.5);
        let shape = Shape { area: hollow, margin: 0.75, radius };
        if theme == Theme::Plain {
            let border = match mark {
                Some(Mark::Chosen) => BorderType::Thick,
                Some(Mark::Landing) => BorderType::Double,
                None => BorderType::Rounded,
            };
            Block::bordered().border_type(border).render(area, buffer);
        } else {
            // The lamp is above, so the far wall is in shadow.
            let paint = if mark.is_some() { LIT_BOWL } else { BOWL };
            let depth = |at: Position| f32::from(at.y - area.y) / f32::from(area.height - 1);
            shape.fill(buffer, |at| theme.shade(paint, 0.75 + 0.55 * depth(at).sqrt()));
        }
        let pile = self.app.stones.pile(hole);
        let salt = if let Hole::Pit(pit) = hole { pit.index() as u16 } else { 0 };
        let places = shape.places(salt);
        for (&at, &stone) in places.iter().zip(pile) {
            buffer[at].set_char(STONE).set_fg(theme.stone(stone));
        }
        // Or the stones that are shown would pass for all of them.
        if let Some(&last) = places.last().filter(|_| pile.len() > places.len()) {
            buffer[last].set_char('+').set_fg(theme.color(CREAM));
        }
    }

    fn count(&self, buffer: &mut Buffer, hole: Hole, mark: Option<Mark>) {
        let (App { table, stones, sowing, .. }, theme) = (self.app, self.theme);
        let (count, area) = (stones.pile(hole).len(), self.geometry.count(hole));
        let may_sow = sowing.is_none() && count > 0 && table.person_to_move() == Some(owner(hole));
        let style = match (hole, mark) {
            (_, Some(Mark::Chosen)) => theme.label(INK, GOLD),
            (Hole::Store(side), _) if theme != Theme::Plain => {
                theme.player(table.game().player(side))
            }
            (Hole::Pit(_), _) if may_sow && theme != Theme::Plain => theme.label(INK, CREAM),
            _ => Style::new().bold().fg(theme.color(INK)),
        };
        let style = if mark == Some(Mark::Landing) { style.underlined() } else { style };
        let digits = count.to_string();
        let text =
            if digits.len() + 2 < area.width.into() { format!(" {digits} ") } else { digits };
        Line::from(Span::styled(text, style)).centered().render(area, buffer);
    }

    /// A pit's letter, and an arrow that shows the way of sowing.
    fn letter(&self, buffer: &mut Buffer, pit: Pit) {
        let area = self.geometry.letter(Hole::Pit(pit));
        Line::from(pit.to_string().fg(self.theme.color(INK))).centered().render(area, buffer);
        if area.width > 5 {
            let is_near = pit.side() == self.geometry.near;
            let (x, arrow) = if is_near { (area.right() - 1, '›') } else { (area.x, '‹') };
            buffer[(x, area.y)].set_char(arrow).set_fg(self.theme.color(EDGE));
        }
    }

    fn hand(&self, buffer: &mut Buffer, sowing: &Sowing) {
        let (theme, held) = (self.theme, &self.app.stones.hand);
        if held.is_empty() {
            return;
        }
        let shown = held.iter().rev().take(HANDFUL);
        let mut line = Line::from(" ").bg(theme.color(INK));
        line.extend(shown.map(|&stone| format!("{STONE} ").fg(theme.stone(stone))));
        if held.len() > HANDFUL {
            line.push_span(format!("+{} ", held.len() - HANDFUL).fg(theme.color(CREAM)));
        }
        let at = self.geometry.between(sowing.from, sowing.to(), sowing.progress);
        let width = line.width() as u16;
        let area = Rect::new(at.x.saturating_sub(width / 2), at.y, width, 1);
        let area = area.clamp(self.geometry.area);
        Clear.render(area, buffer);
        line.render(area, buffer);
    }
}
