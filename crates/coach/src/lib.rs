//! Turns the engine's values into teaching. It does no I/O, and takes its clock from the host.

mod motif;

pub use motif::{Motif, motifs};
