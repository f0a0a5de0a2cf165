//! Boards to learn from, out of games of every standard.

use mancala_engine::{
    board::{Board, Packed},
    net::{ONE, ValueNet},
};
use mancala_rules::{Layout, Rules, Start};
use rand::{Rng, seq::IndexedRandom};

/// A start that people play: 3 to 6 stones, now and then on a random board.
fn start(rules: Rules, rng: &mut impl Rng) -> Packed {
    let stones = *[3, 4, 4, 4, 5, 5, 6, 6, 6, 6].choose(rng).expect("not empty");
    let random = rng.random_bool(0.3).then(|| rng.random());
    let layout = Layout::Dealt { pits: Packed::WIDTH, stones, random };
    let position = Start { rules, layout, pie: false }.position().expect("a legal start");
    Packed::new(&position).expect("a standard board")
}

/// The boards of one game, between players whose judgement is blurred by a random amount.
pub fn game(rules: Rules, value: &ValueNet, rng: &mut impl Rng) -> Vec<Packed> {
    let blur = *[1, 2, 4, 8, 30].choose(rng).expect("not empty") * ONE;
    let mut boards = vec![start(rules, rng)];
    loop {
        let board = boards[boards.len() - 1];
        let children = board.moves().map(|pit| board.play(rules, pit));
        let chosen = children.max_by_key(|child| {
            child.estimate(value.share(rules, &child.board)) + rng.random_range(0..blur)
        });
        match chosen {
            Some(child) if child.stones > 0 => boards.push(child.board),
            _ => return boards,
        }
    }
}
