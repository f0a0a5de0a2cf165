//! Every room that has a visitor or a running clock.

mod commit;
mod entry;

use std::{
    collections::{BTreeMap, BTreeSet},
    mem,
    sync::Arc,
};

use entry::Entry;

use crate::{
    Key, Moment, Room, RoomId, Sight,
    message::{Act, Refusal, RefusalCode},
};

/// The most that may watch one room.
pub const MAX_SPECTATORS: usize = 200;
/// The most connections to one seat. A further one replaces the oldest, which is likely dead.
pub const MAX_TABS: usize = 16;

/// A connection, as the host numbers them.
pub type Visitor = u64;

/// Where rooms are kept.
pub trait Store {
    /// The moment of the last save, and every room that had an [alarm](Room::alarm) then.
    fn timed(&mut self) -> Result<(Moment, Vec<(RoomId, Room)>), Refusal>;
    /// A room as it was last saved.
    fn load(&mut self, id: &RoomId) -> Result<Option<Room>, Refusal>;
    /// Refuses if it holds as many rooms as it may.
    fn check_space(&self) -> Result<(), Refusal>;
    /// Saves the moment and all the rooms, so that they outlast a power cut, or nothing.
    fn save(&mut self, now: Moment, rooms: &[(&RoomId, &Room)]) -> Result<(), Refusal>;
}

/// What a visitor is to be told.
#[derive(Clone, Debug)]
pub enum News {
    /// Their room, or who is in it, has changed.
    Sight(Sight),
    /// What came of their act that followed this version.
    Verdict(u32, Result<(), Refusal>),
    /// What came of their request for a room.
    Made(Result<RoomId, Refusal>),
    /// They are not in a room, or no longer.
    Closed(Refusal),
}

/// The referee. Changes gather until [`Hall::commit`] saves them together, and only then does
/// anybody hear of them.
pub struct Hall<S> {
    store: S,
    now: Moment,
    saved_at: Moment,
    /// Why the last save failed. Time stands still until one succeeds.
    fault: Option<Refusal>,
    rooms: BTreeMap<RoomId, Entry>,
    whereabouts: BTreeMap<Visitor, RoomId>,
    alarms: BTreeSet<(Moment, RoomId)>,
    /// The rooms in which something has happened since the last commit.
    stirred: BTreeSet<RoomId>,
    /// The rooms whose clocks were held after an outage, which the store has yet to learn.
    held: BTreeSet<RoomId>,
    answers: Vec<(Visitor, News)>,
}

impl<S: Store> Hall<S> {
    /// Takes up the store's games at the moment of its last save.
    pub fn open(mut store: S) -> Result<Hall<S>, Refusal> {
        let (now, timed) = store.timed()?;
        let mut hall = Hall {
            store,
            now,
            saved_at: now,
            fault: None,
            rooms: timed.into_iter().map(|(id, room)| (id, Entry::saved(room))).collect(),
            whereabouts: BTreeMap::new(),
            alarms: BTreeSet::new(),
            stirred: BTreeSet::new(),
            held: BTreeSet::new(),
            answers: Vec::new(),
        };
        hall.hold_clocks();
        Ok(hall)
    }

    /// The store, for its upkeep.
    pub fn store(&mut self) -> &mut S {
        &mut self.store
    }

    /// Why games cannot be saved just now.
    pub fn fault(&self) -> Option<&Refusal> {
        self.fault.as_ref()
    }

    /// Lets so many milliseconds pass.
    pub fn pass(&mut self, time: u64) {
        let end = self.now + time;
        while let Some((alarm, id)) = self.alarms.first().filter(|(at, _)| *at <= end).cloned() {
            self.change(&id, self.rooms[&id].latest.ring(alarm));
        }
        self.now = end;
    }

    /// Adds a room that was made with `key`, unless it is there already.
    pub fn create(&mut self, visitor: Visitor, key: Key, room: Room) {
        let id = key.room();
        let made = self.fetch(&id).and_then(|found| {
            if !found {
                self.store.check_space()?;
                let entry = Entry { shown: None, latest: room.into(), visitors: Vec::new() };
                self.rooms.insert(id.clone(), entry);
                self.stirred.insert(id.clone());
            }
            Ok(id)
        });
        self.answers.push((visitor, News::Made(made)));
    }

