use std::sync::Arc;

use mancala_api::View;

use crate::{
    Key, Moment, Room,
    message::{Presence, ToPage},
};

/// A room at one moment. A later sight makes an earlier one needless.
#[derive(Clone, Debug)]
pub struct Sight {
    pub(crate) room: Arc<Room>,
    pub(crate) presence: Presence,
    pub(crate) now: Moment,
}

/// Turns sights into one visitor's messages, leaving out what they have been sent already.
/// This is the costly part of a move, so it is kept apart from the hall, to run beside it.
pub struct Feed {
    key: Option<Key>,
    sent: Option<Sight>,
}

impl Feed {
    /// For a new connection by the holder of `key`.
    pub fn new(key: Option<Key>) -> Feed {
        Feed { key, sent: None }
    }

    /// The messages that bring the page up to `sight`.
    pub fn show(&mut self, sight: Sight) -> Vec<ToPage> {
        let sent = self.sent.replace(sight.clone());
        let Sight { room, presence, now } = sight;
        let mut messages = Vec::new();
        if sent.as_ref().is_none_or(|sent| !Arc::ptr_eq(&sent.room, &room)) {
            let old = sent.iter().flat_map(|sent| sent.room.game().turns());
            let kept = old.zip(room.game().turns()).take_while(|(old, new)| old == new).count();
            let view = View::without_turns(room.game(), kept).into();
            messages.push(ToPage::Room { room: room.state(self.key, now).into(), view, kept });
        }
        if sent.is_none_or(|sent| sent.presence != presence) {
            messages.push(ToPage::Presence(presence));
        }
        messages
    }
}
