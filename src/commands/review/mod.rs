//! `mancala review`.

mod report;

use std::{
    io::{self, Write},
    path::PathBuf,
    time::Duration,
};

use mancala_coach::{Survey, is_provable};
use mancala_engine::Limits;
use mancala_rules::Record;
use report::{as_json, as_report};

use crate::{
    review::{prove_together, review},
    search_args::SearchArgs,
    text_file,
};

/// The default for each position of a game that is too large to be sure of proving.
const LARGE_GAME: Limits = Limits { time: Some(Duration::from_secs(1)), nodes: None };
/// Enough to keep the cores busy, and few enough that the reviews keep coming.
const GAMES_AT_ONCE: usize = 32;

/// Grade every move of a game
///
/// Games of up to 48 stones on up to six pits are proved in every move. Larger ones get a second
/// for each position unless you set a limit, and what is not proved is marked as an estimate.
#[derive(clap::Args)]
#[command(after_help = r#"Examples:
  mancala review game.txt
  echo "1. CF ba 2. A" | mancala review - --json"#)]
pub struct Args {
    /// One record or many, or a bare list of moves; - reads standard input
    file: PathBuf,
    /// Print one JSON object a game
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    search: SearchArgs,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let records = Record::read_all(&text_file::records(&args.file)?)?;
    let mut solver = args.search.solver()?;
    let mut gap = "";
    for records in records.chunks(GAMES_AT_ONCE) {
        let mut surveys: Vec<_> = records.iter().map(|record| Survey::new(&record.game)).collect();
        if records.len() > 1 && args.search.limits() == Limits::NONE {
            let provable = surveys.iter_mut().filter(|survey| is_provable(survey.position(0)));
            prove_together(&mut solver, provable.collect())?;
        }
        for (record, survey) in records.iter().zip(surveys) {
            let limits = match args.search.limits() {
                Limits::NONE if !is_provable(&record.game) => LARGE_GAME,
                asked => asked,
            };
            let review = review(&mut solver, survey, 0, limits)?;
            let text = if args.json { as_json(&review) } else { as_report(record, &review) };
            writeln!(io::stdout(), "{gap}{text}")?;
            gap = if args.json { "" } else { "\n" };
        }
    }
    Ok(())
}
