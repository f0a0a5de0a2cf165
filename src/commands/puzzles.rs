use std::io::{self, Write};

use clap::builder::PossibleValuesParser;
use mancala_coach::puzzles::{Puzzle, Theme};
use serde_json::json;

/// List the puzzles, the easiest first
#[derive(clap::Args)]
#[command(after_help = "\
A line has the id, rating, theme, position and solution. The solution has both sides' sowings.
To play one, open puzzles.html?id=ID in the game.")]
pub struct Args {
    /// Only those with this theme
    #[arg(long, ignore_case = true, value_parser = PossibleValuesParser::new(Theme::ALL.map(Theme::name)))]
    theme: Option<String>,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let wanted = |puzzle: &&Puzzle| {
        args.theme.as_ref().is_none_or(|name| name.eq_ignore_ascii_case(puzzle.theme.name()))
    };
    let mut puzzles: Vec<_> = Puzzle::all().iter().filter(wanted).collect();
    puzzles.sort_by_key(|puzzle| puzzle.rating);
    for puzzle in puzzles {
        let (id, rating, theme) = (puzzle.id(), puzzle.rating, puzzle.theme.name());
        let position = puzzle.exercise.start.to_string();
        let solution: Vec<_> = puzzle.exercise.solution.iter().map(ToString::to_string).collect();
        let line = if args.json {
            json!({
                "position": position,
                "solution": solution,
                "id": id,
                "theme": theme,
                "difficulty": puzzle.difficulty(),
                "rating": rating,
                "value": puzzle.value,
            })
            .to_string()
        } else {
            format!("{id}  {rating:4}  {theme:11}  {position:33}  {}", solution.join(" "))
        };
        writeln!(io::stdout(), "{line}")?;
    }
    Ok(())
}
