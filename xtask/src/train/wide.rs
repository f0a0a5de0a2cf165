//! The net for other widths than six learns by temporal differences, from whole games against itself.

use mancala_engine::net::{
    ONE, OUTPUTS,
    wide::{Inputs, WideNet, guess},
};
use mancala_rules::{Layout, MAX_PITS, Position, Rules, Start};
use rand::{Rng, seq::IndexedRandom};

use super::{model::Sample, schedule};

/// The weight of a game's later estimates against the next one.
const LAMBDA: f32 = 0.7;

/// A board, and how far its share is above the guess.
struct WideSample {
    inputs: Inputs,
    surplus: f32,
}

impl Sample for WideSample {
    fn inputs(&self) -> &[u16] {
        self.inputs.as_slice()
    }

    fn slopes(&self, outputs: &[f32; OUTPUTS]) -> ([f32; OUTPUTS], f32) {
        let error = outputs[0] - self.surplus;
        (std::array::from_fn(|i| if i == 0 { error.clamp(-4.0, 4.0) } else { 0.0 }), error * error)
    }
}

/// The bytes of a net that has learned from this many million boards.
pub fn train(seed: u64, millions: usize) -> Vec<u8> {
    schedule::train("wide", seed, millions, |net: &WideNet, rng, samples| {
        let (start, blur) = (start(rng), *[1, 2, 4, 8].choose(rng).expect("not empty") * ONE);
        play(net, start, blur, rng, samples);
    })
}

/// Mostly a board of the tournaments, with as many stones in a pit as there are pits in a row.
fn start(rng: &mut impl Rng) -> Position {
    let (pits, stones) = match rng.random_range(0..10) {
        0..5 => (8, 8),
        5 => (10, 10),
        6 => (12, 12),
        _ => {
            let pits = rng.random_range(2..=MAX_PITS);
            (pits, rng.random_range(2..=(144 / pits).min(14) as u16))
        }
    };
    let rules = if rng.random_bool(0.1) { Rules::EmptyCapture } else { Rules::Kalah };
    let layout = Layout::Dealt { pits, stones, random: rng.random_bool(0.3).then(|| rng.random()) };
    Start { rules, layout, pie: false }.position().expect("a legal start")
}

/// Plays on to the end with a judgement that is off by up to `blur`, and adds a sample at each
/// move. Returns the mover's share, in units of [`ONE`].
fn play(
    net: &WideNet,
    position: Position,
    blur: i32,
    rng: &mut impl Rng,
    samples: &mut Vec<WideSample>,
) -> i32 {
    let Some(mover) = position.turn() else { return 0 };
    let share_through = |next: &Position, share: i32| {
        let gain = i32::from(next.store(mover) - position.store(mover)) * ONE;
        let rest = i32::from(next.in_play()) * ONE;
        gain + if next.turn() == Some(mover) { share } else { rest - share }
    };
    // A search meets outright blunders too, so the net must know what they lead to.
    let blur_here = if rng.random_bool(0.04) { 100 * ONE } else { blur };
    let mut best = 0;
    let judged = position.successors().map(|(_, next)| {
        let share = share_through(&next, net.share_of(&next));
        best = best.max(share);
        (next, share, share + rng.random_range(0..blur_here))
    });
    let (next, expected, _) = judged.max_by_key(|&(.., liking)| liking).expect("a move");
    let found = share_through(&next, play(net, next, blur, rng, samples));
    // What follows a worse move says nothing about the best one.
    let share = best + if expected == best { (LAMBDA * (found - best) as f32) as i32 } else { 0 };
    let surplus = (share - guess(&position)) as f32 / ONE as f32;
    samples.push(WideSample { inputs: Inputs::new(&position), surplus });
    share
}
