//! How a caller follows long work, and stops it.

use std::{
    fmt,
    ops::ControlFlow,
    panic,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::Relaxed},
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::{Duration, Instant},
};

use mancala_engine::{Bounds, Endgames};

use crate::{Error, Size, home::WriteError, watch::Watch};

const TICK: Duration = Duration::from_millis(50);

/// Follows a [`Solver`](crate::Solver)'s long work. It is called only on the thread that asked for
/// the work. A closure will do for one that wants just [`Observer::working`].
pub trait Observer: Send {
    /// Called twenty times a second. A break ends the work with [`Error::Stopped`].
    fn working(&mut self, _status: &Status) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }

    /// The work that [`Observer::working`] was told of has ended.
    fn finished(&mut self) {}

    /// A solve goes on from saved progress, which took so many nodes.
    fn resuming(&mut self, _nodes: u64) {}

    /// A file could not be stored. The work goes on, since files only save time later.
    fn not_stored(&mut self, _error: &WriteError) {}
}

impl<F: FnMut(&Status) -> ControlFlow<()> + Send> Observer for F {
    fn working(&mut self, status: &Status) -> ControlFlow<()> {
        self(status)
    }
}

/// How far the work on a position has come. The easy positions of a batch count as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Status {
    /// The games of a [batch](crate::Solver::solve_all) that have their answer.
    pub solved: usize,
    /// The time so far.
    pub elapsed: Duration,
    /// The nodes so far.
    pub nodes: u64,
    /// What is proved of the value, once anything is.
    pub bounds: Option<Bounds>,
    /// What is going on instead of the search.
    pub chore: Option<Chore>,
}

/// Work that makes the search faster. It displays as words for a progress line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chore {
    /// Growing the endgame table to this many stones.
    Endgames(usize),
    /// Growing the cache to this many bytes.
    Cache(u64),
}

impl fmt::Display for Chore {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Chore::Endgames(stones) => {
                let size = Size(Endgames::bytes(stones));
                write!(f, "growing the endgame table to {stones} stones ({size})")
            }
            Chore::Cache(bytes) => write!(f, "growing the cache to {}", Size(bytes)),
        }
    }
}

/// Keeps an observer told, at a steady pace however short each piece of work is.
pub(crate) struct Reporter {
    pub(crate) observer: Box<dyn Observer>,
    pub(crate) solved: Arc<AtomicUsize>,
    told: Instant,
}

impl Reporter {
    pub(crate) fn new(observer: impl Observer + 'static) -> Reporter {
        Reporter { observer: Box::new(observer), solved: Arc::default(), told: Instant::now() }
    }

    /// Does `work` on another thread. Meanwhile this one tells the observer what `watch` sees,
    /// passes on its wish to stop, and calls `tick`.
    pub(crate) fn during<T: Send>(
        &mut self,
        watch: &Watch,
        mut tick: impl FnMut(&mut dyn Observer),
        work: impl FnOnce() -> T + Send,
    ) -> Result<T, Error> {
        let outcome = thread::scope(|scope| {
            let (working, done) = mpsc::channel::<()>();
            let worker = scope.spawn(move || {
                let _working = working;
                work()
            });
            while done.recv_timeout(TICK.saturating_sub(self.told.elapsed()))
                == Err(RecvTimeoutError::Timeout)
            {
                self.tell_if_due(watch);
                tick(&mut *self.observer);
            }
            worker.join().unwrap_or_else(|cause| panic::resume_unwind(cause))
        });
        watch.check().map(|()| outcome)
    }

    pub(crate) fn tell_if_due(&mut self, watch: &Watch) {
        if self.told.elapsed() < TICK {
            return;
        }
        let status = watch.status(self.solved.load(Relaxed));
        if !watch.stopped() && self.observer.working(&status).is_break() {
            watch.stop();
        }
        self.told = Instant::now();
    }

    pub(crate) fn stored(&mut self, stored: Result<(), WriteError>) {
        if let Err(error) = stored {
            self.observer.not_stored(&error);
        }
    }
}
