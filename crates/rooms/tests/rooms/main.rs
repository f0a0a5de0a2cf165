//! The hall, with time and a disk that the tests control.

mod clocks;
mod play;
mod simulation;
mod stored;
mod support;
