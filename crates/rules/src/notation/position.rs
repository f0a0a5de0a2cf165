use std::fmt;

use super::{DASHES, QUOTES, excerpt, is_blank};
use crate::{MAX_STONES, Position, Rules, Setup, SetupError, Side};

const EXAMPLE: &str = "4,4,0,5,5,5/4,4,4,4,4,4 1-0 s";

/// Why a text is not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParsePositionError {
    /// There is no `/`, or more than one.
    #[error("a position has two rows with a / between them, as in {EXAMPLE}")]
    Rows,
    /// The stores are missing.
    #[error("the stores are missing after the rows, like the 1-0 in {EXAMPLE}")]
    Stores,
    /// The side to move is missing or unknown.
    #[error("a position ends with the side to move (s, n, or - if it is over), as in {EXAMPLE}")]
    Turn,
    /// A pit or store holds something that is not a count.
    #[error("\"{0}\" is not a number of stones from 0 to {MAX_STONES}")]
    Count(String),
    /// The text parses, but describes no position.
    #[error(transparent)]
    Setup(#[from] SetupError),
}

impl Position {
    /// Reads a position such as `4,4,0,5,5,5/4,4,4,4,4,4 1-0 s`. One with an empty row is swept.
    pub fn parse(text: &str, rules: Rules) -> Result<Position, ParsePositionError> {
        let text = text.replace(DASHES, "-").replace(QUOTES, "").replace(is_blank, " ");
        let text = text.to_lowercase();
        let [south, rest] = text.trim_end_matches(is_separator).split('/').collect::<Vec<_>>()[..]
        else {
            return Err(ParsePositionError::Rows);
        };
        let (rest, turn) = split_turn(rest)?;
        let (rest, north_store) = rest.rsplit_once('-').ok_or(ParsePositionError::Stores)?;
        let (north, south_store) =
            rest.trim_end().rsplit_once(is_separator).ok_or(ParsePositionError::Stores)?;
        let rows = [row(south)?, row(north.trim_end_matches(is_separator))?];
        let stores = [count(south_store)?, count(north_store.trim_matches(is_separator))?];
        Ok(Setup { rules, rows, stores, turn }.try_into()?)
    }
}

fn is_separator(c: char) -> bool {
    matches!(c, ' ' | ',' | ';' | '|')
}

/// Takes the side to move off the end of `text`.
fn split_turn(text: &str) -> Result<(&str, Option<Side>), ParsePositionError> {
    let rest = text.trim_end_matches(|c: char| c.is_alphabetic() || c == '-');
    match &text[rest.len()..] {
        "s" | "south" => Ok((rest, Some(Side::South))),
        "n" | "north" => Ok((rest, Some(Side::North))),
        "-" => Ok((rest, None)),
        _ => Err(ParsePositionError::Turn),
    }
}

fn row(text: &str) -> Result<Vec<u16>, ParsePositionError> {
    // Spaces may pad or separate, but nothing between two commas is a count left out.
    let fields = text.trim().split([',', ';', '|']).map(str::trim);
    let words = fields.flat_map(|field| {
        field.split(' ').filter(move |word| !word.is_empty() || field.is_empty())
    });
    words.map(count).collect()
}

fn count(text: &str) -> Result<u16, ParsePositionError> {
    text.parse().map_err(|_| ParsePositionError::Count(excerpt(text)))
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (side, end) in Side::BOTH.into_iter().zip(["/", " "]) {
            for (index, stones) in self.row(side).iter().enumerate() {
                write!(f, "{stones}{}", if index + 1 < self.width() { "," } else { end })?;
            }
        }
        let turn = match self.turn {
            Some(Side::South) => 's',
            Some(Side::North) => 'n',
            None => '-',
        };
        write!(f, "{}-{} {turn}", self.stores[0], self.stores[1])
    }
}
