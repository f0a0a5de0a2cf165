//! Progress on standard error: a live line on a terminal, and a plain one now and then elsewhere.

use std::{
    io::{self, IsTerminal},
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use indicatif::{FormattedDuration, ProgressBar};

/// Work that is over sooner shows nothing.
const QUIET: Duration = Duration::from_millis(700);
const REDRAW: Duration = Duration::from_millis(100);
const PLAIN_LINE: Duration = Duration::from_secs(10);

/// Does `work`, while another thread calls `tick` at every `interval`.
pub fn alongside<T>(
    interval: Duration,
    mut tick: impl FnMut() + Send,
    work: impl FnOnce() -> T,
) -> T {
    thread::scope(|scope| {
        let (_working, done) = mpsc::channel::<()>();
        scope.spawn(move || {
            while done.recv_timeout(interval) == Err(RecvTimeoutError::Timeout) {
                tick();
            }
        });
        work()
    })
}

/// Does `work`, showing the time taken and what `status` says.
pub fn show<T>(status: impl Fn() -> String + Sync, work: impl FnOnce() -> T) -> T {
    let began = Instant::now();
    let line = || format!("{} {}", FormattedDuration(began.elapsed()), status());
    if !io::stderr().is_terminal() {
        return alongside(PLAIN_LINE, || note!("{}", line()), work);
    }
    let spinner = ProgressBar::new_spinner();
    let redraw = || {
        if began.elapsed() > QUIET {
            spinner.set_message(line());
            spinner.tick();
        }
    };
    let outcome = alongside(REDRAW, redraw, work);
    spinner.finish_and_clear();
    outcome
}
