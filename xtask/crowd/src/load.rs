//! Many games at once, at a steady pace.

use std::{fmt, path::Path, time::Duration};

use futures_util::{StreamExt, TryStreamExt, stream};
use rand::Rng;
use tokio::{
    task::JoinSet,
    time::{Instant, sleep_until},
};
use wait4::ResourceUsage;

use crate::{
    server::{Server, new_home},
    strangers,
    table::Table,
};

const PACE: Duration = Duration::from_secs(2);
/// Pages ping every ten seconds.
const MOVES_A_PING: u32 = 5;
const ARRIVING_AT_ONCE: usize = 100;

/// Time the moves of many games at once, each with a move every two seconds
#[derive(Clone, Copy, clap::Args)]
pub struct Args {
    /// How many games, with two sockets each
    #[arg(long, default_value_t = 5000)]
    pub games: usize,
    /// How long to play, once all are seated
    #[arg(long, default_value_t = 90, value_parser = clap::value_parser!(u32).range(2..))]
    pub seconds: u32,
    /// How many others keep asking for endless searches and the largest imports meanwhile
    #[arg(long, default_value_t = 0)]
    pub strangers: usize,
}

/// What was measured.
pub struct Report {
    args: Args,
    /// From when each move was due until the opponent had it, the shortest first.
    delays: Vec<Duration>,
    /// The longest in each ten seconds, which tells one stall from a steady strain.
    longest: Vec<Duration>,
    usage: ResourceUsage,
}

/// Fails if any move is refused or goes astray.
pub fn run(program: &Path, args: Args) -> anyhow::Result<Report> {
    let home = new_home(program)?;
    let server = Server::start(program, home.path())?;
    let port = server.port;
    let played = crate::block_on(async {
        let seat = async |number| {
            let mut table = Table::new(number);
            table.connect(port).await?;
            table.act().await.map(|_| table)
        };
        let seating = stream::iter(0..args.games).map(seat).buffer_unordered(ARRIVING_AT_ONCE);
        let tables: Vec<_> = seating.try_collect().await?;

        let _strangers = strangers::start(port, args.strangers);
        let (began, moves) = (Instant::now() + PACE, args.seconds / PACE.as_secs() as u32);
        let games = JoinSet::from_iter(tables.into_iter().map(|table| play(table, began, moves)));
        // Each table stays connected until all have finished.
        let played = games.join_all().await.into_iter().collect::<anyhow::Result<Vec<_>>>()?;
        Ok(Vec::from_iter(played.into_iter().map(|(_, delays)| delays)))
    })?;
    let mut longest = vec![Duration::ZERO; args.seconds.div_ceil(10) as usize];
    for (number, &delay) in played.iter().flat_map(|delays| delays.iter().enumerate()) {
        let period = number * PACE.as_secs() as usize / 10;
        longest[period] = longest[period].max(delay);
    }
    let mut delays = played.concat();
    delays.sort();
    Ok(Report { args, delays, longest, usage: server.kill()? })
}

/// Moves are due at fixed times. One that is held up, by the server or by this program, counts
/// from when it was due, and so does each that it holds up in turn.
async fn play(
    mut table: Table,
    began: Instant,
    moves: u32,
) -> anyhow::Result<(Table, Vec<Duration>)> {
    let first = began + PACE.mul_f64(table.random.random());
    let pings_at = table.random.random_range(0..MOVES_A_PING);
    let mut delays = Vec::new();
    for number in 0..moves {
        let due = first + PACE * number;
        sleep_until(due).await;
        delays.push(table.act().await? - due);
        while !table.is_playing() {
            table.act().await?;
        }
        if number % MOVES_A_PING == pings_at {
            table.ping().await?;
        }
    }
    Ok((table, delays))
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Report { args: Args { games, seconds, strangers }, delays, longest, usage } = self;
        let moves = delays.len();
        writeln!(f, "{games} games and {strangers} strangers: {moves} moves in {seconds} s")?;
        for (name, share) in [("half", 0.5), ("99%", 0.99), ("99.9%", 0.999), ("all", 1.0)] {
            let within = delays.get(((moves as f64 * share).ceil() as usize).saturating_sub(1));
            writeln!(
                f,
                "{name} reached the opponent within {:.1?}",
                within.copied().unwrap_or_default()
            )?;
        }
        writeln!(f, "the longest in each ten seconds: {longest:.0?}")?;
        let (megabytes, time) = (usage.maxrss / 1_000_000, usage.utime + usage.stime);
        write!(f, "the server peaked at {megabytes} MB, and used {time:.0?} of processor time")
    }
}
