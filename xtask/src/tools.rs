//! Finds the programs that the checks need, and installs those that are missing where it can.

use std::{env, fs, path::PathBuf};

use anyhow::{Context, ensure};
use which::which;
use xshell::{Shell, cmd};

const OLDEST_NODE: u32 = 20;
const CHROMIUM_NAMES: [&str; 6] = [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
];

/// Makes sure of rustfmt and clippy, which a minimal toolchain lacks.
pub fn rust_linters(sh: &Shell) -> anyhow::Result<()> {
    for (command, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if cmd!(sh, "cargo {command} --version").ignore_stderr().read().is_err() {
            cmd!(sh, "rustup component add {component}").run()?;
        }
    }
    Ok(())
}

/// The path of npm, with the project's packages installed.
pub fn npm(sh: &Shell) -> anyhow::Result<PathBuf> {
    let advice = format!("the checks need Node.js {OLDEST_NODE} or later, with npm");
    let npm = find_or_install(sh, &["npm"], &["nodejs", "npm"]).context(advice.clone())?;
    let version = cmd!(sh, "node --version").read().context(advice.clone())?;
    let major = version.trim_start_matches('v').split('.').next().and_then(|n| n.parse().ok());
    ensure!(major >= Some(OLDEST_NODE), "{advice}, but this is {version}");

    // npm keeps its own note of what it installed, which goes stale when the lock file changes.
    let changed = |path| fs::metadata(crate::root().join(path)).and_then(|m| m.modified()).ok();
    if changed("node_modules/.package-lock.json") < changed("package-lock.json") {
        cmd!(sh, "{npm} ci --no-audit --no-fund").run()?;
    }
    Ok(npm)
}

/// The settings by which a script under `tests/browser` finds the browser and the program.
pub fn for_browser(sh: &Shell, release: bool) -> anyhow::Result<[(&'static str, PathBuf); 2]> {
    npm(sh)?;
    Ok([("CHROMIUM", chromium(sh)?), ("MANCALA_BIN", crate::build_program(release)?)])
}

/// The path of Chromium or Chrome: the `CHROMIUM` setting, or else the first one found.
fn chromium(sh: &Shell) -> anyhow::Result<PathBuf> {
    match env::var("CHROMIUM") {
        Ok(path) => {
            which(&path).with_context(|| format!("CHROMIUM is {path}, which cannot be run"))
        }
        Err(_) => find_or_install(sh, &CHROMIUM_NAMES, &["chromium"])
            .context("the browser tests need Chromium or Chrome: put it on PATH, or set CHROMIUM"),
    }
}

/// The path of a Python that can make virtual environments, which Debian packages apart.
pub fn python(sh: &Shell) -> anyhow::Result<PathBuf> {
    let advice = "the checks need Python 3.11 or later, with its venv module";
    let python = find_or_install(sh, &["python3", "python"], &["python3"]).context(advice)?;
    let runs = |code| cmd!(sh, "{python} -c {code}").quiet().ignore_stderr().run().is_ok();
    ensure!(runs("import sys; assert sys.version_info >= (3, 11)"), advice);
    if !runs("import ensurepip") {
        install(sh, &["python3-venv"]).context(advice)?;
    }
    Ok(python)
}

fn find_or_install(sh: &Shell, names: &[&str], packages: &[&str]) -> anyhow::Result<PathBuf> {
    let find = || names.iter().find_map(|name| which(name).ok());
    if find().is_none() {
        install(sh, packages)?;
    }
    find().context("it is not on PATH even after installing it")
}

fn install(sh: &Shell, packages: &[&str]) -> anyhow::Result<()> {
    let manager = ["apt-get", "dnf"].into_iter().find(|manager| which(manager).is_ok());
    let manager = manager.context("there is no apt-get or dnf to install it with")?;
    let is_root = cmd!(sh, "id -u").read()? == "0";
    let elevate = if is_root { "env" } else { "sudo" };
    if manager == "apt-get" {
        cmd!(sh, "{elevate} apt-get update").run()?;
    }
    Ok(cmd!(sh, "{elevate} DEBIAN_FRONTEND=noninteractive {manager} install -y {packages...}")
        .run()?)
}
