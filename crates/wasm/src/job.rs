//! The worker's current job, as JavaScript tells of it.

use std::time::Duration;

use mancala_api::Request;
use mancala_engine::Control;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./job.js")]
extern "C" {
    /// Milliseconds, on a clock that never goes back.
    fn now() -> f64;
    fn cancelled(now: f64) -> bool;
    pub fn reply(json: &str);
}

pub struct Job {
    began: f64,
}

impl Job {
    pub fn begin() -> Job {
        Job { began: now() }
    }
}

impl Control for Job {
    fn elapsed(&self) -> Duration {
        Duration::from_secs_f64((now() - self.began) / 1000.0)
    }

    fn cancelled(&self) -> bool {
        let now = now();
        cancelled(now) || now - self.began > Request::THINKING_TIME.as_secs_f64() * 1000.0
    }
}
