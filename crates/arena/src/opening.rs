use mancala_rules::Game;
use rand::{SeedableRng, seq::IteratorRandom};
use rand_chacha::ChaCha8Rng;

/// Openings without end, each of so many random moves from `start`, or fewer where any more would
/// end the game. They are drawn independently, as a [`Score`](crate::Score)'s interval assumes.
pub fn openings(start: &Game, moves: usize, seed: u64) -> impl Iterator<Item = Game> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    std::iter::repeat_with(move || {
        let step = |game: &Game| {
            let after = |mv| {
                let mut next = game.clone();
                next.play(mv).ok().and(next.turn()).map(|_| next)
            };
            let is_short = game.moves().len() < start.moves().len() + moves;
            game.legal_moves().filter(|_| is_short).filter_map(after).choose(&mut rng)
        };
        std::iter::successors(Some(start.clone()), step).last().expect("there is a start")
    })
}
