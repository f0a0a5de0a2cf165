//! The Python package, built as a wheel and installed in a virtual environment under `target`.

use std::path::{Path, PathBuf};

use anyhow::Context;
use xshell::{Shell, cmd};

use crate::tools;

const REQUIREMENTS: &str = "crates/python/requirements.txt";
const QUIET: [&str; 2] = ["--quiet", "--disable-pip-version-check"];

/// Time the Python package's playouts against OpenSpiel's, and its batch solving
#[derive(clap::Args)]
pub struct Args {
    /// Passed on to crates/python/bench.py, such as `playouts` or `solves`
    #[arg(allow_hyphen_values = true)]
    arguments: Vec<String>,
}

pub fn bench(Args { arguments }: Args) -> anyhow::Result<()> {
    let sh = crate::shell()?;
    let python = with_release(&sh)?;
    // Without -P the sources beside the script would hide the installed package.
    Ok(cmd!(sh, "{python} -P crates/python/bench.py {arguments...}").run()?)
}

/// An interpreter that has the release build of the package.
pub fn with_release(sh: &Shell) -> anyhow::Result<PathBuf> {
    let python = environment(sh)?;
    install(sh, &python, "release")?;
    Ok(python)
}

pub fn test(sh: &Shell) -> anyhow::Result<()> {
    let python = environment(sh)?;
    cmd!(sh, "{python} -m ruff check").run()?;
    cmd!(sh, "{python} -m ruff format --check").run()?;
    install(sh, &python, "dev")?;
    cmd!(sh, "{python} -m mypy").run()?;
    let checked = "--mypy-config-file pyproject.toml mancala._native".split(' ');
    cmd!(sh, "{python} -m mypy.stubtest {checked...}").run()?;
    let home = sh.create_temp_dir()?;
    Ok(cmd!(sh, "{python} -m pytest --quiet").env("MANCALA_HOME", home.path()).run()?)
}

fn folder() -> PathBuf {
    crate::root().join("target").join("python")
}

/// The interpreter of the virtual environment, which is made anew when the requirements change.
fn environment(sh: &Shell) -> anyhow::Result<PathBuf> {
    let venv = folder().join("venv");
    let python = venv.join(if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" });
    let (wanted, installed) = (sh.read_file(REQUIREMENTS)?, venv.join("installed.txt"));
    if !python.exists() || sh.read_file(&installed).ok().as_ref() != Some(&wanted) {
        let system = tools::python(sh)?;
        cmd!(sh, "{system} -m venv --clear {venv}").run()?;
        cmd!(sh, "{python} -m pip install {QUIET...} --requirement {REQUIREMENTS}").run()?;
        sh.write_file(installed, wanted)?;
    }
    Ok(python)
}

/// Builds the wheel with one of Cargo's profiles, and installs it.
fn install(sh: &Shell, python: &Path, profile: &str) -> anyhow::Result<()> {
    let wheels = folder().join("wheels");
    sh.remove_path(&wheels)?;
    cmd!(sh, "{python} -m maturin build --locked --profile {profile} --out {wheels}").run()?;
    let wheel = sh.read_dir(wheels)?.pop().context("maturin built no wheel")?;
    Ok(cmd!(sh, "{python} -m pip install {QUIET...} --no-deps --force-reinstall {wheel}").run()?)
}
