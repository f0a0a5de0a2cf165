//! The coach's claims, checked by replaying them and against a search that knows only the rules.

mod analysis;
mod hints;
mod motifs;
mod review;
mod support;
