//! When a room's clock runs, and what happens when it runs out.

use mancala_api::Player;

use super::Room;
use crate::{Moment, message::Stage};

impl Room {
    /// When the room will change by itself, which it does only while a turn is timed.
    pub fn alarm(&self) -> Option<Moment> {
        self.clock?.alarm()
    }

    /// The room at its alarm: the grace is over, or the game is lost.
    pub(crate) fn ring(&self, now: Moment) -> Room {
        if self.awaited().is_some() {
            return self.resumed(now);
        }
        let mut next = Room { version: self.version + 1, ..self.clone() };
        next.forfeit(self.to_move().expect("a clock runs for a player"), Stage::TimedOut, now);
        next
    }

    /// The room with its clock waiting for the player to come back.
    pub(crate) fn held(&self, now: Moment) -> Room {
        let mut next = self.clone();
        if let Some(clock) = &mut next.clock {
            clock.hold(now);
        }
        next
    }

    /// For whom the clock is held.
    pub(crate) fn awaited(&self) -> Option<Player> {
        self.clock?.awaited()
    }

    pub(crate) fn resumed(&self, now: Moment) -> Room {
        let mut next = self.clone();
        next.run_clock(now);
        next
    }

    pub(super) fn run_clock(&mut self, now: Moment) {
        let timed = self.timed();
        if let Some(clock) = &mut self.clock {
            clock.run(timed, now);
        }
    }

    pub(super) fn press_clock(&mut self, now: Moment) {
        let timed = self.timed();
        if let Some(clock) = &mut self.clock {
            clock.press(timed, now);
        }
    }

    /// The player to move, unless it is their first turn: they may not have come back to the page.
    fn timed(&self) -> Option<Player> {
        let player = self.clock.and(self.to_move())?;
        let turns = self.game.turns();
        let (_, earlier) = turns.split_last()?;
        earlier.iter().any(|turn| turn.player == player.into()).then_some(player)
    }
}