    /// Lets a visitor into a room: to their seat if `key` opens one, and otherwise to watch.
    pub fn enter(&mut self, visitor: Visitor, id: RoomId, key: Option<Key>) {
        if let Err(refusal) = self.admit(visitor, id, key) {
            self.answers.push((visitor, News::Closed(refusal)));
        }
    }

    fn admit(&mut self, visitor: Visitor, id: RoomId, key: Option<Key>) -> Result<(), Refusal> {
        if !self.fetch(&id)? {
            return Err(
                RefusalCode::NoRoom.because("there is no such game, or it is no longer kept")
            );
        }
        let Entry { latest, visitors, .. } = &self.rooms[&id];
        let seat = latest.player(key);
        let alike: Vec<_> =
            visitors.iter().filter(|(_, key)| latest.player(*key) == seat).collect();
        if seat.is_none() && alike.len() >= MAX_SPECTATORS {
            let rule = format!("a game has at most {MAX_SPECTATORS} spectators");
            return Err(RefusalCode::Busy.because(rule));
        }
        if seat.is_some() && alike.len() >= MAX_TABS {
            let oldest = alike[0].0;
            self.dismiss(oldest, RefusalCode::Busy.because("this game is open in too many tabs"));
        }
        self.entry(&id).visitors.push((visitor, key));
        self.whereabouts.insert(visitor, id.clone());
        self.resume_clock(&id);
        Ok(())
    }

    /// Notes that a visitor's connection has ended.
    pub fn leave(&mut self, visitor: Visitor) {
        if let Some(id) = self.whereabouts.remove(&visitor) {
            self.entry(&id).visitors.retain(|&(other, _)| other != visitor);
            self.stirred.insert(id);
        }
    }

    /// Judges the act of a visitor who had seen version `after` of their room.
    pub fn act(&mut self, visitor: Visitor, after: u32, act: &Act) {
        let Some(id) = self.whereabouts.get(&visitor).cloned() else { return };
        let Entry { latest, visitors, .. } = &self.rooms[&id];
        let key = visitors.iter().find(|(other, _)| *other == visitor).and_then(|(_, key)| *key);
        let verdict = latest.act(key, after, act, self.now).map(|room| self.change(&id, room));
        self.answers.push((visitor, News::Verdict(after, verdict)));
    }

    fn dismiss(&mut self, visitor: Visitor, why: Refusal) {
        self.leave(visitor);
        self.answers.push((visitor, News::Closed(why)));
    }

    /// Brings a room into memory until the next commit at least, and says whether there is one.
    fn fetch(&mut self, id: &RoomId) -> Result<bool, Refusal> {
        if !self.rooms.contains_key(id) {
            let Some(room) = self.store.load(id)? else { return Ok(false) };
            self.rooms.insert(id.clone(), Entry::saved(room));
        }
        self.stirred.insert(id.clone());
        Ok(true)
    }

    fn change(&mut self, id: &RoomId, room: impl Into<Arc<Room>>) {
        let room = room.into();
        let alarm = room.alarm();
        if let Some(old) = mem::replace(&mut self.entry(id).latest, room).alarm() {
            self.alarms.remove(&(old, id.clone()));
        }
        self.alarms.extend(alarm.map(|alarm| (alarm, id.clone())));
        self.stirred.insert(id.clone());
    }

    /// Runs a held clock again if its player is there, and could move.
    fn resume_clock(&mut self, id: &RoomId) {
        let entry = &self.rooms[id];
        let is_back = entry.latest.awaited().is_some_and(|player| entry.presence().players[player]);
        if is_back && self.fault.is_none() {
            self.change(id, entry.latest.resumed(self.now));
        }
    }

    fn entry(&mut self, id: &RoomId) -> &mut Entry {
        self.rooms.get_mut(id).expect("a room in use stays in memory")
    }
}
