use std::{
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::{Duration, Instant},
};

use mancala_engine::{Control, Engine, Level, Limits};
use mancala_rules::{Game, Move};
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;

/// Whatever can play in a match.
pub trait Contestant {
    /// A move in a game that is not over.
    fn choose(&mut self, game: &Game, table: &mut Table) -> Result<Move, Fault>;
}

/// What both contestants share during a game.
pub struct Table<'a> {
    /// The game's own seed.
    pub seed: u64,
    /// Once it is set, the answer no longer counts.
    pub stop: &'a AtomicBool,
    pub(crate) dice: ChaCha8Rng,
}

/// Why a contestant has no move. Each reads on from its name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    /// It did not come to the table.
    #[error("did not join: {0}")]
    Absent(String),
    /// Its time ran out, or it yielded, before it had named a move.
    #[error("made no move in time")]
    NoMove,
    /// It named a move, and then fell silent.
    #[error("did not answer a ping")]
    Hung,
    /// It crashed or left.
    #[error("dropped out: {0}")]
    Gone(String),
    /// It sent far more than a move needs.
    #[error("flooded the connection")]
    Flood,
    /// Its last word was no legal move.
    #[error("played an illegal move: {0}")]
    Illegal(String),
}

/// One of the engine's levels.
#[derive(Clone, Copy)]
pub struct Computer<'a> {
    /// Where it keeps what it proves.
    pub engine: &'a Engine,
    /// Who plays.
    pub level: Level,
    /// For each move.
    pub limits: Limits,
}

impl Computer<'_> {
    /// A level with no limits but its own.
    pub fn new(engine: &Engine, level: Level) -> Computer<'_> {
        Computer { engine, level, limits: Limits::NONE }
    }
}

impl Contestant for Computer<'_> {
    fn choose(&mut self, game: &Game, table: &mut Table) -> Result<Move, Fault> {
        let watch = Watch { began: Instant::now(), stop: table.stop };
        let choice = self.engine.choose(game, self.level, table.seed, self.limits, &watch);
        choice.map(|choice| choice.mv).ok_or(Fault::NoMove)
    }
}

struct Watch<'a> {
    began: Instant,
    stop: &'a AtomicBool,
}

impl Control for Watch<'_> {
    fn elapsed(&self) -> Duration {
        self.began.elapsed()
    }

    fn cancelled(&self) -> bool {
        self.stop.load(Relaxed)
    }
}

/// Plays any legal move.
#[derive(Clone, Copy, Debug)]
pub struct Random;

impl Contestant for Random {
    fn choose(&mut self, game: &Game, table: &mut Table) -> Result<Move, Fault> {
        game.legal_moves().choose(&mut table.dice).ok_or(Fault::NoMove)
    }
}
