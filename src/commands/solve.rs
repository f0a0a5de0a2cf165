use std::{
    io::{self, Write},
    time::{Duration, Instant},
};

use indicatif::HumanCount;
use mancala_coach::Lead;
use mancala_engine::{Bounds, Scope, Solution, Value};
use mancala_rules::{Game, Move, Pie, Side};
use serde_json::json;

use crate::{
    game_args::BatchArgs,
    search_args::SearchArgs,
    words::{chosen, signed},
};

/// Prove who wins, by how much, and with which move
///
/// The value is the final lead of the side to move, if both play perfectly. A solve runs to a proof
/// unless it is limited; a long one saves its progress, and resumes when you ask again.
#[derive(clap::Args)]
#[command(after_help = r#"Examples:
  mancala solve --all-moves
  mancala solve --position "$(mancala apply C F)"
  mancala solve --stones 6 --time 10s
  mancala solve --positions list.txt --json"#)]
pub struct Args {
    /// Find the value of every move
    #[arg(long)]
    all_moves: bool,
    /// Print one JSON object a position
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    games: BatchArgs,
    #[command(flatten)]
    search: SearchArgs,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let scope = if args.all_moves { Scope::AllMoves } else { Scope::Best };
    let (mut solver, limits) = (args.search.solver()?, args.search.limits());
    let print = |game: &Game, solution: Solution, took| {
        let text = match (args.json, &args.games.positions) {
            (true, _) => as_json(game, &solution, scope, took),
            (false, Some(_)) => as_line(game, &solution),
            (false, None) => as_report(game, &solution, took),
        };
        anyhow::Ok(writeln!(io::stdout(), "{text}")?)
    };
    args.games.for_each(|games| {
        // A time limit covers the building of tables, which in a batch it would not.
        if games.len() > 1 && limits.time.is_none() {
            return solver.solve_each(games, scope, limits, print);
        }
        games.iter().try_for_each(|game| {
            let began = Instant::now();
            print(game, solver.solve(game, scope, limits)?, began.elapsed())
        })
    })
}

fn whole(value: Value) -> i32 {
    Lead::from(value).stones
}

fn describe(value: Value) -> String {
    match value {
        Value::Exact(lead) => signed(lead),
        Value::Estimate { bounds: Bounds { lower, upper }, .. } => {
            let [guess, lower, upper] = [whole(value), lower, upper].map(signed);
            format!("about {guess} (an estimate; proved to be from {lower} to {upper})")
        }
    }
}

fn best_move(solution: &Solution) -> String {
    chosen(solution.best, true)
}

fn as_line(game: &Game, solution: &Solution) -> String {
    let (position, value) = (game.position(), describe(solution.value));
    let moves = solution.moves.iter().map(|&(mv, value)| format!("  {mv} {}", describe(value)));
    format!("{position}  value {value}  best {}{}", best_move(solution), moves.collect::<String>())
}

fn as_report(game: &Game, solution: &Solution, took: Duration) -> String {
    let mover = game.turn().unwrap_or(Side::South);
    // After a swap the players would have other sides.
    let [ahead, behind] = match game.pie() {
        Pie::Settled => [mover, !mover].map(|side| side.to_string()),
        _ => ["the first player", "the second player"].map(String::from),
    };
    let meaning = match solution.value.exact() {
        _ if game.turn().is_none() => " for South".to_owned(),
        None => format!(" for {ahead}"),
        Some(0) => ": a draw with perfect play".to_owned(),
        Some(lead @ 1..) => format!(": {ahead} wins by {lead} with perfect play"),
        Some(lead) => format!(": {behind} wins by {} with perfect play", -lead),
    };
    let mut lines = vec![
        game.position().draw() + "\n",
        format!("Value      {}{meaning}", describe(solution.value)),
        format!("Best move  {}", best_move(solution)),
    ];
    lines.extend(
        solution.moves.iter().map(|&(mv, v)| format!("  {:<9}{}", mv.to_string(), describe(v))),
    );
    lines.push(format!("Searched   {} nodes in {took:.2?}", HumanCount(solution.nodes)));
    lines.join("\n")
}

fn as_json(game: &Game, solution: &Solution, scope: Scope, took: Duration) -> String {
    let bounds = |value: Value| [value.bounds().lower, value.bounds().upper];
    let mut by_pit = vec![None; game.position().width()];
    for &(mv, value) in &solution.moves {
        if let Move::Sow(pit) = mv {
            by_pit[pit.index()] = Some(value);
        }
    }
    let mut object = json!({
        "position": game.position().to_string(),
        "value": whole(solution.value),
        "exact": solution.is_exact(),
        "best": solution.best.map(|best| best.mv.to_string()),
        "nodes": solution.nodes,
        "seconds": took.as_micros() as f64 / 1e6,
    });
    if !solution.is_exact() {
        object["bounds"] = json!(bounds(solution.value));
    }
    if scope == Scope::AllMoves {
        object["moves"] = by_pit.iter().map(|value| json!(value.map(whole))).collect();
        if !solution.is_exact() {
            object["move_bounds"] = by_pit.iter().map(|value| json!(value.map(bounds))).collect();
        }
    }
    object.to_string()
}
