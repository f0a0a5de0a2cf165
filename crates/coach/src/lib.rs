//! Turns the engine's values into teaching. It does no I/O, and takes its clock from the host.

mod analysis;
mod coach;
mod hint;
mod lead;
mod motif;
mod review;

pub use analysis::Analysis;
pub use coach::{Coach, Line, is_provable};
pub use hint::{Hint, Reason};
pub use lead::Lead;
pub use motif::{Motif, motifs};
pub use review::{Grade, Judgement, Review, Survey};
