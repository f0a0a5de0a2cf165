use mancala_engine::net::Network;
use rand::{SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;

use super::model::{Model, Sample};

/// The samples gathered with one state of the net, and shuffled together.
const ROUND: usize = 1 << 15;
const TOP_RATE: f32 = 0.003;

/// Trains a net from nothing on this many million samples, each used once, and returns its bytes.
/// `gather` adds some samples, with the help of the net as it stands.
pub fn train<const INPUTS: usize, const WIDE: usize, S: Sample>(
    name: &str,
    seed: u64,
    millions: usize,
    mut gather: impl FnMut(&Network<INPUTS, WIDE>, &mut ChaCha8Rng, &mut Vec<S>),
) -> Vec<u8> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut model = Model::new(&mut rng);
    let rounds = millions * 1_000_000 / ROUND;
    let mut samples = Vec::new();
    for round in 0..rounds {
        let net = model.network();
        samples.clear();
        while samples.len() < ROUND {
            gather(&net, &mut rng, &mut samples);
        }
        samples.shuffle(&mut rng);
        let warmth = ((round + 1) as f32 / 10.0).min(1.0);
        let loss = model
            .learn(&samples[..ROUND], TOP_RATE * warmth * (1.0 - round as f32 / rounds as f32));
        if (round + 1) % rounds.div_ceil(5) == 0 || round + 1 == rounds {
            eprintln!("{name}: {}%, loss {loss:.4}", 100 * (round + 1) / rounds);
        }
    }
    model.bytes()
}
