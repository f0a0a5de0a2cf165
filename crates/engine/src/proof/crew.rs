use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::table::Key;

/// All that the threads of one search share, apart from the table. None of it affects an answer.
pub(super) struct Crew {
    /// The boards that some thread is inside. Two may share a slot, which costs only time.
    busy: [AtomicU64; 1024],
    finished: AtomicBool,
}

impl Crew {
    pub(super) fn new() -> Crew {
        Crew { busy: [const { AtomicU64::new(0) }; _], finished: AtomicBool::new(false) }
    }

    fn slot(&self, key: Key) -> &AtomicU64 {
        &self.busy[key.0 as usize % self.busy.len()]
    }

    pub(super) fn is_busy(&self, key: Key) -> bool {
        self.slot(key).load(Relaxed) == key.0
    }

    pub(super) fn enter(&self, key: Key) {
        self.slot(key).store(key.0, Relaxed);
    }

    pub(super) fn leave(&self, key: Key) {
        let _ = self.slot(key).compare_exchange(key.0, 0, Relaxed, Relaxed);
    }

    pub(super) fn finish(&self) {
        self.finished.store(true, Relaxed);
    }

    pub(super) fn is_finished(&self) -> bool {
        self.finished.load(Relaxed)
    }
}
