use std::{fs, path::Path, process::Output};

use crate::{assert_refused, mancala, text};

const SOLVE: [&str; 6] = ["solve", "--stones", "2", "--no-book", "--endgames", "10"];

fn run(home: &Path, args: &[&str]) -> Output {
    mancala(args).env("MANCALA_HOME", home).output().unwrap()
}

#[test]
fn a_damaged_table_is_mended_and_changes_no_value() {
    let home = tempfile::tempdir().unwrap();
    assert!(run(home.path(), &["endgames", "build", "10"]).status.success());
    let file = home.path().join("endgames/kalah-10.layer");
    let sound = fs::read(&file).unwrap();
    let mut damaged = sound.clone();
    damaged[100..sound.len() - 100].fill(0);
    fs::write(&file, damaged).unwrap();

    assert!(text(&run(home.path(), &SOLVE).stdout).contains("Value      +6"));
    assert!(fs::read(&file).unwrap() == sound);
}

#[test]
fn a_home_that_cannot_be_written_stops_a_build_but_not_a_solve() {
    let not_a_folder = tempfile::NamedTempFile::new().unwrap();
    let build = run(not_a_folder.path(), &["endgames", "build", "10"]);
    assert!(!build.status.success() && text(&build.stderr).contains("cannot write to"));

    let solve = run(not_a_folder.path(), &SOLVE);
    assert!(solve.status.success() && text(&solve.stdout).contains("Value      +6"));
    assert_eq!(text(&solve.stderr).matches("warning: cannot write to").count(), 1);
}

#[test]
fn a_table_too_large_is_refused_with_its_size() {
    assert_refused(&["endgames", "build", "48"], "1.4 TB of memory");
    assert_refused(&["solve", "--endgames", "48"], "1.4 TB of memory");
    assert_refused(&["endgames", "build", "49"], "0..=48");
}
