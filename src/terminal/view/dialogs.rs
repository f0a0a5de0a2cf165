//! What opens in place of the board: the help, and the choice of a new game.

use mancala_engine::Level;
use mancala_rules::{Pit, Player, Rules, Side};
use ratatui::{
    Frame,
    layout::{Constraint, Rect},
    style::{Style, Stylize},
    text::{Line, Span},
    widgets::{Block, BorderType, Padding, Paragraph, Wrap},
};

use super::theme::{GOLD, INK, Theme};
use crate::terminal::{
    Action, App, Seating,
    app::opponents,
    input::{Targets, key_for},
};

pub fn help(frame: &mut Frame, app: &App) {
    let position = app.table.game().position();
    let key = |action| key_for(action, position.width()).to_string();
    let keys = [
        (
            format!("A-{}", Pit::new(Side::South, position.width() - 1)),
            "Sow that pit. So does its number, or a click",
        ),
        ("← → Enter".to_owned(), "Pick a pit, see where it ends, and sow it"),
        (key(Action::Hint), "A hint: a nudge, then the move, then why"),
        (format!("{} {}", key(Action::Undo), key(Action::Redo)), "Undo, redo"),
        (key(Action::NewGame), "A new game, against any level or a friend"),
        (key(Action::Quit), "Quit, and print the record"),
        ("Any key".to_owned(), "Skip the animation"),
    ];
    let last_stone = match position.rules() {
        Rules::Kalah => "In an empty pit of yours, with stones across, it captures them.",
        Rules::EmptyCapture => "In an empty pit of yours, it is banked with any stones across.",
        Rules::Avalanche => "In a pit that holds stones, it lifts them all and you sow on.",
    };
    let mut lines: Vec<Line> =
        keys.map(|(keys, what)| Line::from(vec![format!("{keys:<11}").bold(), what.into()])).into();
    lines.extend([
        Line::default(),
        "Take the stones from one of your pits, and drop them one by one anticlockwise: in your \
         store too, but not in your opponent’s."
            .into(),
        Line::default(),
        format!("A last stone in your store earns an extra turn. {last_stone}").into(),
        Line::default(),
        "When a row is empty, the other side keeps what it has left. The fuller store wins.".into(),
    ]);
    let inside = open(frame, "How to play", 66, 16);
    frame.render_widget(Paragraph::new(lines).wrap(Wrap { trim: true }), inside);
}

pub fn new_game(frame: &mut Frame, seating: Seating, theme: Theme, targets: &mut Targets) {
    let inside = open(frame, "New game", 46, 14);
    let option = |text: &str, is_chosen| {
        let style = if is_chosen { theme.label(INK, GOLD) } else { Style::new() };
        Span::styled(format!(" {text} "), style)
    };
    let mut lines = Vec::new();
    for level in opponents() {
        let name = format!("{:<12}", level.map_or("Two players", Level::title));
        lines.push((option(&name, level == seating.level).into(), Some(Action::Oppose(level))));
    }
    lines.push((Line::default(), None));
    let is_first = seating.you == Player::First;
    let order = [" You move ".into(), option("first", is_first), option("second", !is_first)];
    let order = seating.level.map_or_else(Line::default, |_| Line::from_iter(order));
    lines.push((order, Some(Action::Arrow(1, 0))));
    lines.push((Line::default(), None));
    lines.push((vec![" Enter".bold(), " starts the game".into()].into(), Some(Action::Confirm)));
    lines.push((vec![" Esc".bold(), " goes back".into()].into(), Some(Action::Dismiss)));
    lines.push((vec![" ↑ ↓ ← →".bold(), " choose".into()].into(), None));

    // A click between the choices must not close the dialog.
    targets.push((inside, Action::Oppose(seating.level)));
    let chosen = opponents().iter().position(|&level| level == seating.level).unwrap_or(0);
    let scrolled = (chosen + 1).saturating_sub(inside.height.into());
    for ((line, action), row) in lines.into_iter().skip(scrolled).zip(inside.rows()) {
        frame.render_widget(line, row);
        targets.extend(action.map(|action| (row, action)));
    }
    let about = seating.level.map_or("Take turns at this keyboard.", Level::description);
    let beside = Rect::new(inside.x + 17, inside.y, inside.width.saturating_sub(17), 8);
    let about = Paragraph::new(about).italic().wrap(Wrap { trim: true });
    frame.render_widget(about, beside.intersection(inside));
}

/// Draws an empty dialog with so much room inside, if it can be had, and returns that room.
fn open(frame: &mut Frame, title: &str, width: u16, height: u16) -> Rect {
    let screen = frame.area();
    let roomy = screen.width >= width + 6 && screen.height >= height + 4;
    let area = screen.centered(Constraint::Length(width + 6), Constraint::Length(height + 4));
    let block = Block::bordered()
        .border_type(BorderType::Rounded)
        .title(Line::from(format!(" {title} ").bold()).centered())
        .padding(if roomy { Padding::symmetric(2, 1) } else { Padding::ZERO });
    // A narrow dialog needs more rows for the same words.
    let area = if roomy { area } else { screen };
    let inside = block.inner(area);
    frame.render_widget(block, area);
    inside
}
