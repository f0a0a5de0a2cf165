use std::io::{self, Write};

use mancala_engine::{Choice, Level};
use mancala_rules::Game;
use serde_json::json;

use crate::{
    game_args::BatchArgs,
    level_args::{Seed, levels},
    search_args::SearchArgs,
    words::chosen,
};

/// Print the move that a computer opponent would play
#[derive(clap::Args)]
#[command(after_help = r#"Examples:
  mancala best --position "4,4,0,5,5,0/5,5,5,5,4,4 2-0 n"
  mancala best --level club --seed 7 --positions list.txt --json"#)]
pub struct Args {
    /// Who plays
    #[arg(long, value_name = "NAME", value_parser = levels(), ignore_case = true)]
    #[arg(default_value_t = Level::Perfect)]
    level: Level,
    #[command(flatten)]
    seed: Seed,
    /// Print one JSON object a position
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    games: BatchArgs,
    #[command(flatten)]
    search: SearchArgs,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let seed = args.seed.or_random();
    let mut solver = args.search.solver()?;
    let print = |game: &Game, choice: Option<Choice>| {
        let (position, best) = (game.position(), chosen(choice, args.level == Level::Perfect));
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
