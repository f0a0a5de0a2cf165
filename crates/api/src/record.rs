use indexmap::IndexMap;
use mancala_rules::{MAX_RECORDS, Record};
use serde::{Deserialize, Deserializer, Serialize, de::Error as _};
use serde_json::value::RawValue;

use crate::{Board, Error, ErrorCode, Game, Outcome};

/// A game with its tags.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameRecord {
    /// The game, from which the tags for the start and the result are derived.
    pub game: Game,
    /// The other tags. `South` names the first player and `North` the second, swap or no swap.
    #[serde(default)]
    pub tags: IndexMap<String, String>,
}

/// A record that was read, with enough of its end to list it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ImportedRecord {
    /// The game and its tags.
    #[serde(flatten)]
    pub record: GameRecord,
    /// The board after the last move.
    pub board: Board,
    /// The result, or null if the game goes on.
    pub result: Option<Outcome>,
}

pub(crate) fn import(text: &str) -> Result<Vec<ImportedRecord>, Error> {
    let describe = |record: Record| ImportedRecord {
        record: GameRecord {
            game: (&record.game).into(),
            tags: record.tags().iter().cloned().collect(),
        },
        board: record.game.position().into(),
        result: record.game.result().map(Outcome::from),
    };
    Ok(Record::read_all(text)?.into_iter().map(describe).collect())
}

/// Counts the records before it reads them, since an empty one takes 40 times its text.
pub(crate) fn not_too_many<'de, D: Deserializer<'de>>(
    json: D,
) -> Result<Vec<GameRecord>, D::Error> {
    let texts = Vec::<&RawValue>::deserialize(json)?;
    if texts.len() > MAX_RECORDS {
        return Err(D::Error::custom(format!("at most {MAX_RECORDS} games are written at once")));
    }
    texts.into_iter().map(|text| GameRecord::deserialize(text).map_err(D::Error::custom)).collect()
}

pub(crate) fn export(records: &[GameRecord]) -> Result<String, Error> {
    let texts = records.iter().enumerate().map(|(index, record)| {
        record.write().map_err(|error| {
            let message = format!("game {}: {}", index + 1, error.message);
            Error { message, ..error }
        })
    });
    Ok(texts.collect::<Result<Vec<_>, _>>()?.join("\n"))
}

impl GameRecord {
    fn write(&self) -> Result<String, Error> {
        let mut record = Record::new(self.game.replay()?);
        for (name, value) in &self.tags {
            record.set_tag(name, value).map_err(|cause| Error::new(ErrorCode::BadRecord, cause))?;
        }
        Ok(record.to_string())
    }
}
