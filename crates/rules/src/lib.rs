//! The rules of Kalah: positions, sowing, notation and records. No I/O.

mod pit;
mod position;
mod rules;
mod side;
mod sowing;
mod trace;

pub use pit::Pit;
pub use position::{MAX_PITS, MAX_STONES, Position, Setup, SetupError};
pub use rules::Rules;
pub use side::Side;
pub use sowing::IllegalMove;
pub use trace::{Hole, Step};
