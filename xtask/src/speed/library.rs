//! The crates, called in this process.

use std::time::Instant;

use anyhow::{Context, ensure};
use mancala_coach::{Coach, puzzles::Puzzle};
use mancala_engine::{Level, Limits, Scope};
use mancala_rules::{Game, Record, Start};
use mancala_solver::{Settings, Solver};

use super::{
    Column,
    inputs::{Case, Inputs, SAMPLES, accuracy, moves},
};
use crate::bench::like_the_servers;

/// Depths, and their counts from the standard start.
pub const PERFT: [(u32, u64); 2] = [(6, 23_233), (9, 2_763_490)];

pub fn time(inputs: &Inputs) -> anyhow::Result<Column> {
    let mut column = Column::default();
    rules(&mut column, inputs)?;
    solver(&mut column, inputs)?;
    coach(&mut column, inputs)?;
    Ok(column)
}

fn rules(column: &mut Column, inputs: &Inputs) -> anyhow::Result<()> {
    let start = Game::new(Start::default())?;
    let games = inputs.games[..SAMPLES].iter().map(|game| (game, moves(game).join(" ")));
    column.time("apply", games, |(game, moves)| {
        ensure!(start.clone().with_moves(&moves)?.position() == game.position());
        Ok(())
    })?;
    for (depth, count) in PERFT {
        let counts =
            column.time(&format!("perft {depth}"), 0..3, |_| Ok(start.position().perft(depth)))?;
        ensure!(counts == [count; 3]);
    }
    for count in [10, 1000] {
        let text = inputs.records(count);
        let read = column
            .time(&format!("import {count}"), 0..SAMPLES, |_| Ok(Record::read_all(&text)?))?;
        let write = |records: &Vec<Record>| {
            Ok(records.iter().map(Record::to_string).collect::<Vec<_>>().join("\n"))
        };
        ensure!(column.time(&format!("export {count}"), &read, write)?[0] == text);
    }
    Ok(())
}

fn solver(column: &mut Column, inputs: &Inputs) -> anyhow::Result<()> {
    let new = || Solver::new(Settings { home: Some(inputs.home.clone()), ..Settings::default() });
    for (row, scope) in [("solve", Scope::Best), ("analysis", Scope::AllMoves)] {
        column.time(row, &inputs.openings, |case| {
            ensure!(
                new()?.solve(&case.game, scope, Limits::NONE)?.value.exact() == Some(case.value)
            );
            Ok(())
        })?;
    }
    let games: Vec<_> = inputs.batch.iter().map(|case| case.game.clone()).collect();
    for count in [1000, 100_000] {
        let solve = |games| Ok(new()?.solve_all(games, Scope::Best, Limits::NONE)?);
        let solved = column.time(&format!("solve {count}"), [&games[..count]], solve)?.concat();
        ensure!(
            solved
                .iter()
                .zip(&inputs.batch)
                .all(|(found, case)| found.value.exact() == Some(case.value))
        );
    }
    let choose = |level, games: &[Game], cases: &[Case]| {
        let mut cases = cases.iter();
        new()?.choose_each(games, level, inputs.seed, Limits::NONE, |_, choice| {
            let case = cases.next().context("too many moves")?;
            check_move(case, level, &choice.context("no move")?.mv.to_string())
        })
    };
    column.time("expert", inputs.openings.chunks(1), |one| {
        choose(Level::Expert, &[one[0].game.clone()], one)
    })?;
    for (level, count) in [(Level::Expert, 1000), (Level::Perfect, 100_000)] {
        column.time(&format!("{level} {count}"), [&games[..count]], |games| {
            choose(level, games, &inputs.batch)
        })?;
    }
    Ok(())
}

pub fn check_move(case: &Case, level: Level, mv: &str) -> anyhow::Result<()> {
    let right = if level == Level::Perfect { &case.best } else { case.expert.as_slice() };
    ensure!(
        right.iter().any(|right| right == mv),
        "{level} plays {mv} in {}",
        case.game.position()
    );
    Ok(())
}

fn coach(column: &mut Column, inputs: &Inputs) -> anyhow::Result<()> {
    let coach = Coach { engine: &like_the_servers()?, control: &Instant::now() };
    column.time("hint", &inputs.openings, |case| {
        let hint = coach.hint(&case.game).context("no hint")?;
        check_move(case, Level::Perfect, &hint.mv.to_string())
    })?;
    let coach = Coach { engine: &like_the_servers()?, ..coach };
    let review = |game| Ok(accuracy(coach, game));
    ensure!(column.time("review", &inputs.games[..SAMPLES], review)? == inputs.accuracies);
    column.time("puzzle", 0..SAMPLES as i32, |day| {
        ensure!(!Puzzle::daily(day).exercise.solution.is_empty());
        Ok(())
    })?;
    Ok(())
}
