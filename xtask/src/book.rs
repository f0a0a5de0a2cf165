//! Makes the opening book. It depends on the nets, which choose the positions, and on nothing else.

use std::{
    collections::{BinaryHeap, HashSet},
    fs,
    time::Instant,
};

use anyhow::Context;
use indicatif::ParallelProgressIterator;
use mancala_engine::{
    Config, Engine, Limits, Scope,
    board::{Board, Packed},
    encode_book,
    net::{Claim, Nets, ONE},
};
use mancala_rules::{Game, Position, Rules};
use rayon::prelude::*;

/// How many of the slowest positions of each 4-stone game to take.
const CHAPTERS: [(Rules, usize); 2] = [(Rules::Kalah, 24_000), (Rules::EmptyCapture, 4_000)];
/// The table that makes the book.
const TABLE_STONES: usize = 27;
/// The table of those who will use it.
const USUAL_STONES: i32 = 18;

/// Make the opening book (a few minutes and 6 GB)
#[derive(clap::Args)]
pub struct Args {
    /// Trust the values that the present book has, and work out only the others
    #[arg(long)]
    update: bool,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let mut values = long_proofs()?;
    for (rules, count) in CHAPTERS {
        let began = Instant::now();
        let engine = Engine::new(Config { threads: 1, table_bytes: 1 << 30, book: args.update })?;
        engine.endgames(rules).build(if args.update { 0 } else { TABLE_STONES })?;
        let mut positions = slowest(Position::start(rules, Packed::WIDTH, 4)?, count);
        // Later positions first: their proofs are parts of the earlier ones'.
        positions.sort_by_key(Position::in_play);
        let solve = |position: Position| {
            let solution = engine.solve(&Game::from(position), Scope::Best, Limits::NONE, &began);
            (position, solution.value.exact().expect("nothing limits the search"))
        };
        values
            .par_extend(positions.into_iter().par_bridge().progress_count(count as u64).map(solve));
        eprintln!("{rules}: {count} positions in {:.0?}", began.elapsed());
    }
    Ok(fs::write(crate::root().join("crates/engine/book.bin"), encode_book(values))?)
}

/// The positions that look slowest to solve, of those that any moves lead to from `start`.
fn slowest(start: Position, count: usize) -> Vec<Position> {
    let nets = Nets::shipped();
    let mut found = vec![start];
    let mut seen = HashSet::new();
    let mut frontier = BinaryHeap::from([(0, 0)]);
    // An easy position can lead to a hard one, so look further than will be kept.
    let mut ranked = Vec::new();
    while ranked.len() < 8 * count
        && let Some((_, index)) = frontier.pop()
    {
        let position = found[index];
        ranked.push((-work(&nets, &position), index));
        for (_, next) in position.successors() {
            if next.turn().is_some() && seen.insert(Packed::new(&next)) {
                frontier.push((work(&nets, &next), found.len()));
                found.push(next);
            }
        }
    }
    ranked.sort_unstable();
    ranked.iter().take(count).map(|&(_, index)| found[index]).collect()
}

/// The logarithm of the nodes expected in the harder of the two tests that fix a value.
fn work(nets: &Nets, position: &Position) -> i32 {
    let (rules, board) = (position.rules(), Packed::new(position).expect("a standard board"));
    let share = (nets.value.share(rules, &board) + ONE / 2) / ONE;
    let outlook = |need: i32| {
        nets.cost.outlook(&Claim {
            rules,
            board,
            need: need.min(board.stones()),
            endgames: USUAL_STONES,
        })
    };
    outlook(share).prove.max(outlook(share + 1).refute)
}

/// What `mancala solve --json` printed for proofs that are too long to repeat here.
fn long_proofs() -> anyhow::Result<Vec<(Position, i32)>> {
    let mut values = Vec::new();
    for rules in [Rules::Kalah, Rules::EmptyCapture] {
        for line in
            fs::read_to_string(crate::root().join(format!("docs/proofs/{rules}.jsonl")))?.lines()
        {
            let proof: serde_json::Value = serde_json::from_str(line)?;
            anyhow::ensure!(proof["exact"] == true, "not a proof: {line}");
            let position =
                Position::parse(proof["position"].as_str().context("no position")?, rules)?;
            values.push((position, serde_json::from_value(proof["value"].clone())?));
            for (pit, next) in position.successors() {
                if let Some(value) =
                    serde_json::from_value::<Option<i32>>(proof["moves"][pit.index()].clone())?
                {
                    values
                        .push((next, if next.turn() == position.turn() { value } else { -value }));
                }
            }
        }
    }
    Ok(values)
}
