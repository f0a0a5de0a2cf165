use std::time::Instant;

use clap::ValueEnum;
use xshell::{Shell, cmd};

use crate::tools;

/// Run the linters, the Rust, Python and browser tests, installing what they need
#[derive(clap::Args)]
pub struct Args {
    /// Run only these parts
    parts: Vec<Part>,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
enum Part {
    /// rustfmt, clippy, ESLint and tsc
    Lint,
    /// The Rust tests
    Rust,
    /// ruff, mypy and pytest
    Python,
    /// Whole games in Chromium
    Browser,
    /// The same on the static site, and its own tests
    Site,
}

pub fn run(Args { parts }: Args) -> anyhow::Result<()> {
    let parts = if parts.is_empty() { Part::value_variants() } else { &parts };
    let sh = crate::shell()?;
    for part in parts {
        let began = Instant::now();
        match part {
            Part::Lint => lint(&sh)?,
            Part::Rust => cmd!(sh, "cargo test --workspace --locked").run()?,
            Part::Python => crate::python::test(&sh)?,
            Part::Browser => browser(&sh)?,
            Part::Site => site(&sh)?,
        }
        eprintln!("{part:?} passed in {:.0?}", began.elapsed());
    }
    Ok(())
}

fn lint(sh: &Shell) -> anyhow::Result<()> {
    tools::rust_linters(sh)?;
    cmd!(sh, "cargo fmt --all --check").run()?;
    cmd!(sh, "cargo clippy --workspace --all-targets --locked -- -D warnings").run()?;
    let npm = tools::npm(sh)?;
    cmd!(sh, "{npm} run lint").run()?;
    Ok(cmd!(sh, "{npm} run typecheck").run()?)
}

fn browser(sh: &Shell) -> anyhow::Result<()> {
    let npm = tools::npm(sh)?;
    Ok(cmd!(sh, "{npm} test").envs(tools::for_browser(sh, false)?).run()?)
}

fn site(sh: &Shell) -> anyhow::Result<()> {
    let mut files = [sh.read_dir("tests/browser")?, sh.read_dir("tests/browser/site")?].concat();
    files.retain(|path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        name.ends_with(".test.js") && !name.starts_with("online")
    });
    let tests = cmd!(sh, "node --test --test-concurrency=2 {files...}")
        .env("MANCALA_HOST", "static")
        .env("MANCALA_SITE", crate::site::build()?)
        .envs(tools::for_browser(sh, false)?);
    Ok(tests.run()?)
}
