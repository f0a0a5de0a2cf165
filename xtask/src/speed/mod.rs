//! Times each feature through each interface, on the same inputs, and checks every answer against
//! the library's. docs/speed.md has the method.

mod command_line;
mod inputs;
mod library;

use std::{path::Path, time::Instant};

use anyhow::Context;
use clap::ValueEnum;
use xshell::{Cmd, Shell, cmd};

use crate::{python, tools};
use inputs::Inputs;

/// Each row's key, which the scripts use too, and its words.
const ROWS: [(&str, &str); 24] = [
    ("apply", "Apply a game's moves"),
    ("perft 6", "Perft to depth 6"),
    ("perft 9", "Perft to depth 9"),
    ("solve", "Prove an opening's best move"),
    ("solve 1000", "Solve 1,000 positions"),
    ("solve 100000", "Solve 100,000 positions"),
    ("expert", "A move by `expert`"),
    ("expert 1000", "`expert` in 1,000 positions"),
    ("perfect 100000", "`perfect` in 100,000 positions"),
    ("hint", "A hint in an opening"),
    ("analysis", "Prove all of an opening's moves"),
    ("review", "Review a game"),
    ("review 100", "Review 100 games"),
    ("review 1000", "Review 1,000 games"),
    ("puzzle", "Get a puzzle"),
    ("import 10", "Import 10 games"),
    ("import 1000", "Import 1,000 games"),
    ("export 10", "Export 10 games"),
    ("export 1000", "Export 1,000 games"),
    ("open", "Open the game, with 10 and 1,000 saved"),
    ("list", "List them"),
    ("back up", "Back them up"),
    ("restore", "Restore them"),
    ("play", "Play a move and save it"),
];

/// Time every feature through every interface, and print the table of docs/speed.md
#[derive(clap::Args)]
pub struct Args {
    /// Time only these
    interfaces: Vec<Interface>,
    /// The seed of the games and positions
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

#[derive(Clone, Copy, ValueEnum)]
enum Interface {
    Library,
    CommandLine,
    Http,
    Browser,
    Python,
}

/// One interface's figures: a row's key, and seconds.
#[derive(Default)]
struct Column(Vec<(String, f64)>);

impl Column {
    /// Notes the median time of `work` over the cases, and returns its answers.
    fn time<C, T>(
        &mut self,
        row: &str,
        cases: impl IntoIterator<Item = C>,
        mut work: impl FnMut(C) -> anyhow::Result<T>,
    ) -> anyhow::Result<Vec<T>> {
        let (mut times, mut answers) = (Vec::new(), Vec::new());
        for case in cases {
            let began = Instant::now();
            answers.push(work(case).with_context(|| format!("in the row {row:?}"))?);
            times.push(began.elapsed());
        }
        times.sort();
        self.0.push((row.to_owned(), times[times.len() / 2].as_secs_f64()));
        Ok(answers)
    }

    /// Runs a script that prints a figure a line, as JSON.
    fn of_script(script: Cmd) -> anyhow::Result<Column> {
        Ok(Column(script.read()?.lines().map(serde_json::from_str).collect::<Result<_, _>>()?))
    }

    fn cell(&self, row: &str) -> String {
        let figures = self.0.iter().filter(|(key, _)| key == row);
        figures.map(|&(_, seconds)| in_words(seconds)).collect::<Vec<_>>().join(", ")
    }
}

fn in_words(seconds: f64) -> String {
    let (count, unit) = match seconds {
        ..0.000_999_5 => (seconds * 1e6, "µs"),
        ..0.999_5 => (seconds * 1e3, "ms"),
        _ => (seconds, "s"),
    };
    format!("{count:.*} {unit}", usize::from(count < 10.0))
}

pub fn run(Args { interfaces, seed }: Args) -> anyhow::Result<()> {
    let interfaces = if interfaces.is_empty() { Interface::value_variants() } else { &interfaces };
    let sh = crate::shell()?;
    let (program, folder) = (crate::build_program(true)?, sh.create_temp_dir()?);
    let inputs = Inputs::new(seed, folder.path())?;
    let file = folder.path().join("inputs.json");
    sh.write_file(&file, inputs.to_json().to_string())?;
    sh.set_var("MANCALA_HOME", &inputs.home);

    let (mut head, mut columns) = (vec!["Work"], Vec::new());
    for interface in interfaces {
        let (name, column) = match interface {
            Interface::Library => ("Library", library::time(&inputs)?),
            Interface::CommandLine => ("Command line", command_line::time(&sh, &program, &inputs)?),
            Interface::Http => ("HTTP", node(&sh, "http", &file)?),
            Interface::Browser => ("Browser", node(&sh, "browser", &file)?),
            Interface::Python => {
                let python = python::with_release(&sh)?;
                (
                    "Python",
                    Column::of_script(cmd!(sh, "{python} -P crates/python/speed.py {file}"))?,
                )
            }
        };
        head.push(name);
        columns.push(column);
    }
    println!("| {} |\n|{}", head.join(" | "), " --- |".repeat(head.len()));
    for (row, words) in ROWS {
        let cells: Vec<_> = columns.iter().map(|column| column.cell(row)).collect();
        println!("| {words} | {} |", cells.join(" | "));
    }
    Ok(())
}

fn node(sh: &Shell, part: &str, inputs: &Path) -> anyhow::Result<Column> {
    let script = cmd!(sh, "node tests/browser/tools/speed.js {part} {inputs}");
    Column::of_script(script.envs(tools::for_browser(sh, true)?))
}
