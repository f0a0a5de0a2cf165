use mancala_rules::{self as rules, Layout, Position};
use serde::{Deserialize, Serialize};

use crate::Error;

/// All that there is to a game. `{}` is the standard start.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(default, deny_unknown_fields)]
pub struct Game {
    /// How it began.
    pub start: Start,
    /// The moves in notation, one each: `C`, `f`, `swap`.
    pub moves: Vec<String>,
    /// The result of a game ended early: whoever did not resign, or an agreed draw.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub declared: Option<Outcome>,
}

/// How a game begins. What is left out is as in the standard game.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct Start {
    /// The rule set.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rules: Option<Rules>,
    /// The pits in a row.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pits: Option<usize>,
    /// The stones in a pit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stones: Option<u16>,
    /// The seed of a random board, in digits: JavaScript's numbers cannot hold all 64 bits.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub random: Option<String>,
    /// A position in notation, in place of `pits`, `stones` and `random`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub position: Option<String>,
    /// Whether the pie rule is on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pie: Option<bool>,
}

/// A rule set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = r#""kalah" | "empty-capture" | "avalanche""#))]
#[serde(try_from = "String", into = "&str")]
pub struct Rules(pub rules::Rules);

/// A player: the first begins as South and the second as North. A swap exchanges their sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs)]
pub enum Player {
    First,
    Second,
}

/// The player who won, or a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs)]
pub enum Outcome {
    First,
    Second,
    Draw,
}

impl Game {
    /// Checks the game by playing it.
    pub fn replay(&self) -> Result<rules::Game, Error> {
        let mut game = rules::Game::new(self.start.read()?).map_err(Error::bad_game)?;
        for text in &self.moves {
            game.play_numbered(text.parse().map_err(Error::bad_game)?)?;
        }
        if let Some(outcome) = self.declared {
            game.take_result(outcome.into())?;
        }
        Ok(game)
    }
}

impl From<&rules::Game> for Game {
    fn from(game: &rules::Game) -> Game {
        Game {
            start: game.start().into(),
            moves: game.moves().iter().map(ToString::to_string).collect(),
            declared: game.declared().map(Outcome::from),
        }
    }
}

impl Start {
    fn read(&self) -> Result<rules::Start, Error> {
        let rules = self.rules.map(|Rules(rules)| rules).unwrap_or_default();
        let layout = match &self.position {
            Some(_) if self.pits.is_some() || self.stones.is_some() || self.random.is_some() => {
                return Err(Error::bad_game("a position goes without pits, stones and random"));
            }
            Some(text) => Layout::Given(Position::parse(text, rules).map_err(Error::bad_game)?),
            None => Layout::Dealt {
                pits: self.pits.unwrap_or(Layout::PITS),
                stones: self.stones.unwrap_or(Layout::STONES),
                random: self.random.as_deref().map(str::parse).transpose().map_err(|_| {
                    Error::bad_game("a random board's seed is a whole number below 2^64")
                })?,
            },
        };
        Ok(rules::Start { rules, layout, pie: self.pie.unwrap_or(false) })
    }
}

impl From<&rules::Start> for Start {
    fn from(start: &rules::Start) -> Start {
        let common =
            Start { rules: Some(Rules(start.rules)), pie: Some(start.pie), ..Start::default() };
        match start.layout {
            Layout::Given(position) => Start { position: Some(position.to_string()), ..common },
            Layout::Dealt { pits, stones, random } => {
                let random = random.map(|seed| seed.to_string());
                Start { pits: Some(pits), stones: Some(stones), random, ..common }
            }
        }
    }
}

impl TryFrom<String> for Rules {
    type Error = rules::ParseRulesError;

    fn try_from(name: String) -> Result<Rules, Self::Error> {
        name.parse().map(Rules)
    }
}

impl From<Rules> for &str {
    fn from(Rules(rules): Rules) -> &'static str {
        rules.name()
    }
}

impl From<rules::Player> for Player {
    fn from(player: rules::Player) -> Player {
        match player {
            rules::Player::First => Player::First,
            rules::Player::Second => Player::Second,
        }
    }
}

impl From<Player> for rules::Player {
    fn from(player: Player) -> rules::Player {
        match player {
            Player::First => rules::Player::First,
            Player::Second => rules::Player::Second,
        }
    }
}

impl From<rules::Outcome> for Outcome {
    fn from(outcome: rules::Outcome) -> Outcome {
        match outcome {
            rules::Outcome::Win(rules::Player::First) => Outcome::First,
            rules::Outcome::Win(rules::Player::Second) => Outcome::Second,
            rules::Outcome::Draw => Outcome::Draw,
        }
    }
}

impl From<Outcome> for rules::Outcome {
    fn from(outcome: Outcome) -> rules::Outcome {
        match outcome {
            Outcome::First => rules::Outcome::Win(rules::Player::First),
            Outcome::Second => rules::Outcome::Win(rules::Player::Second),
            Outcome::Draw => rules::Outcome::Draw,
        }
    }
}
