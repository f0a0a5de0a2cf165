//! Trains the engine's nets from self-play alone.

mod cost;
mod games;
mod lines;
mod model;
mod nets;
mod policy;
mod schedule;
mod value;
mod wide;

use std::path::PathBuf;

/// Train the nets (about 12 minutes and 3 GB)
#[derive(clap::Args)]
pub struct Args {
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The share of the usual number of samples
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u16).range(1..))]
    percent: u16,
    /// Train only the net for other widths than six, which needs no other (3 minutes)
    #[arg(long)]
    wide: bool,
    /// Write the nets here instead of into the engine
    #[arg(long, value_name = "FOLDER")]
    out: Option<PathBuf>,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let folder = args.out.unwrap_or_else(|| crate::root().join("crates/engine/nets"));
    std::fs::create_dir_all(&folder)?;
    if args.wide {
        return Ok(std::fs::write(
            folder.join("wide.bin"),
            wide::train(args.seed, args.percent.into()),
        )?);
    }
    Ok(nets::train_all(&folder, args.seed, args.percent.into())?)
}
