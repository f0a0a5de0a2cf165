mod line;

use std::{collections::HashSet, time::Instant};

use mancala_coach::{
    exercise::{Exercise, Question},
    puzzles::{Puzzle, Theme},
};
use mancala_engine::{Level, Limits};
use mancala_rules::{Game, Move, Position, Side};
use rayon::prelude::*;

use crate::sparring::{self, Sparring, from_south, rows};

/// The most stones in the pits. With more, a person cannot see why one move alone wins.
const STONES: u16 = 28;
/// How often each level tries a puzzle.
const TRIES: u64 = 4;

/// Mine the puzzles from games between the levels
#[derive(clap::Args)]
pub struct Args {
    /// How many games to search
    #[arg(long, default_value_t = 36_000)]
    games: usize,
    /// The most puzzles of one theme
    #[arg(long, default_value_t = 200)]
    each: usize,
    #[command(flatten)]
    sparring: sparring::Args,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let seed = args.sparring.seed;
    let sparring = Sparring::new(args.sparring)?;
    let games: Vec<_> = sparring.games().take(args.games).collect();
    let found: Vec<Puzzle> = games.par_iter().flat_map_iter(|game| mine(&sparring, game)).collect();
    let found = distinct(found);

    let mut puzzles = Vec::new();
    for theme in Theme::ALL {
        let mut pool: Vec<_> = found.iter().filter(|p| p.theme == theme).cloned().collect();
        let candidates = pool.len();
        // Longer lines first, and enough of them to leave a choice of difficulties.
        pool.sort_by_key(|puzzle| puzzle.exercise.solution.len() == 1);
        pool.truncate(4 * args.each);
        pool.par_iter_mut().for_each(|p| p.rating = rating(&sparring, &p.exercise, seed));
        let chosen = spread(pool, args.each);
        let count = |name| chosen.iter().filter(|puzzle| puzzle.difficulty() == name).count();
        let counts = Puzzle::DIFFICULTIES.map(|name| format!("{} {name}", count(name))).join(", ");
        eprintln!("{}: {counts}, of {candidates} found", theme.name());
        puzzles.extend(chosen);
    }
    puzzles.sort_by_cached_key(Puzzle::id);
    let columns = "position, solution+sequel, theme, value, rating";
    sparring.write("puzzles", "puzzles.tsv", columns, puzzles.iter().map(Puzzle::to_string))
}

/// The puzzles at the start of a game's turns, not yet rated.
fn mine(sparring: &Sparring, game: &[Position]) -> Vec<Puzzle> {
    let turns = game.chunk_by(|a, b| a.turn() == b.turn()).map(|turn| from_south(&turn[0]));
    let is_open = |start: &Position| Side::BOTH.iter().all(|&s| 2 * start.store(s) < start.total());
    turns
        .filter(|start| start.in_play() <= STONES && start.legal_pits().count() > 2)
        .filter(is_open)
        .filter_map(|start| line::puzzle(sparring, start))
        .collect()
}

/// Drops a puzzle that shares a position with an earlier one, or has its solution and own row.
fn distinct(mut puzzles: Vec<Puzzle>) -> Vec<Puzzle> {
    let (mut positions, mut ideas) = (HashSet::new(), HashSet::new());
    puzzles.retain(|Puzzle { exercise, .. }| {
        let asked = exercise.questions().map(|question| positions.insert(rows(&question.position)));
        let repeats = asked.filter(|is_new| !is_new).count();
        let idea = (exercise.start.row(Side::South).to_vec(), exercise.solution.clone());
        ideas.insert(idea) && repeats == 0
    });
    puzzles
}

/// Rises evenly with the share of tries in which a level below `perfect` goes wrong.
fn rating(sparring: &Sparring, exercise: &Exercise, seed: u64) -> i32 {
    let fails = |&(level, seed): &(Level, u64)| {
        exercise.questions().any(|Question { position, answer, .. }| {
            let game = Game::from(position);
            let choice = sparring.engine.choose(&game, level, seed, Limits::NONE, &Instant::now());
            choice.is_none_or(|choice| choice.mv != Move::Sow(answer))
        })
    };
    let levels = Level::ALL.into_iter().filter(|&level| level != Level::Perfect);
    let tries: Vec<_> =
        levels.flat_map(|level| (0..TRIES).map(move |n| (level, seed.wrapping_add(n)))).collect();
    let failed = tries.iter().filter(|one| fails(one)).count() as i32;
    Puzzle::EASIEST + (Puzzle::HARDEST - Puzzle::EASIEST) * failed / tries.len() as i32 / 10 * 10
}

/// Takes from each difficulty in turn, for as long as it has any.
fn spread(pool: Vec<Puzzle>, count: usize) -> Vec<Puzzle> {
    let ranked = |name| pool.iter().filter(move |puzzle| puzzle.difficulty() == name).enumerate();
    let mut queue: Vec<_> = Puzzle::DIFFICULTIES.into_iter().flat_map(ranked).collect();
    queue.sort_by_key(|&(rank, _)| rank);
    queue.into_iter().take(count).map(|(_, puzzle)| puzzle.clone()).collect()
}
