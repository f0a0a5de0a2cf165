#![doc = include_str!("../README.md")]

mod error;
pub mod home;
mod observer;
mod policy;
mod room;
mod settings;
mod solver;
mod tables;
mod watch;

pub use error::Error;
pub use mancala_engine::{self as engine, Bounds, Choice, Level, Limits, Scope, Solution, Value};
pub use mancala_rules as rules;
pub use observer::{Chore, Observer, Status};
pub use room::{NoRoom, Size, available_memory, check_memory};
pub use settings::Settings;
pub use solver::Solver;
