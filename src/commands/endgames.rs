use std::{
    io::{self, Write},
    thread::{self, ScopedJoinHandle},
    time::Instant,
};

use anyhow::Context;
use mancala_engine::Endgames;
use mancala_rules::Rules;
use mancala_solver::{
    Size, check_memory,
    home::{Home, Origin, WriteError},
};
use rayon::ThreadPoolBuilder;

use crate::{
    home, meter,
    search_args::{Threads, table_stones},
};

/// Build endgame tables, which make solving faster
#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Build and store the table of every six-pit board with up to N stones in its pits
    ///
    /// What is already stored is checked and kept, so a build that was stopped carries on.
    #[command(
        after_help = "Sizes: 16 stones take 30 MB, 20 take 226 MB, 24 take 1.3 GB and 28 take 5.6 GB."
    )]
    Build {
        /// The most stones in the pits
        #[arg(value_name = "N", value_parser = table_stones())]
        stones: usize,
        /// The rule set: kalah, empty-capture or avalanche
        #[arg(long, default_value_t)]
        rules: Rules,
        #[command(flatten)]
        threads: Threads,
    },
}

pub fn run(Args { action: Action::Build { stones, rules, threads } }: Args) -> anyhow::Result<()> {
    let began = Instant::now();
    let (files, table) = (Home::open(&home::cache()?), Endgames::new(rules));
    let size = Size(Endgames::bytes(stones));
    let refusal = || format!("cannot build the table of {stones} stones");
    check_memory(size.0).with_context(refusal)?;
    files.check_disk(rules, stones).with_context(refusal)?;

    let builders = ThreadPoolBuilder::new().num_threads(threads.count()).build()?;
    let status = || {
        let (done, percent) = (table.stones(), 100 * Endgames::bytes(table.stones()) / size.0);
        format!("{done} of {stones} stones done: {percent}% of {size}")
    };
    meter::show(status, || builders.install(|| fill(&files, &table, stones)))?;

    let (folder, took) = (files.endgames_folder().display(), began.elapsed());
    Ok(writeln!(
        io::stdout(),
        "The {rules} table of {stones} stones ({size}) is ready in {folder}, after {took:.2?}."
    )?)
}

/// Grows `table` to `stones`, storing each new layer while the next is being built.
fn fill(files: &Home, table: &Endgames, stones: usize) -> anyhow::Result<()> {
    type Writer<'a> = Option<ScopedJoinHandle<'a, Result<(), WriteError>>>;
    let finish =
        |writer: Writer| writer.map_or(Ok(()), |w| w.join().expect("storing does not panic"));
    thread::scope(|scope| {
        let mut writer = None;
        for layer in table.stones() + 1..=stones {
            if files.add_layer(table)? == Origin::Built {
                finish(writer.take())?;
                writer = Some(scope.spawn(move || files.store_layer(table, layer)));
            }
        }
        Ok(finish(writer)?)
    })
}
