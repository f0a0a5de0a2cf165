//! Positions, moves and whole games as text. Writing gives one canonical form; reading takes what
//! people type, and refuses what could mean two things.

mod move_list;
mod position;
mod prose;
mod record;
mod record_reader;
mod tag;

pub use move_list::MoveListError;
pub use position::ParsePositionError;
pub use record::{MAX_TAGS, Record};
pub use record_reader::{MAX_RECORDS, RecordError, RecordFault};
pub use tag::TagError;

/// The hyphen, and what word processors turn it into.
const DASHES: [char; 4] = ['-', '–', '—', '−'];
/// Quotation marks, straight and curled.
const QUOTES: [char; 6] = ['"', '“', '”', '\'', '‘', '’'];

/// Whether `c` shows as nothing, as a space or a byte order mark does.
fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}')
}

/// The start of somebody's text, short and plain enough to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    let mut chars = text.chars().map(|c| if c.is_control() { '\u{fffd}' } else { c });
    let mut excerpt: String = chars.by_ref().take(40).collect();
    excerpt.extend(chars.next().map(|_| '…'));
    excerpt
}
