//! Times the solver through the command line, beside CMancala where there is one, and checks every
//! answer.

mod duel;
mod latency;
mod peer;
mod positions;
mod program;
mod solves;

use std::{env, fmt::Display, path::PathBuf};

use clap::ValueEnum;

pub use latency::like_the_servers;
use peer::Peer;
use program::Program;

/// Time the solver; set CMANCALA to a built CMancala for the ratios
#[derive(clap::Args)]
pub struct Args {
    /// Run only these parts
    parts: Vec<Part>,
    /// The seed of the positions and openings that are not test vectors
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    /// The 4- and 5-stone starts, from nothing
    Cold,
    /// Building the 20-stone table, and openings with it ready
    Openings,
    /// Two threads against one
    Threads,
    /// Empty capture and avalanche
    Rules,
    /// The wait for a perfect move, and for the values of all moves
    Latency,
    /// 200 timed games at six stones against the peer
    Duel,
    /// The 6-stone start, from nothing (15 GB)
    Six,
}

/// What the parts share.
struct Bench {
    program: Program,
    peer: Option<Peer>,
    seed: u64,
}

pub fn run(Args { parts, seed }: Args) -> anyhow::Result<()> {
    let peer = env::var_os("CMANCALA").map(|path| Peer::new(PathBuf::from(path))).transpose()?;
    let bench = Bench { program: Program::build()?, peer, seed };
    println!("| Work | Measured | CMancala | Ratio |\n| --- | --- | --- | --- |");
    for part in if parts.is_empty() { Part::value_variants() } else { &parts } {
        match part {
            Part::Cold => solves::cold(&bench),
            Part::Openings => solves::openings(&bench),
            Part::Threads => solves::threads(&bench),
            Part::Rules => solves::other_rules(&bench),
            Part::Latency => latency::run(&bench),
            Part::Duel => duel::run(&bench),
            Part::Six => solves::six(&bench),
        }?;
    }
    Ok(())
}

/// Prints a row that has no ratio.
fn row(work: &str, measured: impl Display) {
    println!("| {work} | {measured} | | |");
}
