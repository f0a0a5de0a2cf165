use std::{
    io::{self, Write},
    time::Duration,
};

use indicatif::{ParallelProgressIterator, ProgressBar, ProgressFinish, ProgressStyle};
use mancala_rules::Position;
use rayon::prelude::*;

use crate::game_args::GameArgs;

/// Enough subtrees to keep every core busy and the progress bar moving.
const SUBTREES: usize = 2000;
/// Far beyond what can be counted, and well within the stack.
const MAX_DEPTH: i64 = 1000;

/// Count the sequences of exactly DEPTH sowings, to check another program's rules against these
#[derive(clap::Args)]
#[command(after_help = "Example:\n  mancala perft --rules avalanche 8")]
pub struct Args {
    /// The number of sowings. An extra turn counts as one; a swap is none
    #[arg(value_parser = clap::value_parser!(u32).range(..=MAX_DEPTH))]
    depth: u32,
    #[command(flatten)]
    game: GameArgs,
}

pub fn run(Args { mut depth, game }: Args) -> anyhow::Result<()> {
    let mut roots = vec![*game.game()?.position()];
    while depth > 0 && roots.len() < SUBTREES {
        roots = roots.iter().flat_map(Position::successors).map(|(_, next)| next).collect();
        depth -= 1;
    }
    let progress = ProgressBar::new(roots.len() as u64)
        .with_style(ProgressStyle::with_template("counting {wide_bar} {percent}%, {eta} left")?)
        .with_finish(ProgressFinish::AndClear);
    progress.enable_steady_tick(Duration::from_millis(200));
    let count: u64 = roots.par_iter().progress_with(progress).map(|root| root.perft(depth)).sum();
    Ok(writeln!(io::stdout(), "{count}")?)
}
