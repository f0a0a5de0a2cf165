//! The flags with which every command names its game.

use std::{
    iter,
    path::PathBuf,
    sync::mpsc,
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, bail};
use mancala_rules::{Game, Layout, Position, Rules, Start};

use crate::positions;

/// The flags that describe a start, and so cannot go with a position.
const START_FLAGS: [&str; 4] = ["stones", "pits", "random", "pie"];
/// Batches grow until they take about this long, so that the answers keep coming.
const BATCH_TIME: Duration = Duration::from_secs(1);
const LARGEST_BATCH: usize = 4096;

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
    /// Calls `answer` for the games in order, with some of those that have arrived: it never waits
    /// for more. A bad line is reported and passed over, and makes the whole a failure in the end.
    /// An error from `answer` stops at once.
    pub fn for_each(
        &self,
        mut answer: impl FnMut(&[Game]) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        let Some(path) = self.positions.clone() else { return answer(&[self.game.game()?]) };
        let (rules, (sender, entries)) = (self.game.rules, mpsc::sync_channel(LARGEST_BATCH));
        thread::spawn(move || match positions::open(&path, rules) {
            Ok(mut list) => _ = list.try_for_each(|entry| sender.send(entry).ok()),
            Err(error) => drop(sender.send(Err(error))),
        });
        let (mut good, mut bad, mut size) = (0, 0, 1);
        while let Ok(first) = entries.recv() {
            let (mut games, mut read) = (Vec::new(), Ok(()));
            for entry in iter::once(first).chain(entries.try_iter()).take(size) {
                match entry {
                    Ok((_, Ok(position))) => games.push(position.into()),
                    Ok((line, Err(cause))) => {
                        bad += 1;
                        note!("error: line {line}: {cause}");
                    }
                    Err(error) => {
                        read = Err(error);
                        break;
                    }
                }
            }
            good += games.len();
            let began = Instant::now();
            answer(&games).and(read)?;
            size = if began.elapsed() < BATCH_TIME { size * 2 } else { size / 2 };
            size = size.clamp(1, LARGEST_BATCH);
        }
        match (good, bad) {
            (0, 0) => bail!("the list holds no positions"),
            (_, 0) => Ok(()),
            _ => bail!("{bad} of {} lines could not be read", good + bad),
        }
    }
}
