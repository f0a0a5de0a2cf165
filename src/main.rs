//! The `mancala` program: the web game's server and the command line.

/// As `eprintln!`, but the work goes on if nobody is reading.
macro_rules! note {
    ($($message:tt)*) => {
        drop(std::io::Write::write_fmt(&mut std::io::stderr(), format_args!("{}\n", format_args!($($message)*))))
    };
}

mod commands;
mod game_args;
mod home;
mod level_args;
mod meter;
mod opponent;
mod positions;
mod review;
mod search_args;
mod terminal;
mod text_file;
mod words;

use std::{io, process::ExitCode};

use clap::{CommandFactory, Parser, Subcommand};

/// Play, learn and study Mancala (Kalah rules).
///
/// With no command, serves the game at http://localhost:6464 and opens it in your browser.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true, after_long_help = NOTATION)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten, next_help_heading = "Server options")]
    serve: commands::serve::Args,
}

const NOTATION: &str = "\
Notation:
  position  4,4,0,5,5,5/4,4,4,4,4,4 1-0 s
            South's pits / North's pits, each in sowing order; the stores; the side to move
  move      A-F for South's pits and a-f for North's, in sowing order (A faces f), or swap

Environment:
  MANCALA_HOME  Keep the program's files in this folder instead of the platform's own
  BROWSER       Open the game with this program instead of the usual browser";

#[derive(Subcommand)]
enum Command {
    Serve(commands::serve::Args),
    Play(commands::play::Args),
    Solve(commands::solve::Args),
    Best(commands::best::Args),
    Review(commands::review::Args),
    Puzzles(commands::puzzles::Args),
    Apply(commands::apply::Args),
    Perft(commands::perft::Args),
    Match(commands::contest::Args),
    Kgp(commands::kgp::Args),
    Endgames(commands::endgames::Args),
    Completions(commands::completions::Args),
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    let outcome = match cli.command.unwrap_or(Command::Serve(cli.serve)) {
        Command::Serve(args) => commands::serve::run(args),
        Command::Play(args) => commands::play::run(args),
        Command::Apply(args) => commands::apply::run(args),
        Command::Perft(args) => commands::perft::run(args),
        Command::Solve(args) => commands::solve::run(args),
        Command::Best(args) => commands::best::run(args),
        Command::Review(args) => commands::review::run(args),
        Command::Match(args) => commands::contest::run(args),
        Command::Kgp(args) => commands::kgp::run(args),
        Command::Endgames(args) => commands::endgames::run(args),
        Command::Puzzles(args) => commands::puzzles::run(args),
        Command::Completions(args) => commands::completions::run(args, Cli::command()),
    };
    match outcome {
        Err(error) if !reader_has_gone(&error) => {
            note!("error: {error:#}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// Whether the output went to a program such as `head`, which has seen enough.
fn reader_has_gone(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}
