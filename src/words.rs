//! What several commands say in the same way.

use mancala_engine::Choice;

/// A lead with its sign: `+8`, `-2` or `0`.
pub fn signed(lead: i32) -> String {
    if lead == 0 { "0".to_owned() } else { format!("{lead:+}") }
}

/// A chosen move. One that was `meant_as_best` says so if that is not proved.
pub fn chosen(choice: Option<Choice>, meant_as_best: bool) -> String {
    match choice {
        None => "none (the game is over)".to_owned(),
        Some(Choice { mv, exact: false }) if meant_as_best => format!("{mv} (not proved)"),
        Some(Choice { mv, .. }) => mv.to_string(),
    }
}
