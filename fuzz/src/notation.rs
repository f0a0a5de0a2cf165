//! Positions, move lists and records: what is read can be written, and reads back the same.

use mancala_rules::{Game, Position, Record, Rules, Start};

use crate::taken;

pub fn position(input: &[u8]) -> bool {
    let text = String::from_utf8_lossy(input);
    Rules::ALL.into_iter().all(|rules| {
        let Some(position) = taken(Position::parse(&text, rules)) else { return false };
        assert_eq!(Position::parse(&position.to_string(), rules), Ok(position));
        assert_eq!(position.turn().is_some(), position.legal_pits().next().is_some());
        assert!(position.successors().all(|(_, next)| next.total() == position.total()));
        true
    })
}

/// A first line that is a position is the start.
pub fn moves(input: &[u8]) -> bool {
    let text = String::from_utf8_lossy(input);
    let given = text
        .split_once('\n')
        .and_then(|(first, rest)| Some((Position::parse(first, Rules::Kalah).ok()?.into(), rest)));
    let (start, list) = given.unwrap_or((Start::default(), &text));
    let fresh = Game::new(Start { pie: true, ..start }).unwrap();
    let Some(game) = taken(fresh.clone().with_moves(list)) else { return false };
    assert_eq!(fresh.with_moves(&game.move_list()).unwrap().moves(), game.moves());
    let record = Record::new(game);
    assert_eq!(Record::read_all(&record.to_string()), Ok(vec![record]));
    true
}

pub fn records(input: &[u8]) -> bool {
    let text = String::from_utf8_lossy(input);
    let read = taken(Record::read_all(&text));
    let from_windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    assert_eq!(Record::read_all(&from_windows).ok(), read, "a mark and CRLF change the reading");
    let Some(records) = read else { return false };
    let written: Vec<String> = records.iter().map(Record::to_string).collect();
    assert_eq!(Record::read_all(&written.join("\n")), Ok(records));
    true
}
