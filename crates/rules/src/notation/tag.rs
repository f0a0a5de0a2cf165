//! The `[Name "value"]` lines at the head of a record.

use std::fmt;

use super::{MAX_TAGS, excerpt, is_blank};
use crate::{Layout, ParsePositionError, ParseRulesError, Position, Start};

/// The version of the record format that this library writes, and the latest that it reads.
pub(super) const FORMAT: u32 = 1;

/// The tags that a record derives from its game, and so does not keep as text.
const DERIVED: [&str; 8] =
    ["Format", "Rules", "Pits", "Stones", "Random", "Position", "Pie", "Result"];
/// Tags whose spelling is known, in whatever case they were typed.
const COMMON: [&str; 4] = ["South", "North", "Date", "Event"];
/// Other names for the start. To keep one as mere text would be to replay another game.
const ALIASES: [(&str, &str); 4] = [
    ("Variant", "Rules"),
    ("Start", "Position"),
    ("StartPosition", "Position"),
    ("FEN", "Position"),
];

/// Why a tag cannot be read or kept.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TagError {
    /// The brackets or quotes are not closed.
    #[error("a tag is written [Name \"value\"], not {0}")]
    Malformed(String),
    /// The name could not be read back.
    #[error("\"{0}\" cannot name a tag: use letters, digits and _")]
    Name(String),
    /// The tag follows from the game, and cannot be set.
    #[error("the {0} tag follows from the game, and cannot be set")]
    Derived(String),
    /// A game has the same tag twice.
    #[error("the {0} tag appears twice in one game")]
    Repeated(String),
    /// A game has too many tags.
    #[error("a game has at most {MAX_TAGS} tags")]
    TooMany,
    /// The value is not of the kind that the tag takes.
    #[error("the {name} tag takes {expected}, not \"{value}\"")]
    Value {
        /// The tag.
        name: String,
        /// What it takes.
        expected: &'static str,
        /// What it was given.
        value: String,
    },
    /// The record is of a later format.
    #[error("this record is in format {0}, which needs a newer version of this program")]
    Format(u32),
    /// The rule set is unknown.
    #[error(transparent)]
    Rules(#[from] ParseRulesError),
    /// The start position is faulty.
    #[error(transparent)]
    Position(#[from] ParsePositionError),
}

impl TagError {
    pub(super) fn value(name: &str, expected: &'static str, value: &str) -> TagError {
        TagError::Value { name: name.to_owned(), expected, value: excerpt(value) }
    }
}

pub(super) fn is_derived(name: &str) -> bool {
    DERIVED.contains(&name)
}

/// Checks a tag's name, and gives a known one its usual case.
pub(super) fn checked_name(name: &str) -> Result<&str, TagError> {
    if name.is_empty() || !name.chars().all(is_name_char) {
        return Err(TagError::Name(excerpt(name)));
    }
    let mut known = DERIVED.into_iter().chain(COMMON).map(|name| (name, name)).chain(ALIASES);
    Ok(known.find(|(known, _)| known.eq_ignore_ascii_case(name)).map_or(name, |(_, usual)| usual))
}

fn is_name_char(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

pub(super) fn write(f: &mut fmt::Formatter<'_>, name: &str, value: &str) -> fmt::Result {
    let value = value.replace('\\', r"\\").replace('"', "\\\"");
    writeln!(f, "[{name} \"{}\"]", value.replace('\n', r"\n").replace('\r', r"\r"))
}

/// Reads the tag with which `text` starts. Returns its name, its value and the text after it.
pub(super) fn read(text: &str) -> Result<(&str, String, &str), TagError> {
    let malformed = || TagError::Malformed(excerpt(text));
    let inside = text.strip_prefix('[').ok_or_else(malformed)?.trim_start_matches(is_blank);
    let rest = inside.trim_start_matches(is_name_char);
    let name = checked_name(&inside[..inside.len() - rest.len()]).map_err(|_| malformed())?;
    let rest = rest.trim_start_matches(|c| is_blank(c) || c == ':' || c == '=');
    let mut chars = rest.chars();
    let closers: &[char] = match chars.next() {
        Some('"') => &['"'],
        Some('“' | '”' | '„') => &['”', '“', '"'],
        Some('\'' | '‘') => &['\'', '’'],
        _ => {
            let (value, rest) = rest.split_once(']').ok_or_else(malformed)?;
            return Ok((name, value.trim().to_owned(), rest));
        }
    };
    let mut value = String::new();
    loop {
        match chars.next().ok_or_else(malformed)? {
            '\\' => match chars.next().ok_or_else(malformed)? {
                'n' => value.push('\n'),
                'r' => value.push('\r'),
                c @ ('\\' | '"') => value.push(c),
                c => value.extend(['\\', c]),
            },
            // People leave inner quotes unescaped, so only one before the bracket ends the value.
            c if closers.contains(&c)
                && let Some(rest) = chars.as_str().trim_start().strip_prefix(']') =>
            {
                return Ok((name, value, rest));
            }
            c => value.push(c),
        }
    }
}

/// The tags that describe `start`.
pub(super) fn of_start(start: &Start) -> Vec<(&'static str, String)> {
    let mut tags = vec![("Rules", start.rules.to_string())];
    match start.layout {
        Layout::Given(position) => tags.push(("Position", position.to_string())),
        Layout::Dealt { pits, stones, random } => {
            tags.extend((pits != Layout::PITS).then(|| ("Pits", pits.to_string())));
            tags.push(("Stones", stones.to_string()));
            tags.extend(random.map(|seed| ("Random", seed.to_string())));
        }
    }
    tags.extend(start.pie.then(|| ("Pie", "yes".to_owned())));
    tags
}

/// Applies a tag to `start`, if it describes one. A given position outranks the dealing tags.
pub(super) fn apply(start: &mut Start, name: &str, value: &str) -> Result<(), TagError> {
    let value = value.trim();
    let not_a_number = |_| TagError::value(name, "a whole number", value);
    match (name, &mut start.layout) {
        ("Format", _) => match value.parse().map_err(not_a_number)? {
            ..=FORMAT => {}
            later => return Err(TagError::Format(later)),
        },
        ("Rules", _) => start.rules = value.parse()?,
        ("Position", layout) => *layout = Layout::Given(Position::parse(value, start.rules)?),
        ("Pits", Layout::Dealt { pits, .. }) => *pits = value.parse().map_err(not_a_number)?,
        ("Stones", Layout::Dealt { stones, .. }) => {
            *stones = value.parse().map_err(not_a_number)?;
        }
        ("Random", Layout::Dealt { random, .. }) => {
            *random = Some(value.parse().map_err(not_a_number)?);
        }
        ("Pie", _) => {
            start.pie = match value.to_lowercase().as_str() {
                "yes" | "true" | "on" | "1" => true,
                "no" | "false" | "off" | "0" => false,
                _ => return Err(TagError::value(name, "yes or no", value)),
            }
        }
        _ => {}
    }
    Ok(())
}
