//! Endgame layers and saved progress. Chance never makes a checksum, so an input is not a file but
//! the damage done to a sound one. A file is then read as it was written, or not at all.

use std::{fs, path::PathBuf, sync::LazyLock};

use mancala_engine::{Config, Endgames, Engine};
use mancala_rules::{Position, Rules};
use mancala_solver::home::{Home, Progress};
use tempfile::TempDir;

/// The smallest layer that is stored.
const STONES: usize = 9;

static SOUND: LazyLock<Endgames> = LazyLock::new(|| {
    let table = Endgames::new(Rules::Kalah);
    table.build(STONES).unwrap();
    table
});

pub fn check(input: &[u8]) -> bool {
    let folder = TempDir::new().unwrap();
    let home = Home::open(folder.path());
    let file_in = |name: &str| {
        let paths = fs::read_dir(folder.path().join(name)).unwrap().map(|f| f.unwrap().path());
        paths.into_iter().find(|path| path.extension().is_some()).unwrap()
    };

    // The input serves as the facts too, which an engine must take in whatever they say.
    let facts = input.chunks_exact(16).map(bytemuck::pod_read_unaligned).collect();
    let (position, stored) = (Position::default(), Progress { nodes: input.len() as u64, facts });
    Engine::new(Config { table_bytes: 0, ..Config::default() }).unwrap().learn(&stored.facts);
    home.store_progress(&position, &stored).unwrap();
    let is_sound = damage(file_in("progress"), input);
    let parts = |it: &Progress| (it.nodes, bytemuck::cast_slice::<_, u8>(&it.facts).to_vec());
    assert_eq!(home.progress(&position).as_ref().map(parts), is_sound.then(|| parts(&stored)));

    home.store_layer(&SOUND, STONES).unwrap();
    let is_sound = damage(file_in("endgames"), input);
    let table = Endgames::new(Rules::Kalah);
    while table.stones() < STONES - 1 {
        let copy = |stones, layer: &mut [u8]| {
            layer.copy_from_slice(SOUND.layer(stones).unwrap());
            true
        };
        table.load_next(copy).unwrap();
    }
    assert_eq!(home.load_layer(&table).unwrap(), is_sound);
    assert!(table.layer(STONES) == SOUND.layer(STONES).filter(|_| is_sound));
    is_sound
}

/// Edits a file, and says whether it is still the same. An edit is four bytes: its kind, a place
/// counted from either end, and a value.
fn damage(path: PathBuf, edits: &[u8]) -> bool {
    let sound = fs::read(&path).unwrap();
    let mut bytes = sound.clone();
    for &[kind, high, low, value] in edits.as_chunks().0 {
        let offset = usize::from(u16::from_be_bytes([high, low])).min(bytes.len());
        let at = if kind.is_ascii_uppercase() { bytes.len() - offset } else { offset };
        match kind.to_ascii_lowercase() {
            b'c' => bytes.truncate(at),
            b'i' => bytes.insert(at, value),
            b'r' if at < bytes.len() => drop(bytes.remove(at)),
            b's' if at < bytes.len() => bytes[at] = value,
            _ => {}
        }
    }
    fs::write(path, &bytes).unwrap();
    bytes == sound
}
