use std::sync::Arc;

use super::Visitor;
use crate::{Key, Room, message::Presence};

/// A room in memory, with its visitors.
pub struct Entry {
    /// What visitors may be shown. A room that has yet to be saved has none.
    pub shown: Option<Arc<Room>>,
    /// With the changes since the last commit.
    pub latest: Arc<Room>,
    /// The earliest first.
    pub visitors: Vec<(Visitor, Option<Key>)>,
}

impl Entry {
    pub fn saved(room: Room) -> Entry {
        let room = Arc::new(room);
        Entry { shown: Some(room.clone()), latest: room, visitors: Vec::new() }
    }

    pub fn has_changed(&self) -> bool {
        self.shown.as_ref().is_none_or(|shown| !Arc::ptr_eq(shown, &self.latest))
    }

    pub fn presence(&self) -> Presence {
        let mut presence = Presence::default();
        for &(_, key) in &self.visitors {
            match self.latest.player(key) {
                Some(player) => presence.players[player] = true,
                None => presence.spectators += 1,
            }
        }
        presence
    }
}
