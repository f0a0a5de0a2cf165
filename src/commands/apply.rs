use std::io::{self, Write};

use crate::game_args::GameArgs;

/// Print the position after some moves
#[derive(clap::Args)]
#[command(after_help = r#"Examples:
  mancala apply "C F a"
  mancala apply --pie --board "1. CF swap 2. b"
  mancala apply --position "0,0,1,0,0,2/4,4,4,4,4,4 10-11 s" 3"#)]
pub struct Args {
    /// The moves: pit letters or numbers in the row, and swap. Mixed cases must match the sides
    moves: Vec<String>,
    /// Draw the board as well
    #[arg(long)]
    board: bool,
    #[command(flatten)]
    game: GameArgs,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let game = args.game.game()?.with_moves(&args.moves.join(" "))?;
    if args.board {
        writeln!(io::stdout(), "{}", game.position().draw())?;
    }
    Ok(writeln!(io::stdout(), "{}", game.position())?)
}
