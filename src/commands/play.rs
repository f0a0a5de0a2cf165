use std::{
    fs::{self, File},
    io::{self, Write},
    panic::{self, AssertUnwindSafe},
    path::{Path, PathBuf},
};

use anyhow::{Context, ensure};
use mancala_engine::Level;
use mancala_rules::{Layout, Player, Record};

use crate::{
    game_args::GameArgs,
    home,
    level_args::{Seed, levels},
    opponent,
    terminal::{self, App, Seating, Table},
    text_file,
};

/// Every game is added to this file too, since a terminal that is closed can show no record.
const KEPT_GAMES: &str = "terminal-games.txt";

/// Play in the terminal
///
/// Press ? in the game for the keys and the rules. The record is printed when you leave.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  mancala play --level club --second
  mancala play --two-players --pie > game.txt
  mancala play --resume")]
pub struct Args {
    /// The computer's level
    #[arg(long, value_name = "NAME", value_parser = levels(), ignore_case = true)]
    #[arg(default_value_t = Level::Beginner)]
    level: Level,
    /// Let the computer start
    #[arg(long)]
    second: bool,
    /// Play against a friend at the same keyboard
    #[arg(long, conflicts_with_all = ["level", "second", "seed"])]
    two_players: bool,
    /// Go on with your last game, or with the last one in a file
    #[arg(long, value_name = "FILE")]
    #[arg(conflicts_with_all = ["level", "second", "two_players", "GameArgs"])]
    resume: Option<Option<PathBuf>>,
    #[command(flatten)]
    seed: Seed,
    /// Show each move at once
    #[arg(long)]
    no_animation: bool,
    #[command(flatten)]
    game: GameArgs,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let kept = home::data()?.join(KEPT_GAMES);
    let table = table(&args, &kept)?;
    terminal::check()?;
    let (begun_as, position) = (table.record().clone(), *table.game().position());
    let rules = (position.width() == Layout::PITS).then_some(position.rules());
    // A warning would spoil the board, and a table that is not stored is only made again.
    let engine = opponent::engine(rules.as_slice(), |_| {})?;
    let seed = args.seed.or_random();
    let mut app = App::new(table, engine, seed, !args.no_animation);

    // Not even a fault of the program loses the games.
    let ending = panic::catch_unwind(AssertUnwindSafe(|| terminal::play(&mut app)));
    let records = app.into_records();
    if let Err(cause) = keep(records.iter().filter(|&record| *record != begun_as), &kept) {
        note!("warning: cannot add the games to {}: {cause}", kept.display());
    }
    let texts: Vec<String> = records.iter().map(Record::to_string).collect();
    let printed = write!(io::stdout(), "{}", texts.join("\n"));
    if let Some(signal) = ending.unwrap_or_else(|cause| panic::resume_unwind(cause))? {
        signal.obey();
    }
    if records.last().is_some_and(|record| record.game.result().is_none()) {
        note!("\nTo go on with this game: mancala play --resume");
    }
    Ok(printed?)
}

fn table(args: &Args, kept: &Path) -> anyhow::Result<Table> {
    let Some(file) = &args.resume else {
        let you = if args.second { Player::Second } else { Player::First };
        let level = (!args.two_players).then_some(args.level);
        return Ok(Table::new(args.game.game()?, Seating { level, you }));
    };
    ensure!(file.is_some() || kept.exists(), "there is no game to resume: none has been played");
    let file = file.as_deref().unwrap_or(kept);
    let records = Record::read_all(&text_file::records(file)?);
    let mut records = records.with_context(|| format!("cannot resume {}", file.display()))?;
    Ok(Table::resume(records.pop().expect("a text with no game is an error")))
}

fn keep<'a>(records: impl Iterator<Item = &'a Record>, path: &Path) -> io::Result<()> {
    let text: String = records.map(|record| format!("{record}\n")).collect();
    if text.is_empty() {
        return Ok(());
    }
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    File::options().append(true).create(true).open(path)?.write_all(text.as_bytes())
}
