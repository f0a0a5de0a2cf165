//! The value net learns by temporal differences, from self-play that ends in the endgame table.

use mancala_engine::{
    Endgames,
    board::{Board, Child, Packed},
    net::{ONE, OUTPUTS, ValueNet, board_inputs},
};
use rand::Rng;

use super::{games, model::Sample};

/// The weight of a line's later estimates against the next one.
const LAMBDA: f32 = 0.6;

/// A board, and how far its share is above half.
pub struct ValueSample {
    inputs: [u16; 13],
    surplus: f32,
}

impl Sample for ValueSample {
    fn inputs(&self) -> &[u16] {
        &self.inputs
    }

    fn slopes(&self, outputs: &[f32; OUTPUTS]) -> ([f32; OUTPUTS], f32) {
        let error = outputs[0] - self.surplus;
        let mut slopes = [0.0; OUTPUTS];
        slopes[0] = error.clamp(-2.0, 2.0);
        (slopes, error * error)
    }
}

/// Adds the samples of one game, and of best play from a few of its boards.
pub fn gather(
    endgames: &Endgames,
    net: &ValueNet,
    rng: &mut impl Rng,
    samples: &mut Vec<ValueSample>,
) {
    for board in games::game(endgames.rules(), net, rng) {
        if rng.random_bool(0.5) {
            let depth = rng.random_range(1..8);
            follow(endgames, net, board, depth, samples);
        }
    }
}

/// Plays the best moves from `board`, with a sample at each. Returns its share.
fn follow(
    endgames: &Endgames,
    net: &ValueNet,
    board: Packed,
    depth: u32,
    samples: &mut Vec<ValueSample>,
) -> i32 {
    let exact = |board: &Packed| endgames.share(board).map(|share| share * ONE);
    let share = exact(&board).unwrap_or_else(|| {
        let judge = |child: Child<Packed>| {
            (
                child,
                exact(&child.board).unwrap_or_else(|| net.share(endgames.rules(), &child.board)),
            )
        };
        let children = board.moves().map(|pit| judge(board.play(endgames.rules(), pit)));
        let (child, mut share) =
            children.max_by_key(|(child, share)| child.estimate(*share)).expect("a move");
        if depth > 0 && child.stones > 0 {
            let later = follow(endgames, net, child.board, depth - 1, samples);
            share += (LAMBDA * (later - share) as f32) as i32;
        }
        child.estimate(share)
    });
    let surplus = share as f32 / ONE as f32 - board.stones() as f32 / 2.0;
    samples.push(ValueSample { inputs: board_inputs(endgames.rules(), &board), surplus });
    share
}
