//! `mancala match`.

mod entrant;
mod report;

use std::{
    fs::File,
    io::{self, Write},
    ops::ControlFlow,
    path::PathBuf,
    sync::atomic::Ordering::Relaxed,
    time::Duration,
};

use anyhow::{Context, ensure};
use clap::value_parser;
use entrant::{Entrant, Seat};
use mancala_arena::{Computer, Match, openings};
use mancala_coach::{Survey, is_provable};
use mancala_engine::{Level, Limits};
use mancala_rules::Layout;
use mancala_solver::{Error, Solver, Status};
use report::Report;

use crate::{
    game_args::GameArgs,
    meter, opponent,
    review::review,
    search_args::{SearchArgs, Threads, duration},
};

const MOVE_TIME: Duration = Duration::from_secs(1);
/// For each position of a game that is too large to be sure of proving.
const REVIEW_TIME: Duration = Duration::from_millis(50);
const OPENING: u8 = 4;

/// Play a match between levels or your own bots, and measure both against perfect play
///
/// Each random opening is played twice, with the sides changed. A bot that hangs, crashes or plays
/// an illegal move forfeits that game. Ctrl-C ends the match with the results so far.
#[derive(clap::Args)]
#[command(after_help = r#"Players:
  beginner, easy, casual, club, expert, master, perfect
  random       Any legal move
  run:COMMAND  Starts a bot, which connects to KGP_HOST and KGP_PORT from its environment
  listen:PORT  Waits for a bot to connect to this port of 127.0.0.1
Bots speak the Kalah Game Protocol.

Examples:
  mancala match expert club
  mancala match "run:python3 bot.py" master --pits 8 --stones 8 --records games.txt"#)]
pub struct Args {
    /// The player whose score is given
    player: Entrant,
    /// The other player
    opponent: Entrant,
    /// The games to play, two from each opening
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = value_parser!(u32).range(2..))]
    games: u32,
    /// The random moves of an opening [default: 4, or none with --pie]
    #[arg(long, value_name = "N")]
    opening: Option<u8>,
    /// The same seed gives the same openings, and the same play by the levels
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// The time for a move by a bot or by perfect [default: 1s; perfect takes what a proof needs
    /// in games of up to 48 stones on up to six pits]
    #[arg(long, value_name = "DURATION", value_parser = duration)]
    time: Option<Duration>,
    /// The time to judge each move against perfect play [default: 50ms; what a proof needs in
    /// games of up to 48 stones on up to six pits]
    #[arg(long, value_name = "DURATION", value_parser = duration)]
    review_time: Option<Duration>,
    /// Judge no moves
    #[arg(long, conflicts_with = "review_time")]
    no_review: bool,
    /// Add each game's record to this file
    #[arg(long, value_name = "FILE")]
    records: Option<PathBuf>,
    /// Print one JSON object a game, and then one for the match
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    game: GameArgs,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let (start, entrants) = (args.game.game()?, [&args.player, &args.opponent]);
    let pie = start.start().pie;
    ensure!(args.games.is_multiple_of(2), "each opening is played twice, so --games must be even");
    ensure!(start.turn().is_some(), "the game is over before it begins");
    ensure!(
        !(pie && entrants.iter().any(|e| e.is_bot())),
        "bots cannot play with --pie: KGP has no swap"
    );
    let limits = |asked: Option<Duration>, usual| Limits {
        time: asked.or((!is_provable(&start)).then_some(usual)),
        nodes: None,
    };
    let unwritable =
        || format!("cannot write to {}", args.records.clone().unwrap_or_default().display());
    let append = |path| File::options().create(true).append(true).open(path);
    let mut records = args.records.as_ref().map(append).transpose().with_context(unwritable)?;

    let contest = Match::new(args.seed);
    stop_on_signals(&contest)?;
    let has_tables = entrants.contains(&&Entrant::Level(Level::Perfect))
        && start.position().width() == Layout::PITS;
    let engine = opponent::engine(has_tables.then_some(args.game.rules).as_slice(), meter::warn)?;
    let computer = |level| match level {
        Level::Perfect => Computer { engine: &engine, level, limits: limits(args.time, MOVE_TIME) },
        _ => Computer::new(&engine, level),
    };
    let [first, second] = entrants.map(|e| e.seat(args.time.unwrap_or(MOVE_TIME), computer));
    let mut seats = [first?, second?];
    let arrive = |i: usize, seat: &mut Seat| entrants[i].arrive(seat, &contest.stop);
    let mut report = Report::new([arrive(0, &mut seats[0])?, arrive(1, &mut seats[1])?], args.seed);

    // The reviews have a solver of their own, so that `perfect` learns nothing from them.
    let stop = contest.stop.clone();
    let heed = move |_: &Status| match stop.load(Relaxed) {
        true => ControlFlow::Break(()),
        false => ControlFlow::Continue(()),
    };
    let search = SearchArgs { threads: args.threads, ..SearchArgs::default() };
    let mut solver = Solver::new(search.settings()?)?.with_observer(heed);
    let review_limits = limits(args.review_time, REVIEW_TIME);

    let moves = args.opening.unwrap_or(if pie { 0 } else { OPENING });
    let twice = openings(&start, moves.into(), args.seed).flat_map(|game| [game.clone(), game]);
    let mut unpaired = None;
    for (number, opening) in (0..args.games.into()).zip(twice) {
        let played = contest.play(number, &opening, seats.each_mut().map(Seat::contestant));
        if played.game.result().is_none() {
            break;
        }
        if let Some(file) = &mut records {
            let text = format!("{}\n", report.record(&played));
            file.write_all(text.as_bytes()).with_context(unwritable)?;
        }
        let judge =
            || review(&mut solver, Survey::new(&played.game), played.opening, review_limits);
        let review = match (!args.no_review).then(judge) {
            Some(Err(Error::Stopped)) => None,
            review => review.transpose()?,
        };
        let game = (played, review);
        let line =
            if args.json { report.game_json(&game).to_string() } else { report.game_line(&game.0) };
        writeln!(io::stdout(), "{line}")?;
        match unpaired.take() {
            Some(earlier) => report.add(&[earlier, game]),
            None => unpaired = Some(game),
        }
    }
    let is_complete = !contest.stop.load(Relaxed);
    let summary = match args.json {
        true => report.summary_json(is_complete).to_string(),
        false => report.summary(is_complete),
    };
    writeln!(io::stdout(), "{summary}")?;
    ensure!(is_complete, "the match was stopped");
    Ok(())
}

/// Bots have process groups of their own, so only an orderly end takes them along.
fn stop_on_signals(contest: &Match) -> io::Result<()> {
    use signal_hook::{consts, flag::register};
    // Under `nohup` there is no terminal, and a hangup must stay ignored.
    #[cfg(unix)]
    if io::IsTerminal::is_terminal(&io::stderr()) {
        register(consts::SIGHUP, contest.stop.clone())?;
    }
    consts::TERM_SIGNALS.iter().try_for_each(|&sign| register(sign, contest.stop.clone()).map(drop))
}
