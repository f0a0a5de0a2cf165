//! The positions and moves that the pages show. `claims.rs` checks what the pages say of them.

#[cfg(test)]
mod claims;

use mancala_rules::{
    Diagram, Game, Move, Position,
    Rules::{self, Avalanche, EmptyCapture, Kalah},
};

const START: &str = "4,4,4,4,4,4/4,4,4,4,4,4 0-0 s";
const NOTHING_ACROSS: &str = "3,2,1,0,4,2/5,1,0,3,2,4 11-10 s";

/// Each example's name, rules, position and moves.
pub const ALL: [(&str, Rules, &str, &str); 19] = [
    ("start", Kalah, START, ""),
    ("sowing", Kalah, START, "E"),
    ("lap", Kalah, "1,2,0,3,1,9/2,0,3,1,4,2 10-10 s", "F"),
    ("extra-turn", Kalah, START, "C"),
    ("capture", Kalah, "3,2,1,0,4,2/1,1,6,3,2,2 11-10 s", "B"),
    ("nothing-across", Kalah, NOTHING_ACROSS, "B"),
    ("far-side", Kalah, "3,2,1,4,3,2/0,1,4,3,2,2 11-10 s", "E"),
    ("full-circle", Kalah, "2,13,1,0,2,1/1,0,3,2,0,1 11-11 s", "B"),
    ("sweep", Kalah, "0,0,0,0,0,1/0,2,0,3,1,0 21-20 s", "F"),
    ("empty-capture", EmptyCapture, NOTHING_ACROSS, "B"),
    ("avalanche", Avalanche, "2,1,3,0,4,2/3,0,5,2,4,1 11-10 s", "A"),
    ("opening", Kalah, START, "CF"),
    ("chain", Kalah, "0,2,0,0,2,1/1,0,2,0,1,0 19-20 s", "FEF"),
    ("spoilt-capture", Kalah, "0,0,0,3,1,0/7,0,0,0,1,0 18-18 s", "E"),
    ("trap", Kalah, "0,2,1,0,0,1/1,0,6,0,0,1 18-18 s", "B"),
    ("greed", Kalah, "1,0,0,7,0,1/2,0,0,0,1,0 19-17 s", "Aa"),
    ("waiting", Kalah, "0,1,0,0,0,6/0,0,0,0,0,1 20-20 s", "Bf"),
    ("spilt-pile", Kalah, "1,0,1,0,0,8/0,0,0,1,0,1 18-18 s", "F"),
    ("exposed-pile", Kalah, "0,1,0,0,7,0/1,0,0,0,0,1 19-19 n", "a"),
];

/// # Panics
/// If there is no such example, or it is not legal. The tests render every page.
fn game(name: &str) -> Game {
    let example = ALL.into_iter().find(|example| example.0 == name);
    let (_, rules, position, moves) = example.unwrap_or_else(|| panic!("no example {name}"));
    let position = Position::parse(position, rules).expect("examples are positions");
    Game::from(position).with_moves(moves).expect("examples are legal")
}

pub fn diagrams(name: &str) -> Vec<Diagram> {
    let game = game(name);
    let pit = |mv: &Move| if let Move::Sow(pit) = mv { Some(*pit) } else { None };
    let pits: Vec<_> = game.moves().iter().filter_map(pit).collect();
    Diagram::series(game.initial(), &pits).expect("a game's moves are legal")
}
