//! What every interface is given, and the answers that it must find.

use std::{
    collections::HashSet,
    path::{Path, PathBuf},
    time::Instant,
};

use mancala_coach::Coach;
use mancala_engine::{Config, Engine, Level, Limits, Scope, Solution};
use mancala_rules::{Game, Player, Position, Record};
use mancala_solver::{Settings, Solver};
use rayon::prelude::*;
use serde_json::{Value, json};

use crate::sparring;

/// A small piece of work is timed on this many inputs.
pub const SAMPLES: usize = 9;
/// An opening is a game's position after this many sowings.
const OPENING: usize = 8;
/// The most stones in the pits of a position in a batch.
const BATCH_STONES: u16 = 30;

pub struct Inputs {
    pub seed: u64,
    /// Holds the tables that working out the answers has stored.
    pub home: PathBuf,
    /// 1,000 standard games.
    pub games: Vec<Game>,
    /// The first games' accuracies.
    pub accuracies: Vec<[Option<u8>; 2]>,
    /// A position early in each of the first games.
    pub openings: Vec<Case>,
    /// 100,000 distinct positions.
    pub batch: Vec<Case>,
}

/// A position, and what is to be said of it.
pub struct Case {
    pub game: Game,
    pub value: i32,
    /// Every best move.
    pub best: Vec<String>,
    /// The move of `expert` with the seed, in the first 1,000 cases.
    pub expert: Option<String>,
}

impl Inputs {
    pub fn new(seed: u64, folder: &Path) -> anyhow::Result<Inputs> {
        let (engine, home) = (Engine::new(Config::default())?, folder.join("home"));
        let play = |players, number| sparring::play(&engine, players, seed, number).game;
        let players = [Some(Level::Easy), Some(Level::Casual)];
        let games: Vec<_> = (0..1000).into_par_iter().map(|number| play(players, number)).collect();
        let coach = Coach { engine: &engine, control: &Instant::now() };
        let accuracies = games[..SAMPLES].iter().map(|game| accuracy(coach, game)).collect();

        let mut solver = Solver::new(Settings { home: Some(home.clone()), ..Settings::default() })?;
        let mut cases = |positions: Vec<Position>| {
            let games: Vec<_> = positions.into_iter().map(Game::from).collect();
            let solutions = solver.solve_all(&games, Scope::AllMoves, Limits::NONE)?;
            let case = |(place, (game, solution)): (usize, (Game, Solution))| {
                let best = solution.moves.iter().filter(|(_, value)| *value == solution.value);
                let expert =
                    || engine.choose(&game, Level::Expert, seed, Limits::NONE, &Instant::now());
                Case {
                    value: solution.value.exact().expect("there is no limit"),
                    best: best.map(|(mv, _)| mv.to_string()).collect(),
                    expert: (place < 1000)
                        .then(expert)
                        .flatten()
                        .map(|choice| choice.mv.to_string()),
                    game,
                }
            };
            anyhow::Ok(games.into_iter().zip(solutions).enumerate().map(case).collect())
        };
        let openings = games[..SAMPLES].iter().map(|game| sparring::positions(game)[OPENING]);
        let openings = cases(openings.collect())?;
        let mut seen = HashSet::new();
        let batch = (0..).flat_map(|number| sparring::positions(&play([None; 2], number)));
        let batch = batch.filter(|at| at.in_play() <= BATCH_STONES && seen.insert(*at));
        let batch = cases(batch.take(100_000).collect())?;
        Ok(Inputs { seed, home, games, accuracies, openings, batch })
    }

    /// The first games, as a file of records.
    pub fn records(&self, count: usize) -> String {
        let record = |game: &Game| Record::new(game.clone()).to_string();
        self.games[..count].iter().map(record).collect::<Vec<_>>().join("\n")
    }

    pub fn to_json(&self) -> Value {
        let case = |Case { game, value, best, expert }: &Case| json!({"position": game.position().to_string(), "value": value, "best": best, "expert": expert});
        let game = |game: &Game| json!({"moves": moves(game), "end": game.position().to_string()});
        json!({
            "seed": self.seed,
            "games": self.games.iter().map(game).collect::<Value>(),
            "records": {"10": self.records(10), "1000": self.records(1000)},
            "accuracies": self.accuracies,
            "openings": self.openings.iter().map(case).collect::<Value>(),
            "batch": self.batch.iter().map(case).collect::<Value>(),
        })
    }
}

pub fn moves(game: &Game) -> Vec<String> {
    game.moves().iter().map(ToString::to_string).collect()
}

/// Both players' accuracy, from a whole review.
pub fn accuracy(coach: Coach, game: &Game) -> [Option<u8>; 2] {
    let review = coach.review(game, drop);
    assert!(review.is_exact());
    [Player::First, Player::Second].map(|player| review.accuracy(player))
}
