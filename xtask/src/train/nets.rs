use std::{fs, io, path::Path};

use mancala_engine::{
    Endgames,
    net::{CostNet, PolicyNet, ValueNet},
};
use mancala_rules::Rules;
use rand::Rng;

use super::{cost, policy, schedule::train, value};

/// Lines end in a table of up to this many stones.
const TABLE_STONES: usize = 24;

/// Trains the three nets, each with the help of those before it, and writes them to `folder`.
/// `percent` scales the samples: 100 gives the shipped nets.
pub fn train_all(folder: &Path, seed: u64, percent: usize) -> io::Result<()> {
    let tables = [Rules::Kalah, Rules::EmptyCapture].map(Endgames::new);
    for table in &tables {
        table.build(TABLE_STONES).map_err(io::Error::other)?;
    }
    let millions = |shipped: usize| (shipped * percent).div_ceil(100);

    let bytes = train("value", seed, millions(100), |net: &ValueNet, rng, samples| {
        value::gather(either(&tables, rng), net, rng, samples);
    });
    fs::write(folder.join("value.bin"), &bytes)?;
    let value = ValueNet::new(&bytes).expect("it was trained in this shape");

    let bytes = train("cost", seed, millions(300), |net: &CostNet, rng, samples| {
        cost::gather(either(&tables, rng), &value, net, rng, samples);
    });
    fs::write(folder.join("cost.bin"), &bytes)?;
    let cost = CostNet::new(&bytes).expect("it was trained in this shape");

    let bytes = train("policy", seed, millions(60), |_: &PolicyNet, rng, samples| {
        policy::gather(either(&tables, rng), &value, &cost, rng, samples);
    });
    fs::write(folder.join("policy.bin"), &bytes)
}

/// Most games are under the standard rules.
fn either<'a>(tables: &'a [Endgames; 2], rng: &mut impl Rng) -> &'a Endgames {
    &tables[usize::from(rng.random_bool(0.2))]
}
