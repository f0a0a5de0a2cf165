//! Takes over the terminal, hears from it, and gives it back. The game is drawn on standard error,
//! so that standard output carries only the records.

use std::{
    env,
    io::{self, BufWriter, IsTerminal, Stderr},
    mem::ManuallyDrop,
    panic,
    sync::{
        atomic::{AtomicBool, Ordering::SeqCst},
        mpsc::{self, Receiver, Sender},
    },
    thread,
    time::Duration,
};

use anyhow::ensure;
use ratatui::{
    Frame, Terminal,
    backend::CrosstermBackend,
    crossterm::{
        cursor::Show,
        event::{self, DisableMouseCapture, EnableMouseCapture, Event},
        execute,
        terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen},
    },
};

/// How often an idle game checks that the terminal is still there. No signal need tell of its end.
const PULSE: Duration = Duration::from_secs(1);

/// Whether the terminal is in the game's modes. A panic on any thread has to know.
static TAKEN: AtomicBool = AtomicBool::new(false);

pub enum Happening {
    Input(Event),
    /// The program was stopped, and others may have used the terminal since.
    #[cfg_attr(not(unix), expect(dead_code))]
    Continued,
    #[cfg_attr(not(unix), expect(dead_code))]
    Ended(Signal),
}

/// A signal that asked the program to end.
pub struct Signal(#[cfg(unix)] i32);

impl Signal {
    /// Ends the program as the signal would have, so that its parent can tell.
    pub fn obey(self) {
        #[cfg(unix)]
        let _ = signal_hook::low_level::emulate_default_handler(self.0);
    }
}

/// Refuses unless there is a terminal to play in.
pub fn check() -> anyhow::Result<()> {
    let instead = "`mancala` plays in a browser, and `mancala best` gives a script its moves";
    ensure!(
        io::stdin().is_terminal(),
        "play needs a terminal, but its input is not one; {instead}"
    );
    ensure!(
        io::stderr().is_terminal(),
        "play needs a terminal, but standard error, where it draws, is not one; {instead}"
    );
    ensure!(
        env::var_os("TERM").is_none_or(|name| name != "dumb"),
        "play needs a terminal that can move its cursor, but TERM is dumb; {instead}"
    );
    Ok(())
}

pub struct Screen {
    /// Dropping it would panic if the terminal has gone, and do nothing that `give_back` does not.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stderr>>>>,
    happenings: Receiver<io::Result<Happening>>,
}

impl Screen {
    pub fn open() -> io::Result<Screen> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            let _between_frames = io::stderr().lock();
            give_back();
            report(info);
        }));
        let (sender, happenings) = mpsc::channel();
        hear_signals(sender.clone())?;
        let terminal = Terminal::new(CrosstermBackend::new(BufWriter::new(io::stderr())))?;
        // Reading never returns once the terminal has hung up, so it cannot share the game's thread.
        thread::spawn(move || while sender.send(event::read().map(Happening::Input)).is_ok() {});
        Ok(Screen { terminal: ManuallyDrop::new(terminal), happenings })
    }

    /// Draws a frame, first taking the terminal if need be.
    pub fn draw(&mut self, draw: impl FnOnce(&mut Frame)) -> io::Result<()> {
        let _whole_frame = io::stderr().lock();
        if !TAKEN.swap(true, SeqCst) {
            terminal::enable_raw_mode()?;
            execute!(
                io::stderr(),
                EnterAlternateScreen,
                Clear(ClearType::All),
                EnableMouseCapture
            )?;
            // Forgets the last frame, of which nothing is left on the screen.
            self.terminal.swap_buffers();
        }
        self.terminal.draw(draw).map(drop)
    }

    /// The next thing to happen, unless `patience` runs out first.
    pub fn wait(&self, patience: Option<Duration>) -> io::Result<Option<Happening>> {
        loop {
            if let Ok(happening) = self.happenings.recv_timeout(patience.unwrap_or(PULSE)) {
                return happening.map(Some);
            } else if patience.is_some() {
                return Ok(None);
            } else if !io::stdin().is_terminal() {
                return Err(io::Error::other("the terminal has gone"));
            }
        }
    }

    /// Has the next frame start afresh.
    pub fn refresh(&self) {
        give_back();
    }

    /// Stops the job, as Ctrl+Z does outside raw mode, and returns when it is continued.
    pub fn suspend(&self) {
        give_back();
        #[cfg(unix)]
        let _ = rustix::process::kill_current_process_group(rustix::process::Signal::TSTP);
        // `kill %1` continues the job only to end it. That news must come before the next frame,
        // which would stop the job again for using the terminal from the background.
        thread::sleep(Duration::from_millis(100));
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        give_back();
    }
}

/// It can fail only if the terminal has gone.
fn give_back() {
    if TAKEN.swap(false, SeqCst) {
        let _ = execute!(io::stderr(), DisableMouseCapture, LeaveAlternateScreen, Show);
        let _ = terminal::disable_raw_mode();
    }
}

#[cfg(unix)]
fn hear_signals(sender: Sender<io::Result<Happening>>) -> io::Result<()> {
    use signal_hook::{consts::*, iterator::Signals};

    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGCONT])?;
    let happening =
        |n| if n == SIGCONT { Happening::Continued } else { Happening::Ended(Signal(n)) };
    thread::spawn(move || signals.forever().for_each(|n| drop(sender.send(Ok(happening(n))))));
    Ok(())
}

#[cfg(not(unix))]
fn hear_signals(_: Sender<io::Result<Happening>>) -> io::Result<()> {
    Ok(())
}
