//! Lists of positions, one a line, as people save them.

use std::{
    io::{self, BufRead, BufReader},
    path::Path,
};

use anyhow::Context;
use mancala_rules::{ParsePositionError, Position, Rules};

use crate::text_file;

/// A line's number, from 1, and what it holds.
pub type Entry = (usize, Result<Position, ParsePositionError>);

/// Reads a file, or standard input for `-`, a line at a time, so that another program can wait
/// for each answer. Passes over empty lines, `#` comments and titles above the first position.
pub fn open(
    path: &Path,
    rules: Rules,
) -> anyhow::Result<impl Iterator<Item = anyhow::Result<Entry>>> {
    let text = BufReader::new(text_file::open(path)?);
    Ok(entries(text, rules).map(move |entry| entry.with_context(|| text_file::unreadable(path))))
}

fn entries(text: impl BufRead, rules: Rules) -> impl Iterator<Item = io::Result<Entry>> {
    let lines = text.lines().flat_map(|line| match line {
        Ok(line) => line.split('\r').map(|part| Ok(part.to_owned())).collect(),
        Err(error) => vec![Err(error)],
    });
    let mut begun = false;
    lines.zip(1..).filter_map(move |(line, number)| {
        let line = match line {
            Ok(line) => line,
            Err(error) => return Some(Err(error)),
        };
        // `#REF!,4,…` is a position that a spreadsheet spoilt, and no comment.
        let is_spoilt = |rest: &str| rest.starts_with(char::is_uppercase) && rest.contains('/');
        let comment = line.split_once('#').filter(|(_, rest)| !is_spoilt(rest));
        let text = comment.map_or(line.as_str(), |(text, _)| text);
        // Spreadsheets save an empty row as its separators.
        let first = text.chars().find(|&c| !c.is_whitespace() && !",;\"`".contains(c))?;
        if !begun && first.is_alphabetic() && !text.contains('/') {
            note!("note: line {number} is taken as a title");
            return None;
        }
        begun = true;
        Some(Ok((number, Position::parse(text, rules))))
    })
}
