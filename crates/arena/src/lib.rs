//! Matches between levels, outside bots that speak the Kalah Game Protocol, and anything else that
//! is a [`Contestant`]. Each opening is played twice, with the sides changed.
//!
//! ```
//! use mancala_arena::{Computer, Match, Random, Score, openings};
//! use mancala_engine::{Config, Engine, Level};
//! use mancala_rules::{Game, Start};
//!
//! let engine = Engine::new(Config::default())?;
//! let mut club = Computer::new(&engine, Level::Club);
//! let (contest, start) = (Match::new(7), Game::new(Start::default())?);
//! let mut score = Score::default();
//! for (pair, opening) in (0..10).zip(openings(&start, 2, 7)) {
//!     let games = [0, 1].map(|i| contest.play(2 * pair + i, &opening, [&mut club, &mut Random]));
//!     score.add(games.each_ref());
//! }
//! assert!(score.interval().is_some_and(|[least, _]| least > 0.5));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bot;
mod contestant;
mod given_up;
mod opening;
mod play;
mod score;

pub use bot::Bot;
pub use contestant::{Computer, Contestant, Fault, Random, Table};
pub use given_up::GivenUp;
pub use opening::openings;
pub use play::{Lapse, Match, Played};
pub use score::Score;
