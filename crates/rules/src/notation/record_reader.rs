use std::mem;

use super::{
    MAX_TAGS, MoveListError, Record, TagError, excerpt, is_blank,
    move_list::{self, Comments, MAX_MOVES, Token},
    prose, tag,
};
use crate::{Game, Layout, SetupError, Start};

/// The most games in one text.
pub const MAX_RECORDS: usize = 100_000;

/// Why a text is not a list of records, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {fault}")]
pub struct RecordError {
    /// The line at fault, from 1.
    pub line: usize,
    /// What is wrong with it.
    pub fault: RecordFault,
}

/// What is wrong with a line of a record.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RecordFault {
    /// The text holds no game.
    #[error("there is no game here: a record has tags, moves or both")]
    Empty,
    /// The text holds too many games.
    #[error("at most {MAX_RECORDS} games are read at once: split the file here")]
    TooMany,
    /// A tag is faulty.
    #[error(transparent)]
    Tag(#[from] TagError),
    /// The tags describe an impossible start.
    #[error(transparent)]
    Start(#[from] SetupError),
    /// A move or the result is faulty.
    #[error(transparent)]
    Moves(#[from] MoveListError),
}

fn at<Fault: Into<RecordFault>>(line: usize) -> impl FnOnce(Fault) -> RecordError {
    move |fault| RecordError { line, fault: fault.into() }
}

impl Record {
    /// Reads every game of a text. A game ends at its result, or where the next one's tags begin.
    pub fn read_all(text: &str) -> Result<Vec<Record>, RecordError> {
        let mut reader = Reader::default();
        let lines = text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r'));
        for (index, line) in lines.enumerate() {
            reader.line = index + 1;
            reader.read_line(line)?;
        }
        reader.finish()
    }
}

#[derive(Default)]
struct Reader {
    line: usize,
    comments: Comments,
    /// The last line that began outside a comment.
    comment_line: usize,
    /// The first line passed over as a title. It is the fault if there is no game at all.
    title: Option<RecordError>,
    draft: Draft,
    records: Vec<Record>,
}

/// A game as far as it has been read. Tokens and the result tag come with their lines.
#[derive(Default)]
struct Draft {
    start: Start,
    tags: Vec<(String, String)>,
    /// The last tag that described the start.
    start_line: usize,
    result_tag: Option<(usize, Token)>,
    tokens: Vec<(usize, Token)>,
    /// Prose that may have said something about the game. It is a fault unless tags follow.
    doubt: Option<RecordError>,
}

impl Reader {
    fn read_line(&mut self, mut text: &str) -> Result<(), RecordError> {
        if !self.comments.open {
            self.comment_line = self.line;
            while let tag = text.trim_start_matches(is_blank)
                && tag.starts_with('[')
            {
                if !self.draft.tokens.is_empty() {
                    self.end_game()?;
                }
                text = self.draft.read_tag(tag, self.line).map_err(at(self.line))?;
            }
        }
        let text = self.comments.strip(text);
        if self.draft.is_empty() && prose::is_prose(&text) {
            let fault = MoveListError::Unreadable(excerpt(text.trim_matches(is_blank)));
            let kept =
                if prose::may_matter(&text) { &mut self.draft.doubt } else { &mut self.title };
            kept.get_or_insert(at(self.line)(fault));
            return Ok(());
        }
        for word in move_list::words(&text) {
            for token in move_list::tokens(word, self.draft.width()).map_err(at(self.line))? {
                self.draft.tokens.push((self.line, token));
                if token.ends_game() {
                    self.end_game()?;
                } else if self.draft.tokens.len() > MAX_MOVES {
                    return Err(at(self.line)(MoveListError::TooLong));
                }
            }
        }
        Ok(())
    }

    fn end_game(&mut self) -> Result<(), RecordError> {
        if self.records.len() == MAX_RECORDS {
            return Err(at(self.line)(RecordFault::TooMany));
        }
        self.records.push(mem::take(&mut self.draft).into_record()?);
        Ok(())
    }

    fn finish(mut self) -> Result<Vec<Record>, RecordError> {
        if self.comments.open {
            return Err(at(self.comment_line)(MoveListError::OpenComment));
        }
        if !self.draft.is_empty() || self.draft.doubt.is_some() {
            self.end_game()?;
        }
        if self.records.is_empty() {
            return Err(self.title.unwrap_or(at(1)(RecordFault::Empty)));
        }
        Ok(self.records)
    }
}

impl Draft {
    fn is_empty(&self) -> bool {
        self.tags.is_empty() && self.tokens.is_empty()
    }

    fn width(&self) -> usize {
        match self.start.layout {
            Layout::Dealt { pits, .. } => pits,
            Layout::Given(position) => position.width(),
        }
    }

    /// Takes in the tag with which `text` starts, and returns the text after it.
    fn read_tag<'a>(&mut self, text: &'a str, line: usize) -> Result<&'a str, TagError> {
        let (name, value, rest) = tag::read(text)?;
        if self.tags.iter().any(|(other, _)| other.eq_ignore_ascii_case(name)) {
            return Err(TagError::Repeated(excerpt(name)));
        }
        let kept = self.tags.iter().filter(|(name, _)| !tag::is_derived(name));
        if !tag::is_derived(name) && kept.count() == MAX_TAGS {
            return Err(TagError::TooMany);
        }
        let before = self.start;
        tag::apply(&mut self.start, name, &value)?;
        if self.start != before {
            self.start_line = line;
        }
        if name == "Result" && !matches!(value.trim(), "" | "?") {
            let unknown = || TagError::value(name, "1-0, 0-1, 1/2-1/2 or *", &value);
            let token = move_list::ending(&value.replace(is_blank, "")).ok_or_else(unknown)?;
            self.result_tag = Some((line, token));
        }
        self.tags.push((name.to_owned(), value));
        self.doubt = None;
        Ok(rest)
    }

    fn into_record(mut self) -> Result<Record, RecordError> {
        if let Some(error) = self.doubt {
            return Err(error);
        }
        let mut game = Game::new(self.start).map_err(at(self.start_line))?;
        let case_binds = move_list::case_binds(self.tokens.iter().map(|&(_, token)| token));
        for (line, token) in self.tokens.into_iter().chain(self.result_tag) {
            game.take(token, case_binds).map_err(at(line))?;
        }
        self.tags.retain(|(name, _)| !tag::is_derived(name));
        Ok(Record { game, tags: self.tags })
    }
}
