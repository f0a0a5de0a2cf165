use std::fs;

use anyhow::ensure;
use xshell::cmd;

/// An input fails if it takes more seconds or memory than this.
const LIMITS: [&str; 3] = ["-timeout=5", "-malloc_limit_mb=256", "-rss_limit_mb=1024"];

/// Fuzz the parsers. It needs a C++ compiler and `cargo install --locked cargo-fuzz`
#[derive(clap::Args)]
pub struct Args {
    /// Folders of fuzz/seeds [default: all]
    targets: Vec<String>,
    /// The time for each target
    #[arg(long, default_value_t = 60)]
    seconds: u32,
}

pub fn run(Args { mut targets, seconds }: Args) -> anyhow::Result<()> {
    let sh = crate::shell()?;
    let seeds = crate::root().join("fuzz/seeds");
    if targets.is_empty() {
        for folder in fs::read_dir(&seeds)? {
            targets.push(folder?.file_name().to_string_lossy().into_owned());
        }
    }
    let time = format!("-max_total_time={seconds}");
    for target in targets {
        let seeds = seeds.join(&target);
        ensure!(seeds.is_dir(), "there is no target {target}: see the folders of fuzz/seeds");
        let found = sh.create_dir(format!("fuzz/corpus/{target}"))?;
        // Sanitizers need a nightly compiler. Debug assertions make an overflow a finding.
        let build = ["--sanitizer=none", "--debug-assertions", "--codegen-units=16"];
        cmd!(sh, "cargo fuzz run {build...} --features libfuzzer-sys fuzzer {found} {seeds}")
            .args(["--", "-dict=fuzz/words.dict", "-len_control=10", "-print_final_stats=1", &time])
            .args(LIMITS)
            .env("FUZZ_TARGET", &target)
            .run()?;
    }
    Ok(())
}
