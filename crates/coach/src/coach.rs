//! The coach's hold on the engine: many short searches within one request.

use std::time::Duration;

use mancala_engine::{Choice, Control, Engine, Limits, Scope, Solution};
use mancala_rules::{Game, Layout, Move, Player, Side};

/// Enough for a first opinion, in about a millisecond.
pub(crate) const GLANCE: Limits = Limits { time: None, nodes: Some(2_000) };
/// A line that is only a guess stops after this many moves.
const GUESSED_MOVES: usize = 12;

/// Answers one request for help, with an engine and by the host's clock.
#[derive(Clone, Copy)]
pub struct Coach<'a> {
    /// It keeps what it proves, so each question makes the next one cheaper.
    pub engine: &'a Engine,
    /// Once it cancels, the answer is whatever is known so far.
    pub control: &'a dyn Control,
}

/// Moves that follow each other, each the best that was found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    /// Both players' moves.
    pub moves: Vec<Move>,
    /// How many of them, from the first on, are proved to be best moves.
    pub proved: usize,
}

impl Line {
    /// Whether all of it is proved.
    pub fn is_exact(&self) -> bool {
        self.proved == self.moves.len()
    }
}

/// Whether a game is small enough for every position to be proved while somebody waits.
pub fn is_provable(game: &Game) -> bool {
    game.position().total() <= 48 && game.position().width() <= Layout::PITS
}

/// Whose final lead the engine's value is: the player to move or, at the end, South.
pub(crate) fn viewpoint(game: &Game) -> Player {
    game.player(game.position().turn().unwrap_or(Side::South))
}

pub(crate) fn within(time: Duration) -> Limits {
    Limits { time: Some(time), nodes: None }
}

impl Coach<'_> {
    /// As [`Engine::solve`], with a time limit that counts from now.
    pub(crate) fn solve(self, game: &Game, scope: Scope, limits: Limits) -> Solution {
        let lap = Lap { control: self.control, began: self.control.elapsed() };
        self.engine.solve(game, scope, limits, &lap)
    }

    /// The best play after the legal move `first`, for `most` moves or to the end of the game.
    /// The first turn is always whole, however long its chain. Each proof may take `limits`.
    pub(crate) fn line(self, game: &Game, first: Choice, most: usize, limits: Limits) -> Line {
        let (mover, mut game) = (viewpoint(game), game.clone());
        let (mut next, mut line) = (first, Line::default());
        let mut is_first_turn = true;
        loop {
            game.play(next.mv).expect("the engine's moves are legal");
            line.proved += usize::from(line.is_exact() && next.exact);
            line.moves.push(next.mv);
            is_first_turn &= viewpoint(&game) == mover;
            let most = if line.is_exact() { most } else { most.min(GUESSED_MOVES) };
            if line.moves.len() >= most && !is_first_turn {
                return line;
            }
            let limits = if line.is_exact() { limits } else { GLANCE };
            let Some(best) = self.solve(&game, Scope::Best, limits).best else { return line };
            next = best;
        }
    }
}

/// The host's control, with a clock that starts later.
struct Lap<'a> {
    control: &'a dyn Control,
    began: Duration,
}

impl Control for Lap<'_> {
    fn elapsed(&self) -> Duration {
        self.control.elapsed().saturating_sub(self.began)
    }

    fn cancelled(&self) -> bool {
        self.control.cancelled()
    }

    fn searched(&self, nodes: u64) {
        self.control.searched(nodes);
    }
}
