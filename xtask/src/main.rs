//! Development tasks, run as `cargo xtask NAME`. One module a task, with its `Args` and its `run`.

mod bench;
mod book;
mod crowd;
mod fuzz;
mod ladder;
mod puzzles;
mod python;
mod site;
mod sparring;
mod speed;
mod test;
mod tips;
mod tools;
mod train;

use std::{
    env,
    path::{Path, PathBuf},
};

use clap::Parser;

/// Development tasks for Mancala
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    Test(test::Args),
    Site(site::Args),
    Fuzz(fuzz::Args),
    Bench(bench::Args),
    BenchPython(python::Args),
    Speed(speed::Args),
    Crowd(crowd::Args),
    Ladder(ladder::Args),
    Train(train::Args),
    Book(book::Args),
    Puzzles(puzzles::Args),
    Tips(tips::Args),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Test(args) => test::run(args),
        Task::Site(args) => site::run(args),
        Task::Fuzz(args) => fuzz::run(args),
        Task::Bench(args) => bench::run(args),
        Task::BenchPython(args) => python::bench(args),
        Task::Speed(args) => speed::run(args),
        Task::Crowd(args) => crowd::run(args),
        Task::Ladder(args) => ladder::run(args),
        Task::Train(args) => train::run(args),
        Task::Book(args) => book::run(args),
        Task::Puzzles(args) => puzzles::run(args),
        Task::Tips(args) => tips::run(args),
    }
}

/// The repository's root folder.
fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is a folder of the repository")
}

/// A shell in that folder.
fn shell() -> anyhow::Result<xshell::Shell> {
    let sh = xshell::Shell::new()?;
    sh.change_dir(root());
    Ok(sh)
}

/// Builds `mancala` for release or for debugging, and returns its path.
fn build_program(release: bool) -> anyhow::Result<PathBuf> {
    let sh = shell()?;
    let (flag, folder) = if release { (Some("--release"), "release") } else { (None, "debug") };
    xshell::cmd!(sh, "cargo build --locked --package mancala {flag...}").run()?;
    Ok(builds()?.join(folder).join(format!("mancala{}", env::consts::EXE_SUFFIX)))
}

/// Where Cargo is set to build, as this task's own executable shows.
fn builds() -> anyhow::Result<PathBuf> {
    let executable = env::current_exe()?;
    Ok(executable.ancestors().nth(2).expect("it lies in the folder of a profile").to_owned())
}
