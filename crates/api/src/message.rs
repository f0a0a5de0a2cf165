use std::time::Duration;

use mancala_engine::Level;
use serde::{Deserialize, Deserializer, Serialize};

use crate::{
    Analysis, Board, Error, ErrorCode, Game, GameRecord, Hint, History, ImportedRecord, Judgement,
    LessonView, Marking, PuzzleChoice, PuzzleView, Review, StandingView, Start, View, tagged,
};

/// A question. It is answered by a reply of the same type, or by an error.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(tag = "type"))]
#[serde(remote = "Self")]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum Request {
    /// Everything that a page shows of a game.
    Game {
        /// The game.
        game: Game,
    },
    /// A level's move.
    Best {
        /// The game, which must not be over.
        game: Game,
        /// The level's name.
        level: String,
        /// The same seed repeats a level's choice.
        #[cfg_attr(test, ts(type = "number"))]
        seed: u64,
    },
    /// A hint for the player to move.
    Hint {
        /// The game, which must not be over.
        game: Game,
    },
    /// How good a move would be.
    Judge {
        /// The game.
        game: Game,
        /// A move that is legal in it now.
        #[serde(rename = "move")]
        mv: String,
    },
    /// Grades every move. The replies stream, each whole and surer than the last.
    Review {
        /// The game, finished or not.
        game: Game,
    },
    /// The value of every move, and the best line. The replies stream as a review's do.
    Analysis {
        /// The game, whose latest position is analysed.
        game: Game,
    },
    /// Reads a list of moves, as a link holds them.
    Read {
        /// How the game began.
        start: Start,
        /// The moves as people write them, such as `CFba`.
        moves: String,
    },
    /// A lesson.
    Lesson {
        /// Its name, or null for the first.
        name: Option<String>,
    },
    /// A puzzle.
    Puzzle {
        /// Which.
        choice: PuzzleChoice,
        /// The player's attempts so far.
        history: History,
    },
    /// A player's puzzle rating and streak.
    Standing {
        /// Their attempts.
        history: History,
    },
    /// Checks a move in a lesson's task or a puzzle.
    Answer {
        /// The exercise's id.
        exercise: String,
        /// The question's place in it.
        at: usize,
        /// The move, in notation.
        #[serde(rename = "move")]
        mv: String,
    },
    /// The levels, weakest first.
    Levels,
    /// Reads records.
    Import {
        /// One record or many, as people save or paste them.
        text: String,
    },
    /// Writes records.
    Export {
        /// The games and their tags.
        #[serde(deserialize_with = "crate::record::not_too_many")]
        records: Vec<GameRecord>,
    },
}

impl<'de> Deserialize<'de> for Request {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Request, D::Error> {
        tagged::read(json, "type", Request::deserialize)
    }
}

/// An answer.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Reply {
    /// The game, as a page shows it.
    Game(View),
    /// A level's move.
    Best {
        /// The move, in notation.
        #[serde(rename = "move")]
        mv: String,
        /// Whether it is proved to be a best move.
        exact: bool,
    },
    /// A hint, in its steps.
    Hint(Hint),
    /// A move, judged.
    Judge(Judgement),
    /// The review so far.
    Review(Review),
    /// The analysis so far.
    Analysis(Analysis),
    /// What a list of moves held.
    Read {
        /// The game.
        game: Game,
        /// The board after its last move.
        board: Board,
    },
    /// A lesson.
    Lesson(LessonView),
    /// A puzzle.
    Puzzle(PuzzleView),
    /// A player's puzzle rating and streak.
    Standing(StandingView),
    /// What came of an answer.
    Answer(Marking),
    /// The levels.
    Levels {
        /// Weakest first.
        levels: Vec<LevelInfo>,
    },
    /// What a text held.
    Import {
        /// At least one, in the text's order.
        records: Vec<ImportedRecord>,
    },
    /// The records as text.
    Export {
        /// What to save as a file.
        text: String,
    },
    /// Why there is no answer.
    Error(Error),
}

/// How much work an answer takes. A host rations each kind apart, so that none waits for another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// No search to speak of.
    Quick,
    /// The search for an opponent's move.
    Move,
    /// A few seconds' search at most, which a player is waiting for.
    Advice,
    /// A search that streams its results, and may go on for long.
    Study,
}

/// A computer opponent.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LevelInfo {
    /// What a request calls it.
    pub name: String,
    /// What a page calls it.
    pub title: String,
    /// How it plays, in a sentence.
    pub description: String,
}

impl From<Level> for LevelInfo {
    fn from(level: Level) -> LevelInfo {
        let [name, title, description] =
            [level.name(), level.title(), level.description()].map(String::from);
        LevelInfo { name, title, description }
    }
}

impl Request {
    /// The largest request: room for some 20,000 saved games.
    pub const MAX_BYTES: usize = 8 << 20;
    /// The longest that a host lets one think. Only a proof on a very wide board comes near it.
    pub const THINKING_TIME: Duration = Duration::from_secs(60);

    /// Reads a request.
    pub fn from_json(json: &[u8]) -> Result<Request, Error> {
        if json.len() > Request::MAX_BYTES {
            return Err(Error::too_large());
        }
        serde_json::from_slice(json).map_err(|cause| {
            Error::new(ErrorCode::BadRequest, format!("the request cannot be read: {cause}"))
        })
    }

    /// How much work the answer takes.
    pub fn effort(&self) -> Effort {
        match self {
            Request::Best { .. } => Effort::Move,
            Request::Hint { .. } | Request::Judge { .. } | Request::Answer { .. } => Effort::Advice,
            Request::Review { .. } | Request::Analysis { .. } => Effort::Study,
            _ => Effort::Quick,
        }
    }
}

impl Reply {
    /// Whether no further reply to its request follows.
    pub fn is_last(&self) -> bool {
        match self {
            Reply::Review(Review { done, .. }) | Reply::Analysis(Analysis { done, .. }) => *done,
            _ => true,
        }
    }

    /// The reply as one line of JSON, with its line end.
    pub fn to_line(&self) -> String {
        serde_json::to_string(self).expect("replies have only text keys") + "\n"
    }
}
