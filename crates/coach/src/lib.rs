//! Turns the engine's values into teaching. It does no I/O, and takes its clock from the host.

mod analysis;
mod coach;
pub mod exercise;
mod hint;
mod lead;
pub mod lessons;
mod motif;
pub mod puzzles;
mod review;
pub mod tips;

pub use analysis::Analysis;
pub use coach::{Coach, Line, is_provable};
pub use hint::{Hint, Reason};
pub use lead::Lead;
pub use motif::{Motif, motifs};
pub use review::{Grade, Judgement, Review, Survey};
