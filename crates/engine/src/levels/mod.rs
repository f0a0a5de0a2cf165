//! Opponents, from one that a small child can beat to one that nobody can.

mod human;
mod perfect;

use std::{fmt, str::FromStr};

use human::Style;
use mancala_rules::Game;

use crate::{Choice, Control, Engine, Limits, node::Node};

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs, reason = "each has its description below")]
pub enum Level {
    Beginner,
    Easy,
    Casual,
    Club,
    Expert,
    Master,
    Perfect,
}

impl Level {
    /// Every level, the weakest first.
    pub const ALL: [Level; 7] = [
        Level::Beginner,
        Level::Easy,
        Level::Casual,
        Level::Club,
        Level::Expert,
        Level::Master,
        Level::Perfect,
    ];

    fn words(self) -> [&'static str; 3] {
        match self {
            Level::Beginner => {
                ["beginner", "Beginner", "Loves big handfuls, and hardly ever counts."]
            }
            Level::Easy => ["easy", "Easy", "Spots an extra turn or a capture if it is close by."],
            Level::Casual => {
                ["casual", "Casual", "Counts its own moves, but misses threats from afar."]
            }
            Level::Club => {
                ["club", "Club", "Thinks about your reply, and about its own after that."]
            }
            Level::Expert => {
                ["expert", "Expert", "Plans several turns ahead, and saves stones for the end."]
            }
            Level::Master => ["master", "Master", "Judges a position well, and seldom slips."],
            Level::Perfect => [
                "perfect",
                "Perfect",
                "Never errs with up to four stones a pit. With more, it plays the best it can find.",
            ],
        }
    }

    /// The name on the command line and in requests.
    pub fn name(self) -> &'static str {
        self.words()[0]
    }

    /// The name to show.
    pub fn title(self) -> &'static str {
        self.words()[1]
    }

    /// How it plays, in a sentence or two.
    pub fn description(self) -> &'static str {
        self.words()[2]
    }

    /// `cargo xtask ladder` measures the steps between these.
    fn style(self) -> Option<Style> {
        let style = |depth, reach, judgement, blur| Some(Style { depth, reach, judgement, blur });
        match self {
            Level::Beginner => style(1, 0, 0, 40),
            Level::Easy => style(1, 2, 0, 30),
            Level::Casual => style(4, 4, 0, 20),
            Level::Club => style(7, 9, 0, 15),
            Level::Expert => style(10, 14, 25, 10),
            Level::Master => style(10, 30, 80, 10),
            Level::Perfect => None,
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The text names no level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no level {0:?}; the levels are {names}", names = Level::ALL.map(Level::name).join(", "))]
pub struct ParseLevelError(String);

impl FromStr for Level {
    type Err = ParseLevelError;

    fn from_str(text: &str) -> Result<Level, ParseLevelError> {
        let named = |level: &Level| level.name().eq_ignore_ascii_case(text.trim());
        Level::ALL
            .into_iter()
            .find(named)
            .ok_or_else(|| ParseLevelError(text.chars().take(40).collect()))
    }
}

impl Engine {
    /// A level's move, unless the game is over. The same seed gives the same move, whatever tables
    /// the engine has, so long as no time limit cuts the thinking short.
    ///
    /// Without `limits`, [`Level::Perfect`] runs to a proof in games of up to 48 stones, and takes
    /// up to a second in larger ones.
    pub fn choose(
        &self,
        game: &Game,
        level: Level,
        seed: u64,
        limits: Limits,
        control: &dyn Control,
    ) -> Option<Choice> {
        game.turn()?;
        let node = Node::new(game);
        let prover = self.prover(node.position());
        Some(match level.style() {
            Some(style) => {
                Choice { mv: style.choose(&node, prover.nets, seed, limits, control), exact: false }
            }
            None => perfect::choose(prover, &node, seed, limits, control),
        })
    }
}

/// A number from 0 up to `range` that depends on nothing but the seed, the position and `salt`, so
/// that a player who misjudges a position does so each time it comes up in a line.
fn whim(seed: u64, node: &Node, salt: u64, range: i32) -> i32 {
    use crate::board::{Board, General, mix};
    let hash = mix(mix(seed) ^ General(*node.position()).hash().wrapping_add(salt));
    (((hash >> 32) * range as u64) >> 32) as i32
}
