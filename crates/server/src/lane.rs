use std::sync::Arc;

use mancala_api::{Error, ErrorCode};
use threadpool::ThreadPool;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

/// Rations one kind of work: so many jobs run, so many wait in turn, and the rest are refused.
pub struct Lane {
    running: Arc<Semaphore>,
    admitted: Arc<Semaphore>,
    /// Its own, since a thread keeps the priority that it is given, and much of what it frees.
    threads: ThreadPool,
}

/// The right to run, until it is dropped.
pub struct Place {
    _permits: [OwnedSemaphorePermit; 2],
}

impl Lane {
    pub fn new(running: usize, waiting: usize) -> Lane {
        let semaphore = |permits| Arc::new(Semaphore::new(permits));
        Lane {
            running: semaphore(running),
            admitted: semaphore(running + waiting),
            threads: ThreadPool::new(running),
        }
    }

    pub async fn enter(&self) -> Result<Place, Error> {
        let busy = || Error::new(ErrorCode::Busy, "the server is busy; try again in a moment");
        let admitted = self.admitted.clone().try_acquire_owned().map_err(|_| busy())?;
        let running = self.running.clone().acquire_owned().await.map_err(|_| busy())?;
        Ok(Place { _permits: [running, admitted] })
    }

    /// Runs a job, which should hold a place.
    pub fn run(&self, job: impl FnOnce() + Send + 'static) {
        self.threads.execute(job);
    }
}
