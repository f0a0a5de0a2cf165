//! Tests of the rules through their public interface.

mod games;
mod positions;
mod properties;
mod records;
mod vectors;

use mancala_rules::{Game, Position, Rules};

fn position(text: &str) -> Position {
    Position::parse(text, Rules::Kalah).unwrap()
}

fn standard() -> Game {
    Game::default()
}
