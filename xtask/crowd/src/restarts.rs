//! Games that go on while their server is killed again and again.

use std::{fmt, path::Path, time::Duration};

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tokio::{sync::watch, task::JoinSet, time::sleep};

use crate::{
    server::{Server, new_home},
    table::Table,
    wire::Cut,
};

/// The longest that a player thinks, in milliseconds.
const THINKING: u64 = 400;
/// The most acts a game between one kill and the next, on average.
const ACTS_A_LIFE: usize = 8;

/// Kill the server again and again under load, and check that no move is lost or doubled
#[derive(Clone, Copy, clap::Args)]
pub struct Args {
    /// How many games, with about five moves a second each
    #[arg(long, default_value_t = 500, value_parser = clap::value_parser!(u32).range(1..))]
    pub games: u32,
    /// How many kills
    #[arg(long, default_value_t = 100)]
    pub kills: u32,
}

/// What the games went through. Moves count together with the few other acts.
#[derive(Clone, Copy, Default)]
pub struct Report {
    /// The kills.
    pub kills: u32,
    /// The acts that were acknowledged.
    pub acts: usize,
    /// Those that a kill had kept from being saved, and that took effect when sent again.
    pub resent: usize,
    /// Those that were saved but not acknowledged, and changed nothing when sent again.
    pub repeated: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Down,
    Up(u16),
    /// Up for the last time, for every game to be checked.
    Last(u16),
}

/// Fails if the server ever differs from what it has acknowledged or shown.
pub fn run(program: &Path, Args { games, kills }: Args) -> anyhow::Result<Report> {
    let home = new_home(program)?;
    let (phase, report) = (watch::Sender::new(Phase::Down), watch::Sender::new(Report::default()));
    let mut random = ChaCha8Rng::seed_from_u64(0);
    crate::block_on(async {
        let seat = |number| play(Table::new(number), phase.subscribe(), report.clone());
        let mut tables = JoinSet::from_iter((0..games as usize).map(seat));
        let mut progress = report.subscribe();
        for _ in 0..kills {
            let server = Server::start(program, home.path())?;
            phase.send_replace(Phase::Up(server.port));
            let acts = report.borrow().acts + random.random_range(1..=ACTS_A_LIFE * tables.len());
            tokio::select! {
                _ = progress.wait_for(|report| report.acts >= acts) => {}
                Some(failed) = tables.join_next() => failed??,
            }
            // Otherwise each kill would come just after a commit.
            sleep(Duration::from_millis(random.random_range(0..20))).await;
            phase.send_replace(Phase::Down);
            server.kill()?;
            report.send_modify(|report| report.kills += 1);
        }
        let server = Server::start(program, home.path())?;
        phase.send_replace(Phase::Last(server.port));
        tables.join_all().await.into_iter().collect::<anyhow::Result<()>>()?;
        Ok(*report.borrow())
    })
}

async fn play(
    mut table: Table,
    mut phases: watch::Receiver<Phase>,
    report: watch::Sender<Report>,
) -> anyhow::Result<()> {
    loop {
        let phase = *phases.wait_for(|&phase| phase != Phase::Down).await?;
        let (Phase::Up(port) | Phase::Last(port)) = phase else { continue };
        let visit = async {
            table.connect(port).await?;
            loop {
                let pending = table.pending();
                table.act().await?;
                report.send_modify(|report| {
                    report.acts += 1;
                    report.resent += usize::from(pending == Some(false));
                    report.repeated += usize::from(pending == Some(true));
                });
                if phase == Phase::Last(port) {
                    return anyhow::Ok(());
                }
                sleep(Duration::from_millis(table.random.random_range(0..THINKING))).await;
                // A move sent to a server long dead would be counted as one that a kill cut short.
                if phases.has_changed()? {
                    return Ok(());
                }
            }
        };
        match visit.await {
            Ok(()) if phase == Phase::Up(port) => {}
            Err(error) if error.is::<Cut>() && phases.has_changed()? => {}
            outcome => return outcome,
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Report { kills, acts, resent, repeated } = self;
        writeln!(f, "{kills} kills, {acts} acts acknowledged, none lost or doubled")?;
        write!(f, "sent again after a kill: {resent} that were not saved, {repeated} that were")
    }
}
