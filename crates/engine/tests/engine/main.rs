//! The engine, as its users see it.

mod boards;
mod book;
mod levels;
mod limits;
mod minimax;
mod sameness;
mod support;
mod vectors;
mod wide;
