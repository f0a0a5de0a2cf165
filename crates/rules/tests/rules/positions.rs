use mancala_rules::{Game, Layout, Position, Rules, SetupError, Side, Start};

use crate::position;

const CLEAN: &str = "4,4,0,5,5,5/4,4,4,4,4,4 1-0 s";

#[test]
fn a_position_reads_as_people_type_it() {
    for typed in [
        "4,4,0,5,5,5/4,4,4,4,4,4 1-0 S",
        "  4, 4, 0, 5, 5, 5 / 4, 4, 4, 4, 4, 4   1 - 0   south\r\n",
        "4 4 0 5 5 5/4 4 4 4 4 4 1–0 s",
        "4;4;0;5;5;5/4;4;4;4;4;4;1-0;s;;",
        "\u{feff}\"4,4,0,5,5,5/4,4,4,4,4,4\t1-0\u{a0}s\"",
    ] {
        assert_eq!(position(typed).to_string(), CLEAN, "{typed:?}");
    }
}

#[test]
fn a_faulty_position_names_its_fault() {
    for (text, told) in [
        ("", "two rows"),
        ("4,4/4,4/4,4 0-0 s", "two rows"),
        ("4,4/4,4 s", "stores are missing"),
        ("4,4/4,4 0-0", "side to move"),
        ("4,4/4,4 0-0 w", "side to move"),
        ("4,x/4,4 0-0 s", "\"x\" is not a number"),
        ("4,-1/4,4 0-0 s", "\"-1\" is not a number"),
        ("4,,4/4,4 0-0 s", "\"\" is not a number"),
        (",4,4/4,4 0-0 s", "\"\" is not a number"),
        ("4,99999/4,4 0-0 s", "\"99999\" is not a number"),
        ("4,4,4/4,4 0-0 s", "South has 3 pits and North has 2"),
        ("500,4/4,4 500-0 s", "at most 1000 stones, not 1012"),
        ("4,4/4,4 0-0 -", "marked as over"),
    ] {
        let error = Position::parse(text, Rules::Kalah).unwrap_err().to_string();
        assert!(error.contains(told), "{text:?}: {error}");
    }
}

#[test]
fn an_empty_row_is_swept_on_reading() {
    assert_eq!(position("0,0/2,3 10-1 n").to_string(), "0,0/0,0 10-6 -");
}

#[test]
fn rule_sets_read_in_any_case() {
    assert_eq!("Empty Capture".parse(), Ok(Rules::EmptyCapture));
    assert!("oware".parse::<Rules>().unwrap_err().to_string().contains("\"oware\""));
}

fn dealt(pits: usize, stones: u16, random: Option<u64>) -> Result<Position, SetupError> {
    let start = Start { layout: Layout::Dealt { pits, stones, random }, ..Start::default() };
    Game::new(start).map(|game| *game.position())
}

#[test]
fn impossible_starts_are_refused() {
    assert_eq!(dealt(0, 4, None), Err(SetupError::Width(0)));
    assert_eq!(dealt(usize::MAX, 4, Some(1)), Err(SetupError::Width(usize::MAX)));
    assert_eq!(dealt(6, 0, None), Err(SetupError::NoStones));
    assert_eq!(dealt(6, 84, Some(1)), Err(SetupError::TooManyStones(1008)));
}

/// Saved games name these boards by their seeds. A failure here means that they no longer open.
#[test]
fn random_boards_never_change() {
    for (pits, stones, seed, row) in [
        (6, 4, 0, &[3, 6, 4, 4, 3, 4][..]),
        (6, 4, 7, &[7, 3, 1, 4, 5, 4][..]),
        (6, 6, u64::MAX, &[7, 9, 6, 7, 4, 3][..]),
        (12, 12, 2024, &[9, 15, 11, 13, 15, 18, 13, 8, 9, 12, 9, 12][..]),
    ] {
        assert_eq!(dealt(pits, stones, Some(seed)).unwrap().row(Side::South), row);
    }
}

#[test]
fn random_boards_are_uneven_and_fair() {
    for (seed, stones) in (0..2000).zip((1..=6).cycle()) {
        let board = dealt(6, stones, Some(seed)).unwrap();
        let row = board.row(Side::South);
        assert_eq!((row, board.total()), (board.row(Side::North), 12 * stones));
        assert!(row.iter().any(|&count| count != stones));
        assert!(stones == 1 || !row.contains(&0));
    }
}
