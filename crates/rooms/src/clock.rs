use mancala_api::Player;
use serde::{Deserialize, Serialize};

use crate::message::{ByPlayer, Clocks, Refusal, RefusalCode, TimeControl};

/// The milliseconds for which a store's games have been refereed. Outages do not count.
pub type Moment = u64;

/// The milliseconds that a clock waits, after an outage, for its player to come back.
pub const GRACE: u64 = 60_000;

const MAX_SECONDS: u32 = 3 * 60 * 60;
const MAX_INCREMENT: u32 = 180;

/// The two players' clocks.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub struct Clock {
    control: TimeControl,
    /// In milliseconds, as of when the motion last changed.
    left: ByPlayer<u32>,
    motion: Motion,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Motion {
    Stopped,
    Running { player: Player, since: Moment },
    Held { player: Player, until: Moment },
}

impl Clock {
    pub fn new(control: TimeControl) -> Result<Clock, Refusal> {
        if !(1..=MAX_SECONDS).contains(&control.seconds) || control.increment > MAX_INCREMENT {
            return Err(RefusalCode::BadRequest.because(format!(
                "a clock has 1 to {MAX_SECONDS} seconds, and adds at most {MAX_INCREMENT} a turn"
            )));
        }
        Ok(Clock::full(control))
    }

    fn full(control: TimeControl) -> Clock {
        Clock { control, left: ByPlayer::new(|_| control.seconds * 1000), motion: Motion::Stopped }
    }

    pub fn reset(&mut self) {
        *self = Clock::full(self.control);
    }

    pub fn read(&self, now: Moment) -> Clocks {
        let mut clocks = Clocks { control: self.control, left: self.left, running: None };
        if let Motion::Running { player, since } = self.motion {
            let left = u64::from(self.left[player]).saturating_sub(now.saturating_sub(since));
            (clocks.left[player], clocks.running) = (left as u32, Some(player));
        }
        clocks
    }

    /// Runs `player`'s clock from now on, or nobody's.
    pub fn run(&mut self, player: Option<Player>, now: Moment) {
        self.left = self.read(now).left;
        self.motion =
            player.map_or(Motion::Stopped, |player| Motion::Running { player, since: now });
    }

    /// As [`Clock::run`] after a move, which earns the increment if it ends a timed turn.
    pub fn press(&mut self, next: Option<Player>, now: Moment) {
        let mover = self.owner();
        self.run(next, now);
        if let (Some(mover), Some(next)) = (mover, next)
            && mover != next
        {
            self.left[mover] = self.left[mover].saturating_add(self.control.increment * 1000);
        }
    }

    /// Stands still until it is run again, or the grace is over.
    pub fn hold(&mut self, now: Moment) {
        if let Some(player) = self.owner() {
            self.run(None, now);
            self.motion = Motion::Held { player, until: now + GRACE };
        }
    }

    /// Whose turn is being timed.
    pub fn owner(&self) -> Option<Player> {
        match self.motion {
            Motion::Stopped => None,
            Motion::Running { player, .. } | Motion::Held { player, .. } => Some(player),
        }
    }

    /// For whom it is held.
    pub fn awaited(&self) -> Option<Player> {
        self.owner().filter(|_| matches!(self.motion, Motion::Held { .. }))
    }

    /// When the time or the grace runs out.
    pub fn alarm(&self) -> Option<Moment> {
        match self.motion {
            Motion::Stopped => None,
            Motion::Running { player, since } => Some(since + u64::from(self.left[player])),
            Motion::Held { until, .. } => Some(until),
        }
    }
}
