use std::{
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    time::{Duration, Instant},
};

use crate::Bounds;

/// The host's hold on one piece of thinking. The engine has no clock of its own. The methods are
/// called many thousands of times a second, from every searching thread.
pub trait Control: Sync {
    /// The time since the thinking was asked for.
    fn elapsed(&self) -> Duration;

    /// Whether to give up now. What has been proved is kept, so asking again resumes.
    fn cancelled(&self) -> bool {
        false
    }

    /// More nodes have been searched.
    fn searched(&self, _nodes: u64) {}

    /// The value is now known to lie within these bounds.
    fn narrowed(&self, _bounds: Bounds) {}
}

/// A stopwatch that was started at this instant, and is never cancelled.
impl Control for Instant {
    fn elapsed(&self) -> Duration {
        self.elapsed()
    }
}

/// When to stop short of a proof. The default is never.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Limits {
    /// By the [`Control`]'s clock.
    pub time: Option<Duration>,
    /// Overrun by at most a few thousand a thread.
    pub nodes: Option<u64>,
}

impl Limits {
    /// No limit.
    pub const NONE: Limits = Limits { time: None, nodes: None };

    /// This many tenths of each limit.
    pub(crate) fn tenths(self, tenths: u32) -> Limits {
        Limits {
            time: self.time.map(|time| time / 10 * tenths),
            nodes: self.nodes.map(|nodes| nodes / 10 * u64::from(tenths)),
        }
    }
}

/// The budget has run out.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Spent;

/// Limits, and the nodes spent against them by all threads.
pub(crate) struct Budget<'a> {
    pub(crate) control: &'a dyn Control,
    pub(crate) limits: Limits,
    nodes: AtomicU64,
}

impl<'a> Budget<'a> {
    pub(crate) fn new(control: &'a dyn Control, limits: Limits) -> Budget<'a> {
        Budget { control, limits, nodes: AtomicU64::new(0) }
    }

    pub(crate) fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    /// Counts `nodes`, and says whether the search may go on.
    pub(crate) fn spend(&self, nodes: u64) -> Result<(), Spent> {
        let spent = self.nodes.fetch_add(nodes, Relaxed) + nodes;
        self.control.searched(nodes);
        let stop = self.control.cancelled()
            || self.limits.nodes.is_some_and(|limit| spent >= limit)
            || self.limits.time.is_some_and(|limit| self.control.elapsed() >= limit);
        if stop { Err(Spent) } else { Ok(()) }
    }
}
