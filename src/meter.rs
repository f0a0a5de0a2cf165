//! Progress on standard error: a live line on a terminal, and a plain one now and then elsewhere.

use std::{
    io::{self, IsTerminal},
    ops::ControlFlow,
    sync::{
        Once,
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::{Duration, Instant},
};

use indicatif::{FormattedDuration, HumanCount, ProgressBar};
use mancala_solver::{Observer, Status, home::WriteError};

use crate::words::signed;

/// Work that is over sooner shows nothing.
const QUIET: Duration = Duration::from_millis(700);
const REDRAW: Duration = Duration::from_millis(100);
const PLAIN_LINE: Duration = Duration::from_secs(10);

/// The progress line of one piece of work after another.
#[derive(Default)]
pub struct Meter {
    spinner: Option<ProgressBar>,
    plain_lines: u32,
}

impl Meter {
    fn draw(&mut self, elapsed: Duration, status: &str) {
        let line = format!("{} {status}", FormattedDuration(elapsed));
        if io::stderr().is_terminal() && elapsed > QUIET {
            let spinner = self.spinner.get_or_insert_with(ProgressBar::new_spinner);
            spinner.set_message(line);
            spinner.tick();
        } else if elapsed >= PLAIN_LINE * (self.plain_lines + 1) {
            self.plain_lines += 1;
            note!("{line}");
        }
    }
}

impl Observer for Meter {
    fn working(&mut self, status: &Status) -> ControlFlow<()> {
        let mut parts = vec![format!("{} nodes", HumanCount(status.nodes))];
        parts.extend(status.bounds.map(|bounds| match bounds.exact() {
            Some(value) => format!("the value is {}", signed(value)),
            None => {
                format!("the value is from {} to {}", signed(bounds.lower), signed(bounds.upper))
            }
        }));
        parts.extend(status.chore.map(|chore| chore.to_string()));
        self.draw(status.elapsed, &parts.join("; "));
        ControlFlow::Continue(())
    }

    fn finished(&mut self) {
        self.plain_lines = 0;
        if let Some(spinner) = self.spinner.take() {
            spinner.finish_and_clear();
        }
    }

    fn resuming(&mut self, nodes: u64) {
        note!("Resuming from saved progress, after {} nodes.", HumanCount(nodes));
    }

    fn not_stored(&mut self, error: &WriteError) {
        warn(error);
    }
}

/// Files only save time later, so a failure to store one is worth a warning, and only one.
pub fn warn(error: &WriteError) {
    static WARNED: Once = Once::new();
    WARNED.call_once(|| note!("warning: {error}; carrying on without storing tables or progress"));
}

/// Does `work`, showing the time taken and what `status` says.
pub fn show<T>(status: impl Fn() -> String + Sync, work: impl FnOnce() -> T) -> T {
    let (began, status) = (Instant::now(), &status);
    thread::scope(|scope| {
        let (_working, done) = mpsc::channel::<()>();
        scope.spawn(move || {
            let mut meter = Meter::default();
            while done.recv_timeout(REDRAW) == Err(RecvTimeoutError::Timeout) {
                meter.draw(began.elapsed(), &status());
            }
            meter.finished();
        });
        work()
    })
}
