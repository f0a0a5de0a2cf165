//! The terminal game, on a real pseudo-terminal.

use std::{
    fs,
    io::{Read, Write},
    os::unix::process::ExitStatusExt,
    path::Path,
    process::{Child, ExitStatus, Stdio},
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};

use pty_process::{Size, blocking};
use rustix::{
    process::{Pid, Signal, kill_process},
    termios::{LocalModes, tcgetattr},
};

use crate::{assert_refused, text};

/// Four pits, so that no endgame table is built.
const GAME: [&str; 3] = ["--two-players", "--pits", "4"];

struct Session {
    child: Child,
    keyboard: fs::File,
    output: Receiver<Vec<u8>>,
    terminal: vt100::Parser,
}

fn spawn(home: &Path, args: &[&str]) -> (Child, blocking::Pty) {
    let (pty, pts) = blocking::open().unwrap();
    pty.resize(Size::new(24, 80)).unwrap();
    let command = blocking::Command::new(env!("CARGO_BIN_EXE_mancala")).arg("play").args(args);
    let command = command.env("MANCALA_HOME", home).env("TERM", "xterm").stdout(Stdio::piped());
    (command.spawn(pts).unwrap(), pty)
}

impl Session {
    fn start(home: &Path, args: &[&str]) -> Session {
        let (child, mut pty) = spawn(home, args);
        let keyboard = rustix::io::fcntl_dupfd_cloexec(&pty, 0).unwrap().into();
        let (sender, output) = mpsc::channel();
        thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = pty.read(&mut bytes) {
                let _ = sender.send(bytes[..count].to_vec());
            }
        });
        let terminal = vt100::Parser::default();
        let mut session = Session { child, keyboard, output, terminal };
        session.types("", "Q quit");
        session
    }

    /// Types, and waits for the screen to show `answer`.
    fn types(&mut self, keys: &str, answer: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        while !self.terminal.screen().contents().contains(answer) {
            let bytes = self.output.recv_timeout(Duration::from_secs(60));
            let shown = self.terminal.screen().contents();
            self.terminal.process(&bytes.unwrap_or_else(|_| panic!("no {answer:?} in\n{shown}")));
        }
    }

    /// Waits for the end, checks that the terminal is as it was, and returns what was printed.
    fn end(mut self) -> (ExitStatus, String) {
        let output = self.child.wait_with_output().unwrap();
        self.output.iter().for_each(|bytes| self.terminal.process(&bytes));
        let screen = self.terminal.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        let modes = tcgetattr(&self.keyboard).unwrap().local_modes;
        assert!(modes.contains(LocalModes::ECHO | LocalModes::ICANON));
        (output.status, text(&output.stdout).to_owned())
    }
}

#[test]
fn a_game_survives_a_resize_is_printed_and_can_be_resumed() {
    let home = tempfile::tempdir().unwrap();
    let mut session = Session::start(home.path(), &GAME);
    session.types("a", "Player 1 sowed A.");
    let tiny = rustix::termios::Winsize { ws_row: 5, ws_col: 20, ws_xpixel: 0, ws_ypixel: 0 };
    rustix::termios::tcsetwinsize(&session.keyboard, tiny).unwrap();
    session.types("", "Enlarge the window");
    session.types("\x1abq", "");
    let (status, record) = session.end();
    assert!(status.success() && record.ends_with("\n1. AB *\n"), "{status}: {record}");

    let mut session = Session::start(home.path(), &["--resume"]);
    session.types("", "Player 2’s turn");
    session.types("\x03", "");
    assert_eq!(session.end().1, record);
}

#[test]
fn a_signal_restores_the_terminal_and_prints_the_record() {
    let home = tempfile::tempdir().unwrap();
    for signal in [Signal::TERM, Signal::HUP, Signal::INT] {
        let mut session = Session::start(home.path(), &GAME);
        session.types("b", "Player 1 sowed B.");
        kill_process(Pid::from_child(&session.child), signal).unwrap();
        let (status, record) = session.end();
        assert_eq!(status.signal(), Some(signal.as_raw()));
        assert!(record.ends_with("\n1. B *\n"), "{record}");
    }
}

#[test]
fn closing_the_terminal_ends_the_game_and_keeps_it() {
    let home = tempfile::tempdir().unwrap();
    let (mut child, mut pty) = spawn(home.path(), &GAME);
    for (keys, answer) in [("", "quit"), ("b", "sowed")] {
        pty.write_all(keys.as_bytes()).unwrap();
        let mut seen = Vec::new();
        while !String::from_utf8_lossy(&seen).contains(answer) {
            let mut bytes = [0; 4096];
            let count = pty.read(&mut bytes).unwrap();
            seen.extend(&bytes[..count]);
        }
    }
    drop(pty);
    assert_ne!(child.wait().unwrap().code(), Some(101), "it panicked");
    let kept = fs::read_to_string(home.path().join("terminal-games.txt")).unwrap();
    assert!(kept.contains("\n1. B *\n"), "{kept}");
}

#[test]
fn what_cannot_be_played_is_refused() {
    assert_refused(&["play"], "needs a terminal");
    assert_refused(&["play", "--pits", "17"], "1 to 16 pits");
    assert_refused(&["play", "--resume", "no-such-file"], "cannot read no-such-file");
    assert_refused(&["play", "--resume", "--stones", "5"], "cannot be used with");
    assert_refused(&["play", "--two-players", "--level", "club"], "cannot be used with");
}
