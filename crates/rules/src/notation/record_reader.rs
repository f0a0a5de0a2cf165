use std::mem;

use super::{
    MoveListError, Record, TagError, is_blank,
    move_list::{self, Comments, Token},
    tag,
};
use crate::{Game, Layout, Pit, SetupError, Start};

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
    /// Why a line that was passed over as a title is no move list, should no game follow it.
    title: Option<RecordError>,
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
        if self.draft.tokens.is_empty() && is_title(&text, self.draft.width()) {
            let fault = MoveListError::Unreadable(super::excerpt(text.trim_matches(is_blank)));
            self.draft.title.get_or_insert(at(self.line)(fault));
            return Ok(());
        }
        for word in move_list::words(&text) {
            for token in move_list::tokens(word, self.draft.width()).map_err(at(self.line))? {
                self.draft.tokens.push((self.line, token));
                if token.ends_game() {
                    self.end_game()?;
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
        if !self.draft.tags.is_empty() || !self.draft.tokens.is_empty() {
            self.end_game()?;
        }
        if self.records.is_empty() {
            return Err(self.draft.title.unwrap_or(at(1)(RecordFault::Empty)));
        }
        Ok(self.records)
    }
}

/// Whether a line is prose. A move list with a slip in it is not: it must be reported.
fn is_title(line: &str, width: usize) -> bool {
    let words = || move_list::words(line).filter(|word| !word.eq_ignore_ascii_case("swap"));
    let letters = || words().flat_map(str::chars).filter(|c| c.is_alphabetic());
    let is_pit = |&c: &char| Pit::from_letter(c).is_some_and(|pit| pit.index() < width);
    let strangers = letters().filter(|c| !is_pit(c)).count();
    let numbered = words().next().is_some_and(|word| word.starts_with("1."));
    let has_long_word = words().any(|word| word.chars().count() > 2);
    !numbered && has_long_word && strangers >= 2 && strangers * 3 >= letters().count()
}

impl Draft {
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
            return Err(TagError::Repeated(super::excerpt(name)));
        }
        let kept = self.tags.iter().filter(|(name, _)| !tag::is_derived(name));
        if !tag::is_derived(name) && kept.count() == super::MAX_TAGS {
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
        // Prose above a tag was a title for sure.
        self.title = None;
        Ok(rest)
    }

    fn into_record(mut self) -> Result<Record, RecordError> {
        if let Some(error) = self.title.filter(|_| self.tokens.is_empty()) {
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
