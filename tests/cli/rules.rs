use std::io;

use crate::{assert_refused, mancala, prints, text};

#[test]
fn apply_prints_only_the_position() {
    let after = "4,4,0,5,5,0/0,6,6,6,5,5 2-0 s\n";
    assert_eq!(prints(&["apply", "C F a"]), after);
    assert_eq!(prints(&["apply", "3", "6", "1"]), after);
    assert_eq!(prints(&["apply", "--pie", "1. CF swap 2. a"]), after);
    assert_eq!(prints(&["apply", "--pits", "2", "--stones", "9", ""]), "9,9/9,9 0-0 s\n");
    let args = ["apply", "--rules", "empty-capture", "--position", "1,0,1/1,0,1 0-0 n", "a"];
    assert_eq!(prints(&args), "1,0,1/0,0,1 0-1 s\n");
}

#[test]
fn apply_draws_the_board_on_request() {
    let lines = [
        "          f  e  d  c  b  a",
        "        [ 4  4  5  5  5  5 ]",
        "North 0                      2 South",
        "        [ 4  4  0  5  5  0 ]",
        "          A  B  C  D  E  F",
        "North to move",
        "4,4,0,5,5,0/5,5,5,5,4,4 2-0 n\n",
    ];
    assert_eq!(prints(&["apply", "--board", "CF"]), lines.join("\n"));
}

#[test]
fn perft_counts_sowings() {
    assert_eq!(prints(&["perft", "0"]), "1\n");
    assert_eq!(prints(&["perft", "--rules", "avalanche", "7"]), "97805\n");
    assert_eq!(prints(&["perft", "--pits", "1", "1000"]), "0\n");
}

#[test]
fn bad_input_names_its_cause() {
    assert_refused(&["apply", "C a"], "move 2 (a) is not legal");
    assert_refused(&["apply", "--position", "4,4/4,4"], "side to move");
    assert_refused(&["apply", "--position", "4/4 0-0 s", "--stones", "4"], "cannot be used with");
    assert_refused(&["apply", "--pits", "17"], "1 to 16 pits");
    assert_refused(&["perft", "--stones", "100", "1"], "at most 1000 stones");
    assert_refused(&["perft", "--rules", "oware", "1"], "choose kalah");
    assert_refused(&["slove"], "slove");
}

#[test]
fn a_closed_pipe_is_no_error() {
    let (_, writer) = io::pipe().unwrap();
    let output = mancala(&["apply", "C"]).stdout(writer).output().unwrap();
    assert_eq!((output.status.code(), text(&output.stderr)), (Some(0), ""));
}
