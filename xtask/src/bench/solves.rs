//! Whole solves, without the book.

use std::{path::Path, time::Instant};

use anyhow::ensure;
use mancala_rules::Position;

use super::{
    Bench, Peer, positions,
    program::{Cost, proved},
    row,
};

type Cases = Vec<(Position, Option<i32>)>;

fn compare(work: &str, ours: Cost, peer: Option<Cost>) {
    match peer {
        Some(peer) => {
            println!("| {work} | {ours} | {peer} | {:.2} |", peer.time.div_duration_f64(ours.time))
        }
        None => row(work, ours),
    }
}

/// The run of middling time, out of so many from an empty home. Solves must give `value`.
fn from_nothing(
    bench: &Bench,
    runs: usize,
    command: &str,
    value: Option<i32>,
) -> anyhow::Result<Cost> {
    let run = |_| {
        let (answer, cost) = bench
            .program
            .run(tempfile::tempdir()?.path(), &command.split(' ').collect::<Vec<_>>())?;
        ensure!(answer["value"] == serde_json::json!(value), "{command} gave {answer}");
        Ok(cost)
    };
    let mut costs = (0..runs).map(run).collect::<anyhow::Result<Vec<_>>>()?;
    costs.sort_by_key(|cost| cost.time);
    Ok(costs[runs / 2])
}

fn start(bench: &Bench, runs: usize, flags: &str, value: i32) -> anyhow::Result<Cost> {
    from_nothing(bench, runs, &format!("solve --no-book --json {flags}"), Some(value))
}

fn peer_cold(bench: &Bench) -> anyhow::Result<Option<Cost>> {
    bench.peer.as_ref().map(Peer::cold).transpose()
}

pub fn cold(bench: &Bench) -> anyhow::Result<()> {
    let peer = peer_cold(bench)?;
    compare("4-stone start, cold, one thread", start(bench, 5, "--threads 1", 8)?, peer);
    compare("4-stone start, cold, two threads", start(bench, 5, "--threads 2", 8)?, peer);
    compare("5-stone start, cold; the peer on 4 stones", start(bench, 1, "--stones 5", 10)?, peer);
    Ok(())
}

pub fn six(bench: &Bench) -> anyhow::Result<()> {
    let peer = peer_cold(bench)?;
    compare(
        "6-stone start, cold; the peer on 4 stones",
        start(bench, 1, "--stones 6", SIX_STONES)?,
        peer,
    );
    Ok(())
}

/// The value of the 6-stone start.
const SIX_STONES: i32 = 4;

pub fn other_rules(bench: &Bench) -> anyhow::Result<()> {
    for (rules, stones, value) in
        [("empty-capture", 4, 10), ("empty-capture", 5, 12), ("avalanche", 4, 42)]
    {
        let cost = start(bench, 1, &format!("--rules {rules} --stones {stones}"), value)?;
        row(&format!("{stones}-stone start, {rules}, cold"), cost);
    }
    for rules in ["empty-capture", "avalanche"] {
        let cost = from_nothing(
            bench,
            1,
            &format!("endgames build 20 --threads 2 --rules {rules}"),
            None,
        )?;
        row(&format!("building the 20-stone table, {rules}, two threads"), cost);
    }
    Ok(())
}

/// Solves `cases` in one process, timed from when its table is ready. Fills in the values that are
/// not known, and checks those that are.
fn batch(bench: &Bench, home: &Path, flags: &str, cases: &mut Cases) -> anyhow::Result<Cost> {
    let command = format!("solve --no-book --json --positions - {flags}");
    let mut program = bench.program.start(home, &command.split(' ').collect::<Vec<_>>())?;
    program.say("1,0,0,0,0,0/1,0,0,0,0,0 0-0 s")?;
    program.hear("")?;
    let (began, mut nodes) = (Instant::now(), 0);
    for (position, expected) in cases {
        program.say(&position)?;
        let answer = proved(&program.hear("")?)?;
        let value = serde_json::from_value(answer["value"].clone())?;
        ensure!(*expected.get_or_insert(value) == value, "wrong: {answer}");
        nodes += answer["nodes"].as_u64().unwrap_or(0);
    }
    Ok(Cost { time: began.elapsed(), nodes, peak_bytes: program.finish()?.1 })
}

fn peer_batch(peer: &Peer, cases: &Cases) -> anyhow::Result<Cost> {
    let (mut solver, began) = (peer.warm_solver(cases.len())?, Instant::now());
    for (position, expected) in cases {
        let value = solver.value(position)?;
        ensure!(
            Some(value) == *expected,
            "the peer gives {value} for {position}, not {expected:?}"
        );
    }
    solver.finish(began)
}

pub fn openings(bench: &Bench) -> anyhow::Result<()> {
    let peer = bench.peer.as_ref();
    let ours =
        from_nothing(bench, 3, &format!("endgames build {} --threads 2", Peer::WARM_STONES), None)?;
    compare(
        "building the 20-stone table, two threads",
        ours,
        peer.map(Peer::warm).transpose()?.map(|warm| warm.1),
    );

    let home = tempfile::tempdir()?;
    let sets = [
        ("200 opening vectors", positions::vectors("openings")?),
        ("60 fresh openings", positions::openings(bench.seed, 60)?),
    ];
    for (name, mut cases) in sets {
        let ours = batch(
            bench,
            home.path(),
            &format!("--endgames {} --threads 1", Peer::WARM_STONES),
            &mut cases,
        )?;
        let peer = peer.map(|peer| peer_batch(peer, &cases)).transpose()?;
        compare(&format!("{name}, 20-stone table ready, one thread"), ours, peer);
    }
    Ok(())
}

/// With a small table, so that each solve is a long one.
pub fn threads(bench: &Bench) -> anyhow::Result<()> {
    let home = tempfile::tempdir()?;
    for (rules, value) in [("kalah", 10), ("empty-capture", 12)] {
        let mut cases = vec![(Position::start(rules.parse()?, 6, 5)?, Some(value))];
        let mut time = |threads| {
            batch(
                bench,
                home.path(),
                &format!("--rules {rules} --endgames 14 --threads {threads}"),
                &mut cases,
            )
        };
        let (one, two) = (time(1)?, time(2)?);
        let gain = one.time.div_duration_f64(two.time);
        row(
            &format!("two threads against one, 5-stone start, {rules}, 14-stone table ready"),
            format!("{gain:.2} times: {two} against {one}"),
        );
    }
    Ok(())
}
