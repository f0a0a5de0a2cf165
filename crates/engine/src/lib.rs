#![doc = include_str!("../README.md")]

// What is hidden serves the other crates of this workspace, and may change in any release.
#[doc(hidden)]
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
#[doc(hidden)]
pub mod net;
mod node;
mod proof;
mod solve;
mod value;

#[doc(hidden)]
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
