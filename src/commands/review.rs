use std::{
    io::{self, Read, Write},
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, ensure};
use mancala_coach::{Grade, Judgement, Lead, Review, Survey, is_provable};
use mancala_engine::{Limits, Scope};
use mancala_rules::{Game, Move, Player, Record};
use mancala_solver::Solver;
use serde_json::json;

use crate::{board::signed, search_args::SearchArgs, text_file};

const MAX_BYTES: u64 = 64 << 20;
/// The default for each position of a game that is too large to be sure of proving.
const LARGE_GAME: Limits = Limits { time: Some(Duration::from_secs(1)), nodes: None };
/// Enough to keep the cores busy, and few enough that the reviews keep coming.
const GAMES_AT_ONCE: usize = 32;
const PLAYERS: [Player; 2] = [Player::First, Player::Second];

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
    let records = Record::read_all(&read(&args.file)?)?;
    let mut solver = args.search.solver()?;
    let mut gap = "";
    for records in records.chunks(GAMES_AT_ONCE) {
        let mut surveys: Vec<_> = records.iter().map(|record| Survey::new(&record.game)).collect();
        if records.len() > 1 && args.search.limits() == Limits::NONE {
            let provable = surveys.iter_mut().filter(|survey| is_provable(survey.position(0)));
            prove_together(&mut solver, provable.collect())?;
        }
        for (record, mut survey) in records.iter().zip(surveys) {
            let limits = match args.search.limits() {
                Limits::NONE if !is_provable(&record.game) => LARGE_GAME,
                asked => asked,
            };
            for place in survey.open() {
                survey.learn(place, &solver.solve(survey.position(place), Scope::Best, limits)?);
            }
            let review = survey.review();
            let text = if args.json { as_json(&review) } else { as_report(record, &review) };
            writeln!(io::stdout(), "{gap}{text}")?;
            gap = if args.json { "" } else { "\n" };
        }
    }
    Ok(())
}

/// Proves games with a position on each core. The emptiest go first, since they help with the rest.
fn prove_together(solver: &mut Solver, mut surveys: Vec<&mut Survey>) -> anyhow::Result<()> {
    let places = |game: usize| surveys[game].open().into_iter().map(move |place| (game, place));
    let mut open: Vec<_> = (0..surveys.len()).flat_map(places).collect();
    let at = |&(game, place): &(usize, usize)| surveys[game].position(place);
    open.sort_by_key(|stop| at(stop).position().in_play());
    let positions: Vec<Game> = open.iter().map(at).cloned().collect();
    let solutions = solver.solve_all(&positions, Scope::Best, Limits::NONE)?;
    for ((game, place), solution) in open.into_iter().zip(solutions) {
        surveys[game].learn(place, &solution);
    }
    Ok(())
}

/// The text of a file of records.
pub fn read(path: &Path) -> anyhow::Result<String> {
    let mut text = String::new();
    let read = text_file::open(path)?.take(MAX_BYTES + 1).read_to_string(&mut text);
    ensure!(text.len() as u64 <= MAX_BYTES, "records are read up to {} MiB", MAX_BYTES >> 20);
    read.map(|_| text).with_context(|| text_file::unreadable(path))
}

fn as_json(review: &Review) -> String {
    let entry = |(player, judged): &(Player, Judgement)| {
        json!({
            "move": judged.mv.to_string(),
            "best": judged.best.to_string(),
            "lost": judged.lost(),
            "exact": judged.exact,
            "player": if *player == Player::First { "first" } else { "second" },
            "grade": judged.grade().name(),
        })
    };
    let (swaps, sowings): (Vec<_>, Vec<_>) =
        review.moves.iter().partition(|(_, judged)| judged.mv == Move::Swap);
    let mut object = json!({
        "moves": sowings.into_iter().map(entry).collect::<Vec<_>>(),
        "accuracy": PLAYERS.map(|player| review.accuracy(player)),
        "exact": review.is_exact(),
    });
    if let Some(swap) = swaps.first() {
        object["swap"] = entry(swap);
    }
    object.to_string()
}

fn as_report(record: &Record, review: &Review) -> String {
    // A tag may hold anything, and a terminal obeys control characters.
    let [first, second] = ["South", "North"].map(|side| {
        let name = record.tag(side).filter(|name| !name.is_empty()).unwrap_or(side);
        name.replace(char::is_control, " ")
    });
    let labels = labels(&record.game);
    let mut lines = vec![
        format!("{first} v {second}. Lead is {first}'s final lead with perfect play."),
        format!("\n{:<12}{:>5}", "Move", "Lead"),
        format!("{:<12}{:>5}", "start", lead(review.leads[0])),
    ];
    for ((label, (_, judged)), &after) in labels.iter().zip(&review.moves).zip(&review.leads[1..]) {
        let better = match (judged.best == judged.mv, judged.exact) {
            (true, _) => String::new(),
            (false, true) => format!(" Best was {}.", judged.best),
            (false, false) => format!(" {} looks better.", judged.best),
        };
        lines.push(format!("{label:<12}{:>5}  {}{better}", lead(after), judged.comment()));
    }

    let caveat = if review.is_exact() { "" } else { " (an estimate)" };
    lines.push(String::new());
    for (player, name) in PLAYERS.into_iter().zip([first, second]) {
        let count = |grade| review.moves_of(player).filter(|mv| mv.grade() == grade).count();
        let [best, slips, mistakes] = [Grade::Best, Grade::Slip, Grade::Mistake].map(count);
        lines.push(match review.accuracy(player) {
            None => format!("{name}: no move to choose"),
            Some(accuracy) => format!(
                "{name}: accuracy {accuracy}%; {best} best, {slips} cost some lead, {mistakes} changed the result{caveat}"
            ),
        });
    }
    let turning = review.turning_point().map_or("none", |place| &labels[place]);
    lines.push(format!("Turning point: {turning}{caveat}"));
    if !review.is_exact() {
        lines.push("A lead marked ~ is an estimate. More --time proves more.".to_owned());
    }
    lines.join("\n")
}

/// Each move with its number in the record: `2. C` for the first player, `2... f` for the second.
fn labels(game: &Game) -> Vec<String> {
    let of_turn = |turn: mancala_rules::Turn| {
        let dots = if turn.player == Player::First { "." } else { "..." };
        turn.moves.into_iter().map(move |(_, mv)| format!("{}{dots} {mv}", turn.number))
    };
    game.turns().into_iter().flat_map(of_turn).collect()
}

fn lead(lead: Lead) -> String {
    format!("{}{}", if lead.is_exact() { "" } else { "~" }, signed(lead.stones))
}
