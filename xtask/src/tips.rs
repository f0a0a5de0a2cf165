use std::collections::{HashMap, HashSet};

use mancala_coach::tips::{Figures, Tip};
use mancala_rules::{Position, Start};
use rayon::prelude::*;

use crate::sparring::{self, Sparring, from_south, rows};

/// One position in this many is kept for the tests to solve again.
const SAMPLE_EVERY: usize = 50;

/// Measure the Strategy page's tips against perfect play, and solve the FAQ's first moves
#[derive(clap::Args)]
pub struct Args {
    /// How many different positions to measure each tip on
    #[arg(long, default_value_t = 10_000)]
    positions: usize,
    /// Leave out positions with more stones than this in the pits
    #[arg(long, default_value_t = Figures::STONES)]
    stones: u16,
    #[command(flatten)]
    sparring: sparring::Args,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let sparring = Sparring::new(args.sparring)?;
    let mut seen = HashSet::new();
    let met = sparring.games().flatten().map(|position| from_south(&position));
    let mut samples = Tip::ALL.map(|tip| (tip, Vec::new()));
    let mut needed = Vec::new();
    for position in met.filter(|met| met.in_play() <= args.stones && seen.insert(rows(met))) {
        let mut open = samples.iter_mut().filter(|(_, of)| of.len() < args.positions).peekable();
        if open.peek().is_none() {
            break;
        }
        let applying = open.filter(|(tip, _)| !tip.advice(&position).is_empty());
        if applying.map(|(_, sample)| sample.push(position)).count() > 0 {
            needed.push(position);
        }
    }

    eprintln!("solving {} positions", needed.len());
    // Backwards through each game, so that a proof finds the later ones in the table.
    let solve = |position: &Position| Some((*position, sparring.values(position)?));
    let values: HashMap<_, _> = needed.par_iter().rev().filter_map(solve).collect();

    let figures = samples.iter().map(|(tip, sample)| {
        let sample: Vec<_> = sample.iter().map(|position| &values[position]).collect();
        format!("{}\t{}", tip.name(), Figures::measure(*tip, &sample))
    });
    let columns = "tip, positions, then best and cost if followed, and for any move";
    sparring.write("tips", "figures.tsv", columns, figures)?;

    let kept = samples.iter().flat_map(|(tip, sample)| {
        sample.iter().step_by(SAMPLE_EVERY).map(|position| {
            let leads: Vec<_> = values[position].all().iter().map(|(_, v)| v.to_string()).collect();
            format!("{}\t{position}\t{}", tip.name(), leads.join(","))
        })
    });
    sparring.write("tips", "samples.tsv", "tip, position, the value of each legal move", kept)?;

    let start = sparring.values(&Start::default().position()?).expect("the game has not begun");
    let moves = start.all().iter().map(|(pit, lead)| format!("{pit}\t{lead}"));
    sparring.write("tips", "first-moves.tsv", "first move, final lead", moves)
}
