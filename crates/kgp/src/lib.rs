//! The Kalah Game Protocol (KGP), in which university tournaments are played: lines of text over
//! TCP or a WebSocket. The feature `client` adds a player.
//!
//! ```
//! use mancala_kgp::{Line, read_board};
//! use mancala_rules::Rules;
//!
//! let line: Line = "4 state <3,1,0,2,0,3,4,4,4>".parse()?;
//! assert_eq!((line.id, line.name.as_str()), (Some(4), "state"));
//! assert_eq!(read_board(line.arg(0), Rules::Kalah)?.to_string(), "2,0,3/4,4,4 1-0 s");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
#[cfg(feature = "client")]
pub mod client;
mod line;
mod link;

pub use board::{BoardError, majority, read_board, write_board};
pub use line::{Line, ParseLineError, printable, quote};
pub use link::{Link, LinkError, MAX_LINE, Role};
