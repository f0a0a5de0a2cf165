use std::{
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, AtomicI32, AtomicU64, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use mancala_engine::{Bounds, Control, Limits};

use crate::{Chore, Error, Status};

/// Follows the thinking on one position through all its rounds, and ends a round when tables are
/// due to grow.
pub struct Watch {
    began: Instant,
    limits: Limits,
    nodes: AtomicU64,
    pause_at: AtomicU64,
    paused: AtomicBool,
    stopped: Arc<AtomicBool>,
    lower: AtomicI32,
    upper: AtomicI32,
    /// What is going on instead of the search.
    chore: Mutex<Option<Chore>>,
}

impl Watch {
    pub fn new(limits: Limits) -> Watch {
        Watch {
            began: Instant::now(),
            limits,
            nodes: 0.into(),
            pause_at: u64::MAX.into(),
            paused: false.into(),
            stopped: Arc::default(),
            lower: i32::MIN.into(),
            upper: i32::MAX.into(),
            chore: None.into(),
        }
    }

    /// A watch for one position of the batch that this one follows. It stops when this one does.
    pub fn part(&self, limits: Limits) -> Watch {
        Watch { stopped: self.stopped.clone(), ..Watch::new(limits) }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    pub fn nodes_left(&self) -> Option<u64> {
        self.limits.nodes.map(|limit| limit.saturating_sub(self.nodes()))
    }

    pub fn time_left(&self) -> Duration {
        self.limits.time.map_or(Duration::MAX, |time| time.saturating_sub(self.elapsed()))
    }

    /// Starts a round that pauses once this position has taken `nodes`. Returns the round's limits.
    pub fn begin_round(&self, nodes: u64) -> Limits {
        self.pause_at.store(nodes, Relaxed);
        self.paused.store(false, Relaxed);
        self.set_chore(None);
        Limits { nodes: self.nodes_left(), ..self.limits }
    }

    pub fn paused(&self) -> bool {
        self.paused.load(Relaxed)
    }

    /// Ends the thinking for good.
    pub fn stop(&self) {
        self.stopped.store(true, Relaxed);
    }

    pub fn stopped(&self) -> bool {
        self.stopped.load(Relaxed)
    }

    pub fn check(&self) -> Result<(), Error> {
        if self.stopped() { Err(Error::Stopped) } else { Ok(()) }
    }

    /// The later part of a limit goes to estimates, which a pause would throw away.
    fn is_early(&self) -> bool {
        self.limits.nodes.is_none_or(|limit| self.nodes() < limit / 2)
            && self.limits.time.is_none_or(|limit| self.elapsed() < limit / 2)
    }

    pub fn set_chore(&self, chore: Option<Chore>) {
        *self.chore.lock().expect("nothing panics with the lock") = chore;
    }

    pub fn status(&self, solved: usize) -> Status {
        let bounds = Bounds { lower: self.lower.load(Relaxed), upper: self.upper.load(Relaxed) };
        Status {
            solved,
            elapsed: self.elapsed(),
            nodes: self.nodes(),
            bounds: (bounds.lower > i32::MIN && bounds.upper < i32::MAX).then_some(bounds),
            chore: *self.chore.lock().expect("nothing panics with the lock"),
        }
    }
}

impl Control for Watch {
    fn elapsed(&self) -> Duration {
        self.began.elapsed()
    }

    fn cancelled(&self) -> bool {
        if self.nodes() >= self.pause_at.load(Relaxed) && self.is_early() {
            self.paused.store(true, Relaxed);
        }
        self.paused() || self.stopped()
    }

    fn searched(&self, nodes: u64) {
        self.nodes.fetch_add(nodes, Relaxed);
    }

    fn narrowed(&self, bounds: Bounds) {
        self.lower.fetch_max(bounds.lower, Relaxed);
        self.upper.fetch_min(bounds.upper, Relaxed);
    }
}
