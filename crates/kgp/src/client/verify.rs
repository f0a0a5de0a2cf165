//! The sowings by which a server checks that a client knows its rules.

use mancala_rules::{Hole, Position, Setup, Side, Step};

use crate::{majority, write_board};

/// The answer to a `problem`, unless its move is illegal. Here pits count from 0.
pub(super) fn solution(position: &Position, pit: &str) -> Option<String> {
    let pit = position.legal_pits().find(|legal| pit.parse() == Ok(legal.index()))?;
    let mut last = Hole::Pit(pit);
    let note_drop = |step| {
        if let Step::Drop(hole) = step {
            last = hole;
        }
    };
    let next = stop_at_majority(position.play_traced(pit, note_drop).ok()?);
    // The specification asks for a number, but its server takes only words. It also expects an
    // extra turn for a sowing that ends the game.
    let again = last == Hole::Store(Side::South);
    Some(format!("solution {} {again}", write_board(&next, Side::South)))
}

/// The server ends a game once a store holds most of the stones, and sweeps both rows.
fn stop_at_majority(position: Position) -> Position {
    if majority(&position).is_none() {
        return position;
    }
    let stores =
        Side::BOTH.map(|side| position.store(side) + position.row(side).iter().sum::<u16>());
    let rows = Side::BOTH.map(|_| vec![0; position.width()]);
    Setup { rules: position.rules(), rows, stores, turn: None }.try_into().expect("a swept board")
}

#[test]
fn solutions_follow_the_server() {
    let solve =
        |board, pit| solution(&crate::read_board(board, mancala_rules::Rules::Kalah).unwrap(), pit);
    for (board, pit, expected) in [
        ("<3,0,0,3,3,3,3,3,3>", "0", "<3,1,0,0,4,4,3,3,3> true"),
        ("<3,0,0,1,0,3,3,3,3>", "0", "<3,4,0,0,0,3,3,0,3> false"),
        ("<3,0,0,1,0,3,3,0,3>", "0", "<3,0,0,0,1,3,3,0,3> false"),
        ("<2,0,0,0,1,2,2>", "1", "<2,1,4,0,0,0,0> true"),
        ("<2,6,0,2,2,1,1>", "1", "<2,9,3,0,0,0,0> false"),
    ] {
        assert_eq!(solve(board, pit), Some(format!("solution {expected}")));
    }
    assert_eq!([solve("<2,0,0,0,1,2,2>", "0"), solve("<2,0,0,0,1,2,2>", "2")], [None, None]);
}
