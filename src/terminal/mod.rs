//! The game in a terminal. [`App`] holds all the state and is told the time, `view` draws it, and
//! only `screen` touches the real terminal.

mod app;
mod input;
mod screen;
mod sowing;
mod table;
#[cfg(test)]
mod tests;
mod thought;
mod view;
mod words;

use std::{
    io,
    time::{Duration, Instant},
};

pub use app::App;
use input::Action;
use screen::{Happening, Screen};
pub use screen::{Signal, check};
pub use table::{Seating, Table};
use view::Theme;

/// The time between frames while something moves.
const FRAME: Duration = Duration::from_millis(25);

/// Plays until the player leaves, or until a signal, which is returned, asks the program to end.
/// However it ends, the terminal is as it was.
pub fn play(app: &mut App) -> io::Result<Option<Signal>> {
    let (mut screen, theme) = (Screen::open()?, Theme::from_environment());
    let mut targets = Vec::new();
    loop {
        app.advance(Instant::now());
        screen.draw(|frame| targets = view::draw(frame, app, theme))?;
        let mut patience = app.is_busy().then_some(FRAME);
        while let Some(happening) = screen.wait(patience)? {
            patience = Some(Duration::ZERO);
            match happening {
                Happening::Ended(signal) => return Ok(Some(signal)),
                Happening::Continued => screen.refresh(),
                Happening::Input(event) => match input::action(&event, app, &targets) {
                    Some(Action::Quit) => return Ok(None),
                    Some(Action::Suspend) => screen.suspend(),
                    Some(Action::Refresh) => screen.refresh(),
                    Some(action) => app.act(action, Instant::now()),
                    None => {}
                },
            }
        }
    }
}
