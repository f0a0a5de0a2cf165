//! Thinking on a thread of its own, so that the screen never waits for it.

use std::{
    panic,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use mancala_engine::Control;

/// An answer that is being worked out. Dropping it stops the work.
pub struct Thought<T> {
    thread: Option<JoinHandle<T>>,
    leash: Arc<Leash>,
}

struct Leash {
    began: Instant,
    dropped: AtomicBool,
}

impl<T: Send + 'static> Thought<T> {
    pub fn begin(think: impl FnOnce(&dyn Control) -> T + Send + 'static) -> Thought<T> {
        let leash = Arc::new(Leash { began: Instant::now(), dropped: false.into() });
        let control = leash.clone();
        Thought { thread: Some(thread::spawn(move || think(&*control))), leash }
    }

    /// The answer, once, when it is ready.
    pub fn answer(&mut self) -> Option<T> {
        let thread = self.thread.take_if(|thread| thread.is_finished())?;
        Some(thread.join().unwrap_or_else(|cause| panic::resume_unwind(cause)))
    }

    pub fn elapsed(&self) -> Duration {
        self.leash.elapsed()
    }
}

impl<T> Drop for Thought<T> {
    fn drop(&mut self) {
        self.leash.dropped.store(true, Relaxed);
    }
}

impl Control for Leash {
    fn elapsed(&self) -> Duration {
        self.began.elapsed()
    }

    fn cancelled(&self) -> bool {
        self.dropped.load(Relaxed)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    #[test]
    fn dropping_a_thought_stops_its_work() {
        let (sender, stopped) = mpsc::channel();
        let mut thought = Thought::begin(move |control| {
            while !control.cancelled() {
                thread::yield_now();
            }
            sender.send(())
        });
        assert_eq!(thought.answer(), None);
        drop(thought);
        assert_eq!(stopped.recv(), Ok(()));
    }
}
