use std::{
    hash::{BuildHasher, RandomState},
    io::{self, Write},
};

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use mancala_engine::{Choice, Level};
use mancala_rules::Game;
use serde_json::json;

use crate::{game_args::BatchArgs, search_args::SearchArgs};

/// Print the move that a computer opponent would play
#[derive(clap::Args)]
#[command(after_help = r#"Examples:
  mancala best --level perfect --position "4,4,0,5,5,0/5,5,5,5,4,4 2-0 n"
  mancala best --level club --seed 7 --positions list.txt --json"#)]
pub struct Args {
    /// Who plays
    #[arg(long, value_name = "NAME", value_parser = levels(), ignore_case = true)]
    level: Level,
    /// The same seed repeats a level's choice [default: a new one each run]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Print one JSON object a position
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    games: BatchArgs,
    #[command(flatten)]
    search: SearchArgs,
}

pub fn levels() -> impl TypedValueParser<Value = Level> {
    let names = Level::ALL.map(|level| PossibleValue::new(level.name()).help(level.description()));
    PossibleValuesParser::new(names).try_map(|name| name.parse())
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    let mut solver = args.search.solver()?;
    let print = |game: &Game, choice: Option<Choice>| {
        let (position, best) = (game.position(), describe(choice, args.level == Level::Perfect));
        let text = match (args.json, &args.games.positions) {
            (true, _) => json!({
                "position": position.to_string(),
                "best": choice.map(|choice| choice.mv.to_string()),
                "exact": choice.is_none_or(|choice| choice.exact),
            })
            .to_string(),
            (false, Some(_)) => format!("{position}  {best}"),
            (false, None) => best,
        };
        anyhow::Ok(writeln!(io::stdout(), "{text}")?)
    };
    let limits = args.search.limits();
    args.games.for_each(|games| solver.choose_each(games, args.level, seed, limits, print))
}

/// A move in words. One that was `meant_as_best` says so if that is not proved.
pub fn describe(choice: Option<Choice>, meant_as_best: bool) -> String {
    match choice {
        None => "none (the game is over)".to_owned(),
        Some(Choice { mv, exact: false }) if meant_as_best => format!("{mv} (not proved)"),
        Some(Choice { mv, .. }) => mv.to_string(),
    }
}
