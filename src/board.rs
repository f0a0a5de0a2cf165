//! Leads in text, for people.

/// A lead with its sign: `+8`, `-2` or `0`.
pub fn signed(lead: i32) -> String {
    if lead == 0 { "0".to_owned() } else { format!("{lead:+}") }
}
