//! An exact Kalah solver, with endgame tables, a timed search and playing levels. It does no I/O,
//! and takes its clock, its number of threads and its files from the host.
//!
//! ```
//! use std::time::Instant;
//!
//! use mancala_engine::{Config, Engine, Limits, Scope, Value};
//! use mancala_rules::{Game, Position, Rules};
//!
//! let engine = Engine::new(Config::default())?;
//! engine.endgames(Rules::Kalah).build(10)?;
//! let game = Game::from(Position::start(Rules::Kalah, 6, 3)?);
//! let solution = engine.solve(&game, Scope::Best, Limits::NONE, &Instant::now());
//! assert_eq!(solution.value, Value::Exact(2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod board;
mod book;
mod bounds;
mod budget;
mod endgames;
mod engine;
mod exact;
mod levels;
mod lookahead;
mod memory;
pub mod net;
mod node;
mod proof;
mod solve;
mod value;

pub use book::{SHIPPED_BOOK, encode_book};
pub use bounds::Bounds;
pub use budget::{Control, Limits};
pub use endgames::Endgames;
pub use engine::{Config, Engine};
pub use levels::{Level, ParseLevelError};
pub use memory::OutOfMemory;
pub use proof::Fact;
pub use solve::{Choice, Scope, Solution};
pub use value::Value;
