//! What `cargo xtask crowd` runs.

use std::path::PathBuf;

use clap::{Parser, Subcommand};
use crowd::{load, restarts};

#[derive(Parser)]
#[command(bin_name = "cargo xtask crowd")]
struct Cli {
    #[arg(long, hide = true)]
    program: PathBuf,
    #[command(subcommand)]
    trial: Trial,
}

#[derive(Subcommand)]
enum Trial {
    Load(load::Args),
    Restarts(restarts::Args),
}

fn main() -> anyhow::Result<()> {
    let Cli { program, trial } = Cli::parse();
    match trial {
        Trial::Load(args) => println!("{}", load::run(&program, args)?),
        Trial::Restarts(args) => println!("{}", restarts::run(&program, args)?),
    }
    Ok(())
}
