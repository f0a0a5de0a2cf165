//! Opponents, from one that a small child can beat to one that nobody can.

mod human;
mod perfect;

use std::{fmt, str::FromStr, time::Duration};

use human::Style;
use mancala_rules::Game;

use crate::{
    Choice, Control, Engine, Limits,
    board::{Board, General, mix},
    node::Node,
};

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
            Level::Beginner => [
                "beginner",
                "Beginner",
                "Picks up whatever catches its eye, and hardly ever counts.",
            ],
            Level::Easy => ["easy", "Easy", "Spots an extra turn or a capture if it is close by."],
            Level::Casual => [
                "casual",
                "Casual",
                "Strings extra turns together, but never asks what you will do.",
            ],
            Level::Club => {
                ["club", "Club", "Thinks about your reply, but can miss a threat from a big pile."]
            }
            Level::Expert => {
                ["expert", "Expert", "Counts most piles, and saves stones for the end."]
            }
            Level::Master => [
                "master",
                "Master",
                "Plans several turns ahead. Only a huge pile takes it by surprise.",
            ],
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

    /// The limits that the level keeps when given these. Without any, [`Level::Perfect`] runs to a
    /// proof in games of up to 48 stones, and takes a second in larger ones.
    pub fn limits(self, game: &Game, given: Limits) -> Limits {
        if self == Level::Perfect && given == Limits::NONE && game.position().total() > 48 {
            return Limits { time: Some(Duration::from_secs(1)), nodes: None };
        }
        given
    }

    /// Whether its moves depend on the nets. If not, [`Engine::bare`] plays the same ones.
    pub fn uses_nets(self) -> bool {
        self.style().is_none_or(|style| style.judgement > 0)
    }

    /// `cargo xtask ladder` measures the steps between these.
    fn style(self) -> Option<Style> {
        let style = |depth, reach, judgement, blur| Some(Style { depth, reach, judgement, blur });
        match self {
            Level::Beginner => style(1, -1, 0, 120),
            Level::Easy => style(1, 2, 0, 40),
            Level::Casual => style(3, 3, 0, 25),
            Level::Club => style(6, 6, 0, 20),
            Level::Expert => style(7, 9, 20, 20),
            Level::Master => style(12, 10, 50, 25),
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
    pub fn choose(
        &self,
        game: &Game,
        level: Level,
        seed: u64,
        limits: Limits,
        control: &dyn Control,
    ) -> Option<Choice> {
        game.turn()?;
        let limits = level.limits(game, limits);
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
    let hash = mix(mix(seed) ^ General(*node.position()).hash().wrapping_add(salt));
    (((hash >> 32) * range as u64) >> 32) as i32
}
