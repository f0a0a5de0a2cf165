//! Lines of the Kalah Game Protocol, and the boards in them.

use mancala_kgp::{Line, printable, quote, read_board, write_board};
use mancala_rules::{Rules, Side};

use crate::taken;

pub fn check(input: &[u8]) -> bool {
    let text = String::from_utf8_lossy(input);
    assert!(!printable(&text, 100).contains(char::is_control));
    let Some(mut line) = taken(text.parse::<Line>()) else { return false };
    for board in line.args.iter().filter_map(|arg| taken(read_board(arg, Rules::Kalah))) {
        assert_eq!(read_board(&write_board(&board, Side::South), Rules::Kalah), Ok(board));
    }

    // Whatever the arguments hold, quoting keeps them apart and on one line.
    let [id, reference] =
        [line.id, line.reference].map(|n| n.map_or(String::new(), |n| n.to_string()));
    let args: Vec<String> = line.args.iter().map(|arg| quote(arg)).collect();
    let written = format!("{id}@{reference} {} {}", line.name, args.join(" "));
    line.args.iter_mut().for_each(|arg| *arg = arg.replace(char::is_control, " "));
    assert_eq!((written.lines().count(), written.parse()), (1, Ok(line)));
    true
}
