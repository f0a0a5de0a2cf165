//! What keys and the mouse ask for.

use mancala_engine::Level;
use mancala_rules::Pit;
use ratatui::{
    crossterm::event::{
        Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
    },
    layout::Rect,
};

use super::App;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Sows the mover's pit of this index.
    Sow(usize),
    Click(Pit),
    /// The mouse is over this pit, or over none.
    Point(Option<Pit>),
    /// An arrow, as steps to the right and down.
    Arrow(isize, isize),
    Confirm,
    /// Any key without a meaning of its own: it skips, or closes.
    Dismiss,
    Swap,
    Hint,
    Undo,
    Redo,
    NewGame,
    /// Picks the next game's opponent.
    Oppose(Option<Level>),
    Help,
    Refresh,
    Suspend,
    Quit,
}

/// What a click on each part of the screen does. Later parts cover earlier ones.
pub type Targets = Vec<(Rect, Action)>;

/// On a wide board a letter may name a pit, which comes first. Such an action has a second key.
const KEYS: [(char, Action); 9] = [
    ('h', Action::Hint),
    ('t', Action::Hint),
    ('n', Action::NewGame),
    ('w', Action::NewGame),
    ('s', Action::Swap),
    ('u', Action::Undo),
    ('r', Action::Redo),
    ('?', Action::Help),
    ('q', Action::Quit),
];

/// The key to show for an action, on a board of `width` pits.
pub fn key_for(action: Action, width: usize) -> char {
    let mut keys = KEYS.into_iter().map(|(key, _)| key);
    keys.find(|&key| of_char(key, width) == action).map_or(' ', |key| key.to_ascii_uppercase())
}

pub fn action(event: &Event, app: &App, targets: &Targets) -> Option<Action> {
    match event {
        Event::Key(key) if key.kind != KeyEventKind::Release => {
            Some(of_key(key, app.table.game().position().width()))
        }
        Event::Mouse(mouse) => {
            let at = (mouse.column, mouse.row).into();
            let target = targets.iter().rfind(|(area, _)| area.contains(at)).map(|&(_, to)| to);
            match (mouse.kind, target) {
                (MouseEventKind::Down(MouseButton::Left), _) => target.or(Some(Action::Dismiss)),
                (MouseEventKind::Moved, Some(Action::Click(pit))) => Some(Action::Point(Some(pit))),
                (MouseEventKind::Moved, _) => Some(Action::Point(None)),
                _ => None,
            }
        }
        _ => None,
    }
}

fn of_key(key: &KeyEvent, width: usize) -> Action {
    match key.code {
        KeyCode::Char(letter) if key.modifiers == KeyModifiers::CONTROL => match letter {
            'c' | 'd' => Action::Quit,
            'l' => Action::Refresh,
            'z' => Action::Suspend,
            _ => Action::Dismiss,
        },
        KeyCode::Enter | KeyCode::Char(' ') => Action::Confirm,
        KeyCode::Char(letter) => of_char(letter.to_ascii_lowercase(), width),
        KeyCode::Left | KeyCode::BackTab => Action::Arrow(-1, 0),
        KeyCode::Right | KeyCode::Tab => Action::Arrow(1, 0),
        KeyCode::Up => Action::Arrow(0, -1),
        KeyCode::Down => Action::Arrow(0, 1),
        KeyCode::Backspace => Action::Undo,
        KeyCode::F(1) => Action::Help,
        _ => Action::Dismiss,
    }
}

fn of_char(key: char, width: usize) -> Action {
    let number = key.to_digit(10).and_then(|number| (number as usize).checked_sub(1));
    let index = Pit::from_letter(key).map(Pit::index).or(number).filter(|&index| index < width);
    let command = KEYS.into_iter().find(|&(other, _)| other == key).map(|(_, action)| action);
    index.map(Action::Sow).or(command).unwrap_or(Action::Dismiss)
}
