//! Makes the opening book. Nothing in it is random, and the number of threads does not matter.

use std::{collections::HashSet, fs, time::Instant};

use anyhow::Context;
use mancala_engine::{Config, Engine, Limits, Scope, board::Packed, encode_book};
use mancala_rules::{Game, Position, Rules};
use rayon::prelude::*;

/// For each rule set, the stones of the table that makes its part of the book, and the nodes that
/// a position must take with that table to count as slow.
const CHAPTERS: [(Rules, usize, u64); 2] =
    [(Rules::Kalah, 27, 120_000), (Rules::EmptyCapture, 27, 120_000)];

/// Make the opening book (about 4 minutes of processor time, and 4 GB)
#[derive(clap::Args)]
pub struct Args {
    /// Keep the book as it is, and only add what is in docs/proofs
    #[arg(long)]
    add_proofs: bool,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let path = crate::root().join("crates/engine/book.bin");
    let mut values = long_proofs()?;
    if args.add_proofs {
        return Ok(fs::write(&path, encode_book(&fs::read(&path)?, values))?);
    }
    for (rules, stones, slow) in CHAPTERS {
        let engine = Engine::new(Config { threads: 1, table_bytes: 1 << 20, book: false })?;
        engine.endgames(rules).build(stones)?;
        values.extend(chapter(&engine, Position::start(rules, Packed::WIDTH, 4)?, slow)?);
    }
    Ok(fs::write(path, encode_book(&[], values))?)
}

/// Solves `start`, then whatever follows a slow position, by good moves and bad alike.
fn chapter(engine: &Engine, start: Position, slow: u64) -> anyhow::Result<Vec<(Position, i32)>> {
    let (began, mut seen) = (Instant::now(), HashSet::new());
    let (mut values, mut wave) = (Vec::new(), vec![start]);
    while !wave.is_empty() {
        // Each from scratch, as its user would meet it.
        let solve = |position: Position| {
            let solution =
                engine.fresh()?.solve(&Game::from(position), Scope::Best, Limits::NONE, &began);
            Ok((position, solution.value.exact().context("not proved")?, solution.nodes))
        };
        let solved = wave.into_par_iter().map(solve).collect::<anyhow::Result<Vec<_>>>()?;
        values.extend(solved.iter().map(|&(position, value, _)| (position, value)));
        let next = solved
            .iter()
            .filter(|&&(.., nodes)| nodes >= slow)
            .flat_map(|(position, ..)| position.successors());
        wave = next
            .map(|(_, position)| position)
            .filter(|position| seen.insert(Packed::new(position)))
            .collect();
        eprintln!(
            "{}: {} positions in {:.0?}, {} more to come",
            start.rules(),
            values.len(),
            began.elapsed(),
            wave.len()
        );
    }
    Ok(values)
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
