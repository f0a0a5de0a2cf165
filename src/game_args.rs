//! The flags with which every command names its game.

use std::path::PathBuf;

use anyhow::{Context, bail};
use mancala_rules::{Game, Layout, Position, Rules, Start};

use crate::positions;

/// The flags that describe a start, and so cannot go with a position.
const START_FLAGS: [&str; 4] = ["stones", "pits", "random", "pie"];

#[derive(clap::Args)]
#[command(about = None, next_help_heading = "The game")]
pub struct GameArgs {
    /// The rule set: kalah, empty-capture or avalanche
    #[arg(long, default_value_t)]
    pub rules: Rules,
    /// The stones in each pit at the start
    #[arg(long, value_name = "N", default_value_t = Layout::STONES)]
    stones: u16,
    /// The pits in each row, up to 16
    #[arg(long, value_name = "N", default_value_t = Layout::PITS)]
    pits: usize,
    /// Start from this seed's uneven board
    #[arg(long, value_name = "SEED")]
    random: Option<u64>,
    /// Let the second player swap sides after the first turn
    #[arg(long)]
    pie: bool,
    /// Start from a position, such as "4,4,0,5,5,5/4,4,4,4,4,4 1-0 s"
    #[arg(long, value_name = "TEXT", conflicts_with_all = START_FLAGS)]
    position: Option<String>,
}

impl GameArgs {
    /// The game that the flags describe, with no moves yet.
    pub fn game(&self) -> anyhow::Result<Game> {
        let GameArgs { rules, stones, pits, random, pie, .. } = *self;
        let layout = match &self.position {
            Some(text) => Layout::Given(Position::parse(text, rules).context("bad --position")?),
            None => Layout::Dealt { pits, stones, random },
        };
        Ok(Game::new(Start { rules, layout, pie })?)
    }
}

// One game, or a list of positions.
#[derive(clap::Args)]
pub struct BatchArgs {
    #[command(flatten)]
    pub game: GameArgs,
    /// Answer each position of a file, one a line; - reads standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = START_FLAGS, conflicts_with = "position")]
    pub positions: Option<PathBuf>,
}

impl BatchArgs {
    /// Calls `answer` for each game in order. A bad line is reported and passed over, and makes
    /// the whole a failure in the end. An error from `answer` stops at once.
    pub fn for_each(
        &self,
        mut answer: impl FnMut(Game) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        let Some(path) = &self.positions else { return answer(self.game.game()?) };
        let (mut good, mut bad) = (0, 0);
        for entry in positions::open(path, self.game.rules)? {
            match entry? {
                (_, Ok(position)) => {
                    good += 1;
                    answer(position.into())?;
                }
                (line, Err(cause)) => {
                    bad += 1;
                    note!("error: line {line}: {cause}");
                }
            }
        }
        match (good, bad) {
            (0, 0) => bail!("the list holds no positions"),
            (_, 0) => Ok(()),
            _ => bail!("{bad} of {} lines could not be read", good + bad),
        }
    }
}
