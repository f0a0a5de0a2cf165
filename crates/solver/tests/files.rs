//! Whatever happens to its files, a home gives right values or none.

use std::{fs, path::Path, thread, time::Instant};

use mancala_engine::{Config, Endgames, Engine, Limits, Scope};
use mancala_rules::{Position, Rules};
use mancala_solver::{
    Size, check_memory,
    home::{Home, Origin, Progress},
};
use tempfile::tempdir;

const STONES: usize = 10;

/// Loads or builds a table and stores what was built. Returns it, and its last layer's origin.
fn fill(home: &Path, rules: Rules) -> (Endgames, Origin) {
    let (cache, table) = (Home::open(home), Endgames::new(rules));
    let add = |stones| {
        let origin = cache.add_layer(&table).unwrap();
        if origin == Origin::Built {
            cache.store_layer(&table, stones).unwrap();
        }
        origin
    };
    let origins: Vec<_> = (1..=STONES).map(add).collect();
    (table, origins[STONES - 1])
}

#[test]
fn a_layer_is_loaded_only_from_a_sound_file_and_rebuilt_otherwise() {
    let home = tempdir().unwrap();
    let (right, origin) = fill(home.path(), Rules::Kalah);
    assert_eq!(
        (origin, Home::open(home.path()).stored_stones(Rules::Kalah)),
        (Origin::Built, STONES)
    );
    fill(home.path(), Rules::EmptyCapture);

    let file = |name| home.path().join("endgames").join(name);
    let sound = fs::read(file("kalah-10.layer")).unwrap();
    let flipped = |at: usize| {
        let mut bytes = sound.clone();
        bytes[at] ^= 1;
        bytes
    };
    for (case, bytes) in [
        ("empty", vec![]),
        ("cut short", sound[..sound.len() - 1].to_vec()),
        ("too long", [&sound[..], b"x"].concat()),
        ("another format", flipped("mancala endgames ".len())),
        ("a changed value", flipped(sound.len() / 2)),
        ("a changed checksum", flipped(sound.len() - 1)),
        ("other rules", fs::read(file("empty-capture-10.layer")).unwrap()),
        ("other stones", fs::read(file("kalah-9.layer")).unwrap()),
    ] {
        fs::write(file("kalah-10.layer"), bytes).unwrap();
        for expected in [Origin::Built, Origin::Loaded] {
            let (table, origin) = fill(home.path(), Rules::Kalah);
            assert!(origin == expected && table.layer(STONES) == right.layer(STONES), "{case}");
        }
    }
}

#[test]
fn builders_at_work_together_agree() {
    let home = tempdir().unwrap();
    let build = || fill(home.path(), Rules::Avalanche);
    let tables =
        thread::scope(|scope| [(); 4].map(|()| scope.spawn(build)).map(|t| t.join().unwrap().0));
    let (loaded, origin) = build();
    assert_eq!(origin, Origin::Loaded);
    assert!(tables.iter().all(|table| table.layer(STONES) == loaded.layer(STONES)));
}

#[test]
fn a_killed_writers_scrap_is_cleared_but_a_live_ones_is_not() {
    let home = tempdir().unwrap();
    fill(home.path(), Rules::Kalah);
    let scrap = home.path().join("endgames/writing.part");
    fs::write(&scrap, "half a layer").unwrap();
    let writer = fs::File::open(home.path().join("endgames/lock")).unwrap();
    writer.lock().unwrap();
    Home::open(home.path());
    assert!(scrap.exists());
    drop(writer);
    Home::open(home.path());
    assert!(!scrap.exists());
}

#[cfg(target_os = "linux")]
#[test]
fn a_disk_that_fills_during_a_write_keeps_the_old_file() {
    let home = tempdir().unwrap();
    let (table, _) = fill(home.path(), Rules::Kalah);
    let cache = Home::open(home.path());
    std::os::unix::fs::symlink("/dev/full", home.path().join("endgames/writing.part")).unwrap();
    let error = cache.store_layer(&table, STONES).unwrap_err().to_string();
    assert!(error.contains("cannot write to") && error.contains("os error 28"), "{error}");
    assert_eq!(fill(home.path(), Rules::Kalah).1, Origin::Loaded);
}

#[test]
fn what_cannot_fit_is_refused_with_its_size() {
    assert!(check_memory(1 << 20).is_ok());
    assert!(check_memory(5_000 << 40).unwrap_err().to_string().contains("5498 TB of memory"));
    assert_eq!(
        [999, 1_251_677_700, 225_792_840].map(|n| Size(n).to_string()),
        ["999 bytes", "1.3 GB", "226 MB"]
    );
}

#[test]
fn stored_progress_spares_the_work_and_damaged_progress_is_ignored() {
    let home = tempdir().unwrap();
    let cache = Home::open(home.path());
    let position = Position::start(Rules::Kalah, 6, 2).unwrap();
    let engine = || Engine::new(Config { book: false, ..Config::default() }).unwrap();
    let solve = |engine: &Engine| {
        engine.solve(&position.into(), Scope::Best, Limits::NONE, &Instant::now())
    };

    let first = engine();
    let solution = solve(&first);
    let progress = Progress { nodes: solution.nodes, facts: first.facts(1).collect() };
    cache.store_progress(&position, &progress).unwrap();
    assert!(cache.progress(&Position::start(Rules::EmptyCapture, 6, 2).unwrap()).is_none());

    let (second, stored) = (engine(), cache.progress(&position).unwrap());
    second.learn(&stored.facts);
    let resumed = solve(&second);
    assert_eq!((stored.nodes, resumed.value), (solution.nodes, solution.value));
    assert!(resumed.nodes < solution.nodes / 10);

    let files = fs::read_dir(home.path().join("progress")).unwrap().map(|f| f.unwrap().path());
    let file = files.max_by_key(|file| file.metadata().unwrap().len()).unwrap();
    let mut bytes = fs::read(&file).unwrap();
    bytes[200] ^= 1;
    fs::write(&file, bytes).unwrap();
    assert!(cache.progress(&position).is_none());
}
