use mancala_rules::{Diagram, Game, Move, Position};
use pyo3::prelude::*;

use crate::{errors::illegal, moves::Moves};

/// A picture that shows itself in a notebook. Its `str` is an SVG file.
#[pyclass(module = "mancala", frozen)]
pub struct Drawing(pub String);

impl Drawing {
    /// Each step of `moves`, if there are any, and the position that they lead to.
    pub fn of(position: Position, moves: Option<Moves>) -> PyResult<Drawing> {
        let game = Game::from(position);
        let game = if let Some(moves) = moves { moves.played_in(game)? } else { game };
        let pit = |&mv| if let Move::Sow(pit) = mv { Some(pit) } else { None };
        let pits: Vec<_> = game.moves().iter().filter_map(pit).collect();
        Ok(Drawing(Diagram::sheet(&Diagram::series(&position, &pits).map_err(illegal)?)))
    }
}

#[pymethods]
impl Drawing {
    fn __str__(&self) -> &str {
        &self.0
    }

    fn _repr_svg_(&self) -> &str {
        &self.0
    }
}
