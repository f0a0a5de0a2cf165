//! Runs CMancala (LifesLight/CMancala), the fastest public solver that we know of.

use std::{
    cell::OnceCell,
    path::{Path, PathBuf},
    process::Command,
    time::{Duration, Instant},
};

use anyhow::{Context, ensure};
use mancala_rules::{Pit, Position, Rules};
use tempfile::TempDir;

use super::program::{Cost, Dialogue};

/// Its best table for the 4-stone start from nothing.
const COLD_STONES: usize = 16;
/// The logarithm of the entries in its cache, for one position.
const CACHE: &str = "24";

pub struct Peer {
    path: PathBuf,
    cold: OnceCell<Cost>,
    /// It keeps its tables in the folder that it runs in.
    warm: OnceCell<(TempDir, Cost)>,
}

/// Its answering mode, with the table loaded.
pub struct Solver(Dialogue);

/// Its playing mode.
pub struct Player(Dialogue);

impl Peer {
    /// The stones of the table that both programs have ready in the warm comparisons.
    pub const WARM_STONES: usize = 20;

    pub fn new(path: PathBuf) -> anyhow::Result<Peer> {
        let path =
            path.canonicalize().with_context(|| format!("CMANCALA is {}", path.display()))?;
        Ok(Peer { path, cold: OnceCell::new(), warm: OnceCell::new() })
    }

    fn solver(&self, folder: &Path, stones: usize, cache: &str) -> anyhow::Result<Solver> {
        let args = ["--api", "--cache", cache, "--egdb", &stones.to_string()];
        let mut dialogue =
            Dialogue::start(Command::new(&self.path).args(args).current_dir(folder))?;
        dialogue.say("ROOT 4")?;
        dialogue.hear("OK CODE")?;
        Ok(Solver(dialogue))
    }

    /// The 4-stone start from an empty folder.
    pub fn cold(&self) -> anyhow::Result<Cost> {
        if self.cold.get().is_none() {
            let (folder, began) = (tempfile::tempdir()?, Instant::now());
            let mut solver = self.solver(folder.path(), COLD_STONES, CACHE)?;
            ensure!(solver.value(&Position::start(Rules::Kalah, 6, 4)?)? == 8, "the peer is wrong");
            let _ = self.cold.set(solver.finish(began)?);
        }
        Ok(self.cold.get().copied().expect("just set"))
    }

    /// A folder with its table, and the cost of building that.
    pub fn warm(&self) -> anyhow::Result<&(TempDir, Cost)> {
        if self.warm.get().is_none() {
            let (folder, began) = (tempfile::tempdir()?, Instant::now());
            let cost = self.solver(folder.path(), Peer::WARM_STONES, CACHE)?.finish(began)?;
            let _ = self.warm.set((folder, cost));
        }
        Ok(self.warm.get().expect("just set"))
    }

    /// A solver for so many openings. The longer the list, the larger its best cache.
    pub fn warm_solver(&self, positions: usize) -> anyhow::Result<Solver> {
        self.solver(
            self.warm()?.0.path(),
            Peer::WARM_STONES,
            if positions > 100 { "28" } else { "26" },
        )
    }

    /// It stops only between two depths, so it takes at least `time` on a move that it cannot solve.
    pub fn player(&self, stones: u16, time: Duration) -> anyhow::Result<Player> {
        let mut dialogue =
            Dialogue::start(Command::new(&self.path).current_dir(self.warm()?.0.path()))?;
        let (time, table) = (time.as_secs_f64(), Peer::WARM_STONES);
        dialogue.say(format!("stones {stones}\ntime {time}\ncache {CACHE}\negdb {table}"))?;
        dialogue.say("autoplay false\nprogress false\nplayer 1 ai\nplayer 2 ai\nstart")?;
        Ok(Player(dialogue))
    }
}

impl Solver {
    pub fn value(&mut self, position: &Position) -> anyhow::Result<i32> {
        self.0.say(format!("SOLVE {}", code(position)))?;
        let value: i32 = self.0.hear("OK EVAL ")?.split(' ').next().unwrap_or_default().parse()?;
        Ok(value - 2 * i32::from(position.store(!position.turn().context("the game is over")?)))
    }

    /// The cost since `began`, without the time that it takes to exit.
    pub fn finish(self, began: Instant) -> anyhow::Result<Cost> {
        let time = began.elapsed();
        Ok(Cost { time, nodes: 0, peak_bytes: self.0.finish()?.1 })
    }
}

impl Player {
    pub fn choose(&mut self, position: &Position) -> anyhow::Result<Pit> {
        self.0.say(format!("load {}\nstep", code(position)))?;
        let number: usize = self.0.hear("(P) >> Move: ")?.trim().parse()?;
        position
            .legal_pits()
            .find(|pit| pit.index() + 1 == number)
            .context("the peer's move is not legal")
    }

    pub fn finish(mut self) -> anyhow::Result<()> {
        self.0.say("quit")?;
        self.0.finish().map(drop)
    }
}

/// Its code for a board, with the mover as its first player. The code has room for only seven
/// stones in the second store, so all that are banked go in the first, which shifts every value
/// alike.
fn code(position: &Position) -> String {
    let mover = position.turn().expect("the game is not over");
    let banked = [position.total() - position.in_play()];
    let cells = position.row(mover).iter().chain(&banked).chain(position.row(!mover));
    format!(
        "{:027x}",
        cells.rev().fold(0, |code: u128, &stones| code << 8 | u128::from(stones)) << 1 | 1
    )
}
