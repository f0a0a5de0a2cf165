//! Games between the levels, as a source of positions that people might meet. Everything here
//! depends on the seed alone: not on time, threads or tables.

use std::{path::PathBuf, time::Instant};

use mancala_arena::{Computer, Contestant, Match, Played, Random};
use mancala_coach::exercise::MoveValues;
use mancala_engine::{Config, Engine, Level};
use mancala_rules::{Game, Position, Rules, Setup, Side, Start};
use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;

/// The players. `beginner` hardly plays the game, and the top levels repeat themselves.
const LEVELS: [Level; 4] = [Level::Easy, Level::Casual, Level::Club, Level::Expert];

#[derive(clap::Args)]
#[group(id = "sparring")]
pub struct Args {
    /// The same seed gives the same files
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
    /// The stones of the endgame table to build first. It changes only the time taken
    #[arg(long, default_value_t = 22)]
    endgames: usize,
    /// Write to this folder instead of replacing the files that ship
    #[arg(long)]
    out: Option<PathBuf>,
}

pub struct Sparring {
    pub engine: Engine,
    args: Args,
}

impl Sparring {
    pub fn new(args: Args) -> anyhow::Result<Sparring> {
        let engine = Engine::new(Config { table_bytes: 512 << 20, ..Config::default() })?;
        engine.endgames(Rules::Kalah).build(args.endgames)?;
        Ok(Sparring { engine, args })
    }

    /// Standard games without end, each as the positions in which a move was made.
    pub fn games(&self) -> impl Iterator<Item = Vec<Position>> {
        const BATCH: u64 = 64;
        (0..).flat_map(|batch| {
            let numbers = (batch * BATCH..(batch + 1) * BATCH).into_par_iter();
            numbers.map(|number| self.game(number)).collect::<Vec<_>>()
        })
    }

    fn game(&self, number: u64) -> Vec<Position> {
        let mut rng = ChaCha8Rng::seed_from_u64(self.args.seed);
        rng.set_stream(number);
        let levels = Side::BOTH.map(|_| *LEVELS.choose(&mut rng).expect("there are levels"));
        positions(&play(&self.engine, levels.map(Some), rng.random(), 0).game)
    }

    /// The value of each move, unless the game is over.
    pub fn values(&self, position: &Position) -> Option<MoveValues> {
        MoveValues::prove(&self.engine, position, &Instant::now())
    }

    /// Writes a data file of the coach's `module`, under a line that names its columns.
    pub fn write(
        &self,
        module: &str,
        file: &str,
        columns: &str,
        rows: impl Iterator<Item = String>,
    ) -> anyhow::Result<()> {
        let shipped = crate::root().join("crates/coach/src").join(module);
        let path = self.args.out.as_ref().unwrap_or(&shipped).join(file);
        let head = format!("# From `cargo xtask {module} --seed {}`: {columns}\n", self.args.seed);
        std::fs::write(&path, rows.fold(head, |text, row| text + &row + "\n"))?;
        eprintln!("wrote {}", path.display());
        Ok(())
    }
}

/// A game of a match from the standard start. No level means random moves.
pub fn play(engine: &Engine, players: [Option<Level>; 2], seed: u64, number: u64) -> Played {
    let start = Game::new(Start::default()).expect("the standard start");
    let [mut first, mut second] = players.map(|level| -> Box<dyn Contestant> {
        match level {
            Some(level) => Box::new(Computer::new(engine, level)),
            None => Box::new(Random),
        }
    });
    Match::new(seed).play(number, &start, [&mut *first, &mut *second])
}

/// The positions in which the moves of a game were made.
pub fn positions(game: &Game) -> Vec<Position> {
    game.turns().into_iter().flat_map(|turn| turn.moves).map(|(position, _)| position).collect()
}

/// The same position with the board turned, if need be, so that South is to move.
pub fn from_south(position: &Position) -> Position {
    let mover = position.turn().unwrap_or(Side::South);
    let rows = [mover, !mover].map(|side| position.row(side).to_vec());
    let stores = [mover, !mover].map(|side| position.store(side));
    let setup = Setup { rules: position.rules(), rows, stores, turn: Some(Side::South) };
    setup.try_into().expect("a position stays one when it is turned")
}

/// What decides the best moves of a position, which the stores do not.
pub fn rows(position: &Position) -> [Vec<u16>; 2] {
    Side::BOTH.map(|side| position.row(side).to_vec())
}
