//! Runs `mancala`.

use std::{
    fmt,
    io::{BufRead, BufReader, Lines, Write},
    path::{Path, PathBuf},
    process::{Child, ChildStdin, ChildStdout, Command, Stdio},
    time::{Duration, Instant},
};

use anyhow::{Context, ensure};
use serde_json::Value;
use wait4::Wait4;

pub struct Program(PathBuf);

/// What a piece of work cost.
#[derive(Clone, Copy, Default)]
pub struct Cost {
    pub time: Duration,
    pub nodes: u64,
    pub peak_bytes: u64,
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.2} s", self.time.as_secs_f64())?;
        if self.nodes > 0 {
            write!(f, ", {:.1} M nodes", self.nodes as f64 / 1e6)?;
        }
        write!(f, ", {} MB", self.peak_bytes / 1_000_000)
    }
}

/// A running program that answers line by line.
pub struct Dialogue {
    child: Child,
    input: ChildStdin,
    output: Lines<BufReader<ChildStdout>>,
}

impl Dialogue {
    pub fn start(command: &mut Command) -> anyhow::Result<Dialogue> {
        let child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = child.with_context(|| format!("cannot run {command:?}"))?;
        let (input, output) =
            (child.stdin.take().expect("piped"), child.stdout.take().expect("piped"));
        Ok(Dialogue { child, input, output: BufReader::new(output).lines() })
    }

    pub fn say(&mut self, line: impl fmt::Display) -> anyhow::Result<()> {
        Ok(self.input.write_all(format!("{line}\n").as_bytes())?)
    }

    /// What follows `marker` in the next line that has it.
    pub fn hear(&mut self, marker: &str) -> anyhow::Result<String> {
        loop {
            let line = self.output.next().context("the program stopped")??;
            if let Some((_, rest)) = line.split_once(marker) {
                return Ok(rest.to_owned());
            }
        }
    }

    /// Waits for the end, and returns the remaining lines and the peak memory.
    pub fn finish(self) -> anyhow::Result<(Vec<String>, u64)> {
        let Dialogue { child, input, output } = self;
        drop(input);
        let lines = output.collect::<Result<_, _>>()?;
        let end = child.wait4()?;
        ensure!(end.status.success(), "the program failed: {}", end.status);
        Ok((lines, end.rusage.maxrss))
    }
}

impl Program {
    pub fn build() -> anyhow::Result<Program> {
        crate::build_program(true).map(Program)
    }

    pub fn start(&self, home: &Path, args: &[&str]) -> anyhow::Result<Dialogue> {
        Dialogue::start(Command::new(&self.0).args(args).env("MANCALA_HOME", home))
    }

    /// Runs one command from start to exit. Returns its answer, if that is JSON.
    pub fn run(&self, home: &Path, args: &[&str]) -> anyhow::Result<(Value, Cost)> {
        let began = Instant::now();
        let (lines, peak_bytes) = self.start(home, args)?.finish()?;
        let time = began.elapsed();
        let answer = if args.contains(&"--json") { proved(&lines.concat())? } else { Value::Null };
        let nodes = answer["nodes"].as_u64().unwrap_or(0);
        Ok((answer, Cost { time, nodes, peak_bytes }))
    }
}

/// Reads an answer that must be proved.
pub fn proved(line: &str) -> anyhow::Result<Value> {
    let answer: Value = serde_json::from_str(line)?;
    ensure!(answer["exact"] == true, "not proved: {line}");
    Ok(answer)
}
