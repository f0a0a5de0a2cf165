//! Builds the WebAssembly, with a toolchain that it finds or fetches, and has `xtask/site` pack it
//! with the web app.

use std::{
    env, iter,
    path::{Path, PathBuf},
};

use anyhow::Context;
use xshell::{Shell, cmd};

use crate::tools;

const TARGET: &str = "wasm32-unknown-unknown";
/// A release of Rust for which conda-forge has that target.
const CONDA_RUST: &str = "1.96.0";

/// Write the static site to target/site: the whole game, with no server
#[derive(clap::Args)]
pub struct Args {
    /// Then measure it in Chromium: all of these, or those named
    #[arg(long, num_args = 0.., value_parser = ["size", "ratio", "moves", "memory"])]
    bench: Option<Vec<String>>,
}

pub fn run(Args { bench }: Args) -> anyhow::Result<()> {
    let site = build()?;
    println!("{}", site.display());
    if let Some(parts) = bench {
        let sh = crate::shell()?;
        cmd!(sh, "node tests/browser/tools/bench-site.js {parts...}")
            .env("MANCALA_SITE", site)
            .envs(tools::for_browser(&sh, true)?)
            .run()?;
    }
    Ok(())
}

/// Writes the site, and returns its folder.
pub fn build() -> anyhow::Result<PathBuf> {
    let sh = crate::shell()?;
    let builds = crate::builds()?;
    let (wasm, site) = (compile(&sh, &builds)?, builds.join("site"));
    cmd!(sh, "cargo run --quiet --locked --package xtask-site -- {wasm} {site}").run()?;
    Ok(site)
}

fn compile(sh: &Shell, builds: &Path) -> anyhow::Result<PathBuf> {
    // A folder of its own, so that two compilers never undo each other's work.
    let folder = builds.join("webassembly");
    // Here and not in Cargo's configuration, which anybody's RUSTFLAGS would silently replace.
    let flags = "-Ctarget-feature=+simd128";
    let cargo = cmd!(sh, "cargo build --locked --package mancala-wasm --profile wasm")
        .args(["--target", TARGET, "--target-dir"])
        .arg(&folder)
        .env("CARGO_ENCODED_RUSTFLAGS", flags);
    match toolchain(sh, &builds.join("conda-rust"))? {
        None => cargo.run()?,
        Some(bin) => {
            let path = env::var_os("PATH").unwrap_or_default();
            let path = env::join_paths(iter::once(bin.clone()).chain(env::split_paths(&path)))?;
            cargo.env("RUSTC", bin.join("rustc")).env("PATH", path).run()?;
        }
    }
    Ok(folder.join(TARGET).join("wasm/mancala_wasm.wasm"))
}

/// The folder of a compiler for WebAssembly, unless the usual one has the target or can get it.
fn toolchain(sh: &Shell, conda: &Path) -> anyhow::Result<Option<PathBuf>> {
    let has_target = |rustc: &Path| {
        let libraries = cmd!(sh, "{rustc} --print target-libdir --target {TARGET}").read();
        libraries.is_ok_and(|folder| Path::new(&folder).exists())
    };
    let bin = conda.join("bin");
    if has_target(Path::new("rustc")) {
        return Ok(None);
    }
    if !has_target(&bin.join("rustc")) {
        if cmd!(sh, "rustup target add {TARGET}").run().is_ok() {
            return Ok(None);
        }
        cmd!(sh, "micromamba create --quiet --yes --prefix {conda} --channel conda-forge")
            .args([format!("rust={CONDA_RUST}"), format!("rust-std-{TARGET}={CONDA_RUST}")])
            .run()
            .context(format!("the site needs Rust's {TARGET} target, from rustup or micromamba"))?;
    }
    Ok(Some(bin))
}
