//! Tells a title above a record from the record, so that no move is ever passed over in silence.

use super::move_list::words;
use crate::{Layout, Pit};

/// Words with which people describe a start.
const SETTINGS: [&str; 6] = ["avalanche", "capture", "stone", "pit", "pie", "random"];

/// Whether a line outside any game is words. A move list with a slip in it is not.
pub fn is_prose(line: &str) -> bool {
    let words = || words(line).filter(|word| !word.eq_ignore_ascii_case("swap"));
    let letters = || words().flat_map(str::chars).filter(|c| c.is_alphabetic());
    let is_pit = |&c: &char| Pit::from_letter(c).is_some_and(|pit| pit.index() < Layout::PITS);
    let strangers = letters().filter(|c| !is_pit(c)).count();
    let has_long_word = words().any(|word| word.chars().count() > 2);
    has_long_word && strangers >= 2 && strangers * 3 >= letters().count() && !has_numbering(line)
}

fn has_numbering(line: &str) -> bool {
    words(line).next().is_some_and(|word| word.starts_with("1."))
}

/// Whether prose may hold moves or settings, as `Moves: C F` and `Avalanche game` do.
pub fn may_matter(line: &str) -> bool {
    let line = line.to_lowercase();
    let ends_in_moves =
        words(&line).last().is_some_and(|word| word.chars().all(|c| ('a'..='f').contains(&c)));
    let has_label = line.contains(": ") && !line.trim_end().ends_with(':');
    let names_setting = words(&line).any(|word| {
        SETTINGS.contains(&word.rsplit('-').next().unwrap_or(word).trim_end_matches(['s', ':']))
    });
    ends_in_moves || has_label || names_setting
}
