//! Development tasks, run as `cargo xtask NAME`. One module a task, with its `Args` and its `run`.

mod test;
mod tools;

use std::path::Path;

use clap::Parser;

/// Development tasks for Mancala
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    Test(test::Args),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Test(args) => test::run(args),
    }
}

/// The repository's root folder.
fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is a folder of the repository")
}
