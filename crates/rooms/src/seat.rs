use serde::{Deserialize, Serialize};

use crate::{
    Key,
    message::{Refusal, RefusalCode},
};

const MAX_NAME: usize = 30;

/// Somebody's place in a room, which lasts through its rematches.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Seat {
    pub key: Key,
    pub name: String,
    pub wins: u32,
    /// The version that their latest act made. An act that follows an older one is a repeat.
    pub acted: u32,
    /// Whether they have asked for a takeback in this position, as they may once.
    pub asked: bool,
}

impl Seat {
    pub fn new(key: Key, name: &str) -> Result<Seat, Refusal> {
        Ok(Seat { key, name: read_name(name)?, wins: 0, acted: 0, asked: false })
    }
}

/// A name on one line, without the marks that would turn around the text that follows it.
pub fn read_name(text: &str) -> Result<String, Refusal> {
    let is_gap = |c: char| c.is_whitespace() || c.is_control();
    let text = text.replace(|c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}'), "");
    let name = text.split(is_gap).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    if name.chars().count() > MAX_NAME {
        let rule = format!("a name has at most {MAX_NAME} characters");
        return Err(RefusalCode::BadRequest.because(rule));
    }
    Ok(name)
}
