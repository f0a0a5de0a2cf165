//! The wait for one answer, with default settings, over all the positions of fresh games.

use std::time::{Duration, Instant};

use anyhow::ensure;
use mancala_engine::{Config, Engine, Level, Limits, Scope};
use mancala_rules::{Game, Position, Rules};

use super::{Bench, positions, row};

const GAMES: usize = 40;

pub fn run(bench: &Bench) -> anyhow::Result<()> {
    let positions: Vec<Position> = positions::games(bench.seed)?.take(GAMES).flatten().collect();
    // One home for each command, empty at first, and a new process for each position.
    for (work, command) in [
        ("a perfect move", &["best", "--level", "perfect"][..]),
        ("all moves' values", &["solve", "--all-moves"]),
    ] {
        let home = tempfile::tempdir()?;
        measure(&format!("{work}, a new process each"), &positions, |position| {
            let text = position.to_string();
            bench
                .program
                .run(home.path(), &[command, &["--json", "--position", &text]].concat())
                .map(drop)
        })?;
    }

    let engine = like_the_servers()?;
    measure("a perfect move, the server's engine", &positions, |position| {
        let choice = engine.choose(
            &Game::from(position),
            Level::Perfect,
            bench.seed,
            Limits::NONE,
            &Instant::now(),
        );
        ensure!(choice.is_some_and(|choice| choice.exact), "not proved: {position}");
        Ok(())
    })?;
    let engine = like_the_servers()?;
    measure("all moves' values, the server's engine", &positions, |position| {
        let solution =
            engine.solve(&Game::from(position), Scope::AllMoves, Limits::NONE, &Instant::now());
        ensure!(solution.is_exact(), "not proved: {position}");
        Ok(())
    })
}

pub fn like_the_servers() -> anyhow::Result<Engine> {
    let engine = Engine::new(Config::default())?;
    engine.endgames(Rules::Kalah).build(18)?;
    Ok(engine)
}

fn measure(
    work: &str,
    positions: &[Position],
    answer: impl Fn(Position) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let time = |&position| {
        let began = Instant::now();
        answer(position).map(|()| began.elapsed())
    };
    let mut times = positions.iter().map(time).collect::<anyhow::Result<Vec<Duration>>>()?;
    times.sort();
    let [median, slow, worst] = [50, 99, 100]
        .map(|percent| times[(times.len() * percent).div_ceil(100) - 1].as_secs_f64() * 1e3);
    row(
        &format!("{work}, {} positions", times.len()),
        format!("median {median:.3} ms, 99% under {slow:.0} ms, worst {worst:.0} ms"),
    );
    Ok(())
}
