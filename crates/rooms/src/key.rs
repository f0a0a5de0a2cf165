//! What names a room, and what opens a seat.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::message::{Refusal, RefusalCode};

const SECRET_DIGITS: usize = 32;
const ID_LENGTH: usize = 12;
/// No i, l, o or u, which are misread or spell words.
const ID_LETTERS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";

/// The hash of a seat's secret. The secret itself is kept nowhere, so nothing can leak it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct Key([u64; 2]);

/// The name of a room, with 60 bits that cannot be guessed.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RoomId(String);

impl Key {
    /// Hashes a secret.
    pub fn of(secret: &str) -> Result<Key, Refusal> {
        if secret.len() != SECRET_DIGITS || !secret.bytes().all(|byte| byte.is_ascii_hexdigit()) {
            let rule = format!("a seat's secret is {SECRET_DIGITS} hexadecimal digits");
            return Err(RefusalCode::BadRequest.because(rule));
        }
        let hash = Sha256::digest(secret.to_ascii_lowercase());
        let words = hash.as_chunks().0;
        Ok(Key([0, 1].map(|index| u64::from_be_bytes(words[index]))))
    }

    /// The room that its holder makes. A repeated request thus finds the room of the first.
    pub(crate) fn room(self) -> RoomId {
        let hash = Sha256::digest(self.0.map(u64::to_be_bytes).as_flattened());
        let letter = |byte: &u8| char::from(ID_LETTERS[usize::from(*byte) % ID_LETTERS.len()]);
        RoomId(hash[..ID_LENGTH].iter().map(letter).collect())
    }
}

impl RoomId {
    /// The id as a link holds it.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Enough to tell rooms apart in a log, and too little to enter one.
    pub fn abridged(&self) -> &str {
        self.0.get(..4).unwrap_or_default()
    }
}

impl From<&str> for RoomId {
    /// Reads an id, also as somebody would copy it by hand.
    fn from(text: &str) -> RoomId {
        RoomId(text.trim().to_lowercase().replace(['i', 'l'], "1").replace('o', "0"))
    }
}
