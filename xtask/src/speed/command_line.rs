//! The program, from its start to its exit, with its input in a file.

use std::path::Path;

use anyhow::ensure;
use mancala_coach::puzzles::Puzzle;
use mancala_engine::Level;
use mancala_rules::Record;
use serde_json::{Value, json};
use xshell::{Shell, cmd};

use super::{
    Column,
    inputs::{Case, Inputs, SAMPLES, moves},
    library::{PERFT, check_move},
};

pub fn time(sh: &Shell, program: &Path, inputs: &Inputs) -> anyhow::Result<Column> {
    let mut column = Column::default();
    let run = |command: &str, input: &str| {
        let (args, file) = (command.split(' '), inputs.home.join("input.txt"));
        sh.write_file(&file, input)?;
        let args = args.map(|arg| if arg == "FILE" { file.as_os_str() } else { arg.as_ref() });
        anyhow::Ok(cmd!(sh, "{program} {args...}").read()?)
    };
    column.time("apply", &inputs.games[..SAMPLES], |game| {
        ensure!(
            run(&format!("apply {}", moves(game).concat()), "")? == game.position().to_string()
        );
        Ok(())
    })?;
    for (depth, count) in PERFT {
        let command = format!("perft {depth}");
        ensure!(column.time(&command, 0..3, |_| run(&command, ""))?[0] == count.to_string());
    }
    let puzzles = column.time("puzzle", 0..SAMPLES, |_| run("puzzles", ""))?;
    ensure!(puzzles[0].lines().count() == Puzzle::all().len());

    let openings = || inputs.openings.chunks(1).collect();
    let first = |count: usize| vec![&inputs.batch[..count]];
    let [expert, perfect] =
        ["expert", "perfect"].map(|level| format!("best --level {level} --seed {}", inputs.seed));
    let lists: [(_, _, Vec<&[Case]>); 7] = [
        ("solve", "solve", openings()),
        ("analysis", "solve --all-moves", openings()),
        ("solve 1000", "solve", first(1000)),
        ("solve 100000", "solve", first(100_000)),
        ("expert", &expert, openings()),
        ("expert 1000", &expert, first(1000)),
        ("perfect 100000", &perfect, first(100_000)),
    ];
    for (row, command, lists) in lists {
        let level = if command == expert { Level::Expert } else { Level::Perfect };
        let text = |cases: &&[Case]| {
            cases.iter().map(|case| format!("{}\n", case.game.position())).collect()
        };
        let ask = |text: String| run(&format!("{command} --json --positions FILE"), &text);
        for (output, cases) in column.time(row, lists.iter().map(text), ask)?.iter().zip(lists) {
            for (answer, case) in answers(output, cases.len())?.iter().zip(cases) {
                ensure!(
                    answer.get("value").is_none_or(|value| *value == case.value),
                    "wrong: {answer}"
                );
                check_move(case, level, answer["best"].as_str().unwrap_or_default())?;
            }
        }
    }

    let review = |text: String| run("review --json FILE", &text);
    let check = |output: &str, count| {
        let reviews = answers(output, count)?;
        ensure!(reviews.iter().all(|review| review["exact"] == true));
        ensure!(
            reviews
                .iter()
                .zip(&inputs.accuracies)
                .all(|(found, known)| found["accuracy"] == json!(known))
        );
        Ok(())
    };
    let singles = inputs.games[..SAMPLES].iter().map(|game| Record::new(game.clone()).to_string());
    check(&column.time("review", singles, review)?.join("\n"), SAMPLES)?;
    for count in [100, 1000] {
        check(
            &column.time(&format!("review {count}"), [inputs.records(count)], review)?[0],
            count,
        )?;
    }
    Ok(column)
}

fn answers(output: &str, count: usize) -> anyhow::Result<Vec<Value>> {
    ensure!(output.lines().count() == count, "there should be {count} answers");
    Ok(output.lines().map(serde_json::from_str).collect::<Result<_, _>>()?)
}
