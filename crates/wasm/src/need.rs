use mancala_api::{Effort, Request};
use mancala_engine::Level;
use wasm_bindgen::prelude::*;

/// What a request must wait for, so that no answer differs for having been asked early.
#[wasm_bindgen]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    /// A worker that may search.
    Search = "search",
    /// The file of the puzzles.
    Puzzles = "puzzles.tsv",
    /// The file of the nets and the book.
    Engine = "engine.bin",
}

impl Need {
    pub(crate) fn of(request: &Request) -> impl Iterator<Item = Need> {
        let searches = request.effort() != Effort::Quick;
        let puzzles = matches!(
            request,
            Request::Puzzle { .. } | Request::Standing { .. } | Request::Answer { .. }
        );
        let engine = match request {
            Request::Best { level, .. } => level.parse().is_ok_and(Level::uses_nets),
            _ => searches,
        };
        [(searches, Need::Search), (puzzles, Need::Puzzles), (engine, Need::Engine)]
            .into_iter()
            .filter_map(|(needed, need)| needed.then_some(need))
    }
}
