use std::fmt;

use super::tag::{self, TagError};
use crate::Game;

/// The most tags that a record keeps.
pub const MAX_TAGS: usize = 100;

/// Move lists wrap near this column.
const LINE_WIDTH: usize = 80;

/// A game with its tags: the players' names, the date and the like. It displays as PGN-like text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// The game. The tags for its start and its result are derived from it.
    pub game: Game,
    pub(super) tags: Vec<(String, String)>,
}

impl Record {
    /// A record with no tags of its own.
    pub fn new(game: Game) -> Record {
        Record { game, tags: Vec::new() }
    }

    /// The names and values of the tags, in order, without those derived from the game.
    pub fn tags(&self) -> &[(String, String)] {
        &self.tags
    }

    /// The value of a tag.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.index_of(name).map(|index| self.tags[index].1.as_str())
    }

    /// Adds or replaces a tag. The value may be any text.
    pub fn set_tag(&mut self, name: &str, value: &str) -> Result<(), TagError> {
        let name = tag::checked_name(name)?;
        match self.index_of(name) {
            Some(index) => self.tags[index].1 = value.to_owned(),
            None if tag::is_derived(name) => return Err(TagError::Derived(name.to_owned())),
            None if self.tags.len() == MAX_TAGS => return Err(TagError::TooMany),
            None => self.tags.push((name.to_owned(), value.to_owned())),
        }
        Ok(())
    }

    fn index_of(&self, name: &str) -> Option<usize> {
        self.tags.iter().position(|(other, _)| other.eq_ignore_ascii_case(name))
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let result = self.game.result().map_or("*".to_owned(), |outcome| outcome.to_string());
        for (name, value) in &self.tags {
            tag::write(f, name, value)?;
        }
        for (name, value) in tag::of_start(self.game.start()) {
            tag::write(f, name, &value)?;
        }
        tag::write(f, "Result", &result)?;
        tag::write(f, "Format", &tag::FORMAT.to_string())?;

        let mut column = LINE_WIDTH;
        for word in self.game.move_list().split_whitespace().chain([result.as_str()]) {
            // Lines break only before a move number, so that none is parted from its moves.
            let starts_line = column >= LINE_WIDTH - 10 && word.ends_with('.');
            let gap = if starts_line || self.game.moves().is_empty() { '\n' } else { ' ' };
            column = if starts_line { 0 } else { column + 1 } + word.len();
            write!(f, "{gap}{word}")?;
        }
        writeln!(f)
    }
}
