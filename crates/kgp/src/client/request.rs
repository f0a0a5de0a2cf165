//! The thinking about one board, which has a thread to itself.

use std::{
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::{Duration, Instant},
};

use mancala_engine::{Choice, Control, Level, Limits, Scope};
use mancala_rules::{Game, Position};

use super::{Client, Mode};

const AT_ONCE: Limits = Limits { time: None, nodes: Some(0) };

/// What is said of a board.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Answer {
    Move(Choice),
    Value(f32),
}

/// A `state` command.
pub(super) struct Request {
    pub(super) id: Option<u64>,
    pub(super) position: Position,
    time: Duration,
    began: Instant,
    stopped: AtomicBool,
}

impl Request {
    pub(super) fn new(id: Option<u64>, position: Position, time: Duration) -> Request {
        Request { id, position, time, began: Instant::now(), stopped: false.into() }
    }

    pub(super) fn stop(&self) {
        self.stopped.store(true, Relaxed);
    }

    /// An answer that takes no search, unless the game is over and a move is wanted.
    pub(super) fn glance(&self, client: &Client, mode: Mode) -> Option<Answer> {
        self.answer(client, mode, AT_ONCE)
    }

    /// Gives `improve` better and better answers, until one is final or the time is up.
    pub(super) fn think(&self, client: &Client, mode: Mode, mut improve: impl FnMut(Answer)) {
        let best = if mode == Mode::Freeplay && client.level == Level::Perfect {
            let prefer = |mv| improve(Answer::Move(Choice { mv, exact: false }));
            client.engine.ponder(&self.position.into(), self, prefer).map(Answer::Move)
        } else if mode == Mode::Eval {
            // A `stop` may come at any time, so the searches start short.
            let times = [64, 16, 4].map(|part| Some(self.time / part));
            for time in times {
                let value = self.answer(client, mode, Limits { time, nodes: None });
                value.into_iter().for_each(&mut improve);
            }
            None
        } else {
            self.answer(client, mode, Limits::NONE)
        };
        best.into_iter().for_each(improve);
    }

    fn answer(&self, client: &Client, mode: Mode, limits: Limits) -> Option<Answer> {
        let (game, engine) = (Game::from(self.position), client.engine);
        match mode {
            Mode::Eval => {
                Some(Answer::Value(engine.solve(&game, Scope::Best, limits, self).value.guess()))
            }
            _ => engine.choose(&game, client.level, client.seed, limits, self).map(Answer::Move),
        }
    }
}

impl Control for Request {
    fn elapsed(&self) -> Duration {
        self.began.elapsed()
    }

    fn cancelled(&self) -> bool {
        self.stopped.load(Relaxed) || self.elapsed() >= self.time
    }
}
