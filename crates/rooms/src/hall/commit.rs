//! Saving, and then telling. An outage, whether a restart or a failed save, takes everything back
//! to the last save and holds the clocks.

use std::{collections::BTreeSet, mem};

use super::{Hall, News, Store, Visitor};
use crate::{RoomId, Sight, message::Refusal};

/// How often the time is saved while clocks run, in milliseconds: the most that a crash gives back.
const PULSE: u64 = 1000;

impl<S: Store> Hall<S> {
    /// How many milliseconds may pass before the next commit, if nothing else happens.
    pub fn patience(&self) -> u64 {
        if !self.stirred.is_empty() {
            return 0;
        }
        let alarm = self.alarms.first().map(|&(alarm, _)| alarm);
        let due = alarm.into_iter().chain(self.pulse()).min();
        due.map_or(u64::MAX, |due| due.saturating_sub(self.now))
    }

    /// When to save even though no room has changed.
    fn pulse(&self) -> Option<u64> {
        (!self.alarms.is_empty() || self.fault.is_some()).then_some(self.saved_at + PULSE)
    }

    /// Saves the changes since the last commit, and returns what to tell whom, in order.
    pub fn commit(&mut self) -> Vec<(Visitor, News)> {
        let has_changed = |id: &&RoomId| self.rooms[*id].has_changed();
        let changed: BTreeSet<_> = self.stirred.iter().filter(has_changed).cloned().collect();
        let mut released = BTreeSet::new();
        if !changed.is_empty() || self.pulse().is_some_and(|pulse| pulse <= self.now) {
            let rooms = changed.union(&self.held).map(|id| (id, &*self.rooms[id].latest));
            match self.store.save(self.now, &rooms.collect::<Vec<_>>()) {
                Ok(()) => {
                    (self.saved_at, self.fault) = (self.now, None);
                    released = mem::take(&mut self.held);
                }
                Err(fault) => self.undo(&changed, fault),
            }
        }
        let news = self.tell();
        // A room leaves memory once it is over, which it may have become in this very commit.
        released.retain(|id| self.rooms.contains_key(id));
        released.iter().for_each(|id| self.resume_clock(id));
        news
    }

    fn tell(&mut self) -> Vec<(Visitor, News)> {
        let mut news = Vec::new();
        for id in mem::take(&mut self.stirred) {
            let now = self.now;
            let entry = self.entry(&id);
            entry.shown = Some(entry.latest.clone());
            let sight = Sight { room: entry.latest.clone(), presence: entry.presence(), now };
            news.extend(entry.visitors.iter().map(|&(to, _)| (to, News::Sight(sight.clone()))));
            if entry.visitors.is_empty() && entry.latest.alarm().is_none() {
                self.rooms.remove(&id);
            }
        }
        news.append(&mut self.answers);
        news
    }

    fn undo(&mut self, changed: &BTreeSet<RoomId>, fault: Refusal) {
        // A refusal in a changed room may rest on a change that is being undone, so it goes too.
        for (visitor, answer) in &mut self.answers {
            let is_undone = self.whereabouts.get(visitor).is_none_or(|id| changed.contains(id));
            match answer {
                News::Verdict(_, verdict) if is_undone => *verdict = Err(fault.clone()),
                News::Made(made) if made.as_ref().is_ok_and(|id| changed.contains(id)) => {
                    *made = Err(fault.clone());
                }
                _ => {}
            }
        }
        for id in changed {
            if let Some(shown) = self.rooms[id].shown.clone() {
                self.change(id, shown);
            } else {
                for (visitor, _) in self.rooms[id].visitors.clone() {
                    self.dismiss(visitor, fault.clone());
                }
                self.rooms.remove(id);
                self.stirred.remove(id);
            }
        }
        self.now = self.saved_at;
        if self.fault.replace(fault).is_none() {
            self.hold_clocks();
        }
    }

    pub(super) fn hold_clocks(&mut self) {
        let timed = self.rooms.iter().filter(|(_, entry)| entry.latest.alarm().is_some());
        self.held = timed.map(|(id, _)| id.clone()).collect();
        for id in self.held.clone() {
            self.change(&id, self.rooms[&id].latest.held(self.now));
            // No player gains or loses by it, so it can be shown before it is saved.
            let entry = self.entry(&id);
            entry.shown = Some(entry.latest.clone());
        }
    }
}
