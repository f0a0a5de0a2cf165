//! The program, run as a user runs it.

mod arena;
mod completions;
mod endgames;
#[cfg(unix)]
mod play;
mod puzzles;
mod review;
mod rules;
mod serve;
mod thinking;

use std::process::{Command, Output};

/// The program, with its files kept away from the user's own.
fn mancala(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mancala"));
    command.args(args).env("MANCALA_HOME", env!("CARGO_TARGET_TMPDIR"));
    command
}

fn text(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).unwrap()
}

/// What a run that must succeed prints.
fn prints(args: &[&str]) -> String {
    let Output { status, stdout, stderr } = mancala(args).output().unwrap();
    assert!(status.success(), "{args:?}: {}", text(&stderr));
    text(&stdout).to_owned()
}

/// Checks that a run fails with no result, and with a message that holds `cause`.
fn assert_refused(args: &[&str], cause: &str) {
    let Output { status, stdout, stderr } = mancala(args).output().unwrap();
    assert!(matches!(status.code(), Some(1 | 2)) && stdout.is_empty(), "{args:?}: {status}");
    assert!(text(&stderr).contains(cause), "{args:?}: {}", text(&stderr));
}
