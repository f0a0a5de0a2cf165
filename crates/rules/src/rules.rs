use std::{fmt, str::FromStr};

use crate::notation::excerpt;

/// What happens where the last stone of a sowing lands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Rules {
    /// A last stone in an empty pit of one's own captures, if stones lie across.
    #[default]
    Kalah,
    /// As [`Rules::Kalah`], but the last stone is banked even with nothing across.
    EmptyCapture,
    /// No captures: a last stone in an occupied pit lifts it, and sowing goes on.
    Avalanche,
}

impl Rules {
    /// Every rule set, the standard one first.
    pub const ALL: [Rules; 3] = [Rules::Kalah, Rules::EmptyCapture, Rules::Avalanche];

    /// The name used in records and on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Rules::Kalah => "kalah",
            Rules::EmptyCapture => "empty-capture",
            Rules::Avalanche => "avalanche",
        }
    }

    /// Whether a last stone, alone in a pit of the mover's, captures with `across` stones opposite.
    #[inline]
    pub const fn captures(self, across: u16) -> bool {
        match self {
            Rules::Kalah => across > 0,
            Rules::EmptyCapture => true,
            Rules::Avalanche => false,
        }
    }

    /// Whether a last stone in an occupied pit lifts that pit and sows on.
    #[inline]
    pub const fn relays(self) -> bool {
        matches!(self, Rules::Avalanche)
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A text names no rule set.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{0}\" is not a rule set: choose kalah, empty-capture or avalanche")]
pub struct ParseRulesError(String);

impl FromStr for Rules {
    type Err = ParseRulesError;

    /// Reads a name, whatever its case and whatever joins its words.
    fn from_str(text: &str) -> Result<Rules, ParseRulesError> {
        let letters = |text: &str| text.replace(|c: char| !c.is_alphanumeric(), "").to_lowercase();
        let found = Rules::ALL.into_iter().find(|rules| letters(rules.name()) == letters(text));
        found.ok_or_else(|| ParseRulesError(excerpt(text)))
    }
}
