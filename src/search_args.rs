//! The flags of the commands that think.

use std::time::Duration;

use anyhow::{Context, ensure};
use clap::builder::RangedU64ValueParser;
use mancala_engine::{Endgames, Limits};
use mancala_solver::{Settings, Solver};

use crate::{home, meter::Meter};

const MAX_THREADS: u64 = 1024;
const LEAST_CACHE: u64 = 64 << 10;

#[derive(clap::Args, Clone, Copy, Default)]
#[command(next_help_heading = "Thinking")]
pub struct SearchArgs {
    /// Stop after this long on each position, such as 500ms, 10s or 2h, table building included
    #[arg(long, value_name = "DURATION", value_parser = duration)]
    pub time: Option<Duration>,
    /// Stop after about this many nodes on each position
    #[arg(long, value_name = "N")]
    pub nodes: Option<u64>,
    #[command(flatten)]
    pub threads: Threads,
    /// Look nothing up in the opening book
    #[arg(long)]
    pub no_book: bool,
    /// Use an endgame table of just this many stones, building it if need be; 0 for none
    /// [default: grows with the work]
    #[arg(long, value_name = "N", value_parser = table_stones())]
    pub endgames: Option<usize>,
    /// The memory for what is proved along the way, such as 512M or 4G; rounded down to a power
    /// of two [default: grows with the work]
    #[arg(long, value_name = "SIZE", value_parser = cache_size)]
    pub cache: Option<u64>,
}

impl SearchArgs {
    pub fn limits(&self) -> Limits {
        Limits { time: self.time, nodes: self.nodes }
    }

    pub fn settings(&self) -> anyhow::Result<Settings> {
        Ok(Settings {
            threads: self.threads.count(),
            book: !self.no_book,
            endgames: self.endgames,
            cache: self.cache,
            home: Some(home::cache()?),
        })
    }

    /// A solver that shows its progress on standard error.
    pub fn solver(&self) -> anyhow::Result<Solver> {
        Ok(Solver::new(self.settings()?)?.with_observer(Meter::default()))
    }
}

#[derive(clap::Args, Clone, Copy, Default)]
pub struct Threads {
    /// The threads to work on [default: one a core]
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::from(1..=MAX_THREADS))]
    threads: Option<usize>,
}

impl Threads {
    pub fn count(self) -> usize {
        self.threads.unwrap_or_else(|| Settings::default().threads)
    }
}

/// Reads the size of an endgame table.
pub fn table_stones() -> RangedU64ValueParser<usize> {
    (0..=Endgames::MAX_STONES as u64).into()
}

/// A number with no unit is seconds.
pub fn duration(text: &str) -> anyhow::Result<Duration> {
    let duration = match text.trim().parse() {
        Ok(seconds) => Duration::try_from_secs_f64(seconds).ok(),
        Err(_) => humantime::parse_duration(text).ok(),
    };
    duration.context("write a time such as 500ms, 10s, 5m or 2h")
}

fn cache_size(text: &str) -> anyhow::Result<u64> {
    // Binary, or 512M would round down to half of what was meant.
    let bytes = parse_size::Config::new().with_binary().parse_size(text);
    let bytes = bytes.ok().context("write a size such as 512M or 4G")?;
    ensure!(bytes >= LEAST_CACHE, "the cache takes at least 64K: write a size such as 512M or 4G");
    Ok(1 << bytes.ilog2())
}
