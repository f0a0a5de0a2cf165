//! Who plays in a match: as named on the command line, and once they have come.

use std::{
    fmt,
    str::FromStr,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::Duration,
};

use anyhow::{Context, anyhow, bail, ensure};
use mancala_arena::{Bot, Computer, Contestant, Random};
use mancala_engine::Level;

/// A player as the command line names it.
#[derive(Clone, PartialEq)]
pub enum Entrant {
    Level(Level),
    Random,
    Run(String),
    Listen(u16),
}

impl FromStr for Entrant {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Entrant> {
        let (kind, rest) = text.split_once(':').unwrap_or((text, ""));
        match (kind.trim().to_lowercase().as_str(), rest.trim()) {
            ("random", "") => Ok(Entrant::Random),
            ("run", "") => bail!("write a command after run:, such as \"run:python3 bot.py\""),
            ("run", command) => Ok(Entrant::Run(command.to_owned())),
            ("listen", port) => port
                .parse()
                .map(Entrant::Listen)
                .context("write a port after listen:, such as listen:2671"),
            _ => text.parse().map(Entrant::Level).map_err(|cause| {
                anyhow!("{cause}. Other players are random, run:COMMAND and listen:PORT")
            }),
        }
    }
}

impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Entrant::Level(level) => level.fmt(f),
            Entrant::Random => f.write_str("random"),
            Entrant::Run(command) => f.write_str(&command.replace(char::is_control, " ")),
            Entrant::Listen(port) => write!(f, "port {port}"),
        }
    }
}

/// A player that is ready to play.
pub enum Seat<'a> {
    Level(Computer<'a>),
    Random(Random),
    Bot(Box<Bot>),
}

impl Entrant {
    pub fn is_bot(&self) -> bool {
        matches!(self, Entrant::Run(_) | Entrant::Listen(_))
    }

    /// Its seat. A bot's port is open from here on, so two bots may be started in either order.
    pub fn seat<'a>(
        &self,
        time: Duration,
        computer: impl Fn(Level) -> Computer<'a>,
    ) -> anyhow::Result<Seat<'a>> {
        ensure!(!time.is_zero(), "a move takes some time: write a --time such as 100ms");
        let bot = match self {
            Entrant::Level(level) => return Ok(Seat::Level(computer(*level))),
            Entrant::Random => return Ok(Seat::Random(Random)),
            Entrant::Run(command) => Bot::launched(command, time)?,
            Entrant::Listen(port) => {
                let bot = Bot::listening(*port, time)
                    .with_context(|| format!("cannot listen on port {port}"))?;
                note!("Waiting for a bot at {}", bot.address());
                bot
            }
        };
        Ok(Seat::Bot(Box::new(bot)))
    }

    /// Waits until it is in its seat, and returns the name that it goes by.
    pub fn arrive(&self, seat: &mut Seat, stop: &AtomicBool) -> anyhow::Result<String> {
        let Seat::Bot(bot) = seat else { return Ok(self.to_string()) };
        let wait = if matches!(self, Entrant::Run(_)) { bot.startup } else { Duration::MAX };
        let joined = bot.join(wait, stop);
        ensure!(!stop.load(Relaxed), "the match was stopped before it began");
        joined.map_err(|fault| anyhow!("{self} {fault}"))?;
        Ok(bot.name().map_or_else(|| self.to_string(), str::to_owned))
    }
}

impl Seat<'_> {
    pub fn contestant(&mut self) -> &mut dyn Contestant {
        match self {
            Seat::Level(computer) => computer,
            Seat::Random(random) => random,
            Seat::Bot(bot) => &mut **bot,
        }
    }
}
