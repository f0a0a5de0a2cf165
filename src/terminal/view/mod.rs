//! Draws the app at any size: words, names, the board and the keys, as far as there is room.

mod board;
mod dialogs;
mod geometry;
mod shape;
mod theme;

use mancala_rules::{Hole, Pie};
use ratatui::{
    Frame,
    layout::{Constraint, Flex, Layout, Margin, Rect, Size},
    style::{Style, Stylize},
    text::{Line, Span},
    widgets::{Paragraph, Wrap},
};

use super::{
    Action, App,
    app::{Dialog, Hinting},
    input::{Targets, key_for},
    sowing::holes,
    words,
};
use board::Board;
use geometry::Geometry;
pub use theme::Theme;
use theme::{GOLD, INK};

/// The longest line of words.
const MEASURE: u16 = 78;
const MESSAGE_ROWS: u16 = 3;
/// The characters to leave room for, in telling of the last turns and in a hint's reason.
const LONGEST_TALE: u16 = 140;
const LONGEST_REASON: u16 = 220;

/// Draws a frame, and returns what may be clicked in it.
pub fn draw(frame: &mut Frame, app: &App, theme: Theme) -> Targets {
    let mut targets = Targets::new();
    match app.dialog {
        None => draw_game(frame, app, theme, &mut targets),
        Some(Dialog::Help) => dialogs::help(frame, app),
        Some(Dialog::NewGame(seating)) => dialogs::new_game(frame, seating, theme, &mut targets),
    }
    targets
}

fn draw_game(frame: &mut Frame, app: &App, theme: Theme, targets: &mut Targets) {
    let screen = frame.area();
    let (position, near) = (app.table.game().position(), app.table.near());
    let fullest = holes(position.width()).map(|hole| app.stones.pile(hole).len()).max();
    let digits = fullest.unwrap_or(0).max(10).ilog10() as u16 + 1;
    // The headline and the keys always have a row. The message gives way first, then the names.
    let measure = screen.width.clamp(1, MEASURE);
    let longest =
        if let Some(Hinting::Reason(_)) = app.hint { LONGEST_REASON } else { LONGEST_TALE };
    let messages = (0..=longest.div_ceil(measure).max(MESSAGE_ROWS)).rev();
    let plan = messages.map(|rows| (rows, 1)).chain([(0, 0)]).find_map(|(message, names)| {
        let room = Size::new(screen.width, screen.height.checked_sub(2 + message + 2 * names)?);
        Some((message, names, Geometry::fit(room, position.width(), digits, near)?))
    });

    if let Some((message, names, mut geometry)) = plan {
        let rows = [1, message, names, geometry.area.height, names, 1];
        let gap = u16::from(rows.iter().sum::<u16>() < screen.height);
        let [headline, message, far, board, close, _, keys] =
            Layout::vertical([1, message, names, geometry.area.height, names, gap, 1])
                .flex(Flex::Center)
                .areas(screen);
        let centre = |row: Rect, width| row.centered_horizontally(Constraint::Length(width));
        geometry.area = centre(board, geometry.area.width);
        let lines: Vec<Line> = words::message(app).into_iter().map(Line::from).collect();
        let text = Paragraph::new(lines).centered().wrap(Wrap { trim: true });
        frame.render_widget(text, centre(message, measure));
        frame.render_widget(title(app, theme), headline);
        Board { app, theme, geometry }.draw(frame.buffer_mut());
        let [far, close] = [far, close].map(|row| centre(row, geometry.area.width));
        draw_names(frame, app, theme, far, close);
        draw_keys(frame, app, keys, targets);
        targets.extend(holes(position.width()).filter_map(|hole| match hole {
            Hole::Pit(pit) => Some((geometry.column(hole), Action::Click(pit))),
            Hole::Store(_) => None,
        }));
    } else {
        let lines =
            vec![title(app, theme), position.to_string().into(), "Enlarge the window".into()];
        frame.render_widget(Paragraph::new(lines).centered().wrap(Wrap { trim: true }), screen);
    }
}

fn title(app: &App, theme: Theme) -> Line<'static> {
    let headline = words::headline(app);
    let is_over = app.table.game().result().is_some() && app.sowing.is_none();
    let banner = Span::styled(format!("  {headline}  "), theme.label(INK, GOLD));
    Line::from(if is_over { banner } else { headline.bold() }).centered()
}

/// Each name by its store. Beside them go the kind of game, and the latest moves.
fn draw_names(frame: &mut Frame, app: &App, theme: Theme, far: Rect, close: Rect) {
    let (table, game) = (&app.table, app.table.game());
    let mover = app.sowing.as_ref().map(|sowing| sowing.pit.side()).or(game.turn());
    let plate = |side| {
        let player = game.player(side);
        let style = if mover == Some(side) { theme.player(player) } else { Style::new().bold() };
        Line::from(Span::styled(format!(" {} ", table.name(player)), style))
    };
    let [far, close] = [far, close].map(|row| row.inner(Margin::new(2, 0)));
    let room = |plate: &Line| usize::from(far.width).saturating_sub(plate.width() + 2);

    let (name, setting) = (plate(!table.near()), words::setting(game.start()));
    if setting.len() <= room(&name) {
        frame.render_widget(Line::from(setting.dim()).right_aligned(), far);
    }
    frame.render_widget(name, far);

    let (name, list) = (plate(table.near()), game.move_list());
    let mut latest = list.as_str();
    // Whole turns drop off the front, until the rest fits and begins with its number.
    while latest.len() > room(&name) || latest.starts_with(char::is_alphabetic) {
        latest = latest.split_once(' ').map_or("", |(_, rest)| rest);
    }
    frame.render_widget(latest.dim(), close);
    frame.render_widget(name.right_aligned(), close);
}

/// The keys that do something now, each of which is a button too.
fn draw_keys(frame: &mut Frame, app: &App, row: Rect, targets: &mut Targets) {
    let (table, game) = (&app.table, app.table.game());
    let (width, may_move) = (game.position().width(), table.person_to_move().is_some());
    let key = |action, name: &'static str, is_live: bool| {
        let key = key_for(action, width).to_string();
        let spans = if is_live { [key.bold(), name.into()] } else { [key.dim(), name.dim()] };
        (Line::from_iter(spans), action)
    };
    let mut keys = vec![
        key(Action::Hint, " hint", may_move),
        key(Action::Undo, " undo", table.can_undo()),
        key(Action::Redo, " redo", table.can_redo()),
        key(Action::NewGame, " new game", true),
        key(Action::Help, " help", true),
        key(Action::Quit, " quit", true),
    ];
    if may_move && game.pie() == Pie::MaySwap {
        keys.insert(0, key(Action::Swap, " swap", true));
    }
    // The help has them all, so it and the way out are the last to go.
    let needed =
        |keys: &[(Line, Action)]| keys.iter().map(|(key, _)| key.width() + 3).sum::<usize>();
    while keys.len() > 2 && needed(&keys) > usize::from(row.width) + 3 {
        keys.remove(keys.len() - 3);
    }
    let widths = keys.iter().map(|(key, _)| key.width() as u16);
    let areas = Layout::horizontal(widths).spacing(3).flex(Flex::Center).split(row);
    for ((key, action), &area) in keys.into_iter().zip(areas.iter()) {
        frame.render_widget(key, area);
        targets.push((area, action));
    }
}
