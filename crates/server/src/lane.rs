use std::sync::Arc;

use mancala_api::{Error, ErrorCode};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

/// Rations one kind of work: so many jobs run, so many wait in turn, and the rest are refused.
pub struct Lane {
    running: Arc<Semaphore>,
    admitted: Arc<Semaphore>,
}

/// The right to run, until it is dropped.
pub struct Place {
    _permits: [OwnedSemaphorePermit; 2],
}

impl Lane {
    pub fn new(running: usize, waiting: usize) -> Lane {
        let semaphore = |permits| Arc::new(Semaphore::new(permits));
        Lane { running: semaphore(running), admitted: semaphore(running + waiting) }
    }

    pub async fn enter(&self) -> Result<Place, Error> {
        let busy = || Error::new(ErrorCode::Busy, "the server is busy; try again in a moment");
        let admitted = self.admitted.clone().try_acquire_owned().map_err(|_| busy())?;
        let running = self.running.clone().acquire_owned().await.map_err(|_| busy())?;
        Ok(Place { _permits: [running, admitted] })
    }
}
