//! Online play. An input is a query that makes a room, and then a line for each thing that happens
//! there: seconds pass, or a visitor, named by the line's first byte, sends a socket message.

use std::collections::BTreeMap;

use mancala_rooms::{
    Feed, Hall, Key, Moment, News, Room, RoomId, Sight, Store, Visitor,
    message::{FromPage, Query, Refusal, ToPage},
};

use crate::taken;

/// Keeps rooms as the server does, in JSON.
#[derive(Default)]
struct Shelf(BTreeMap<RoomId, String>);

impl Store for Shelf {
    fn timed(&mut self) -> Result<(Moment, Vec<(RoomId, Room)>), Refusal> {
        Ok((0, Vec::new()))
    }

    fn load(&mut self, id: &RoomId) -> Result<Option<Room>, Refusal> {
        Ok(self.0.get(id).map(|json| serde_json::from_str(json).unwrap()))
    }

    fn check_space(&self) -> Result<(), Refusal> {
        Ok(())
    }

    fn save(&mut self, _: Moment, rooms: &[(&RoomId, &Room)]) -> Result<(), Refusal> {
        for &(id, room) in rooms {
            self.0.insert(id.clone(), serde_json::to_string(room).unwrap());
            assert_eq!(self.load(id)?.as_ref(), Some(room), "a room changes in being saved");
        }
        Ok(())
    }
}

struct Page {
    key: Option<Key>,
    feed: Feed,
    version: u32,
}

pub fn check(input: &[u8]) -> bool {
    let mut lines = input.split(|&byte| byte == b'\n');
    let mut hall = Hall::open(Shelf::default()).unwrap();
    let Some(room) = lines.next().and_then(|query| create(&mut hall, query)) else { return false };
    let mut pages = BTreeMap::<Visitor, Page>::new();
    let mut all_taken = true;
    for (&first, message) in lines.filter_map(<[u8]>::split_first) {
        let visitor = Visitor::from(first);
        let mut acted = None;
        match (serde_json::from_slice(message), pages.get(&visitor)) {
            _ if message.is_empty() => hall.pass(u64::from(first) * 1000),
            (Ok(FromPage::Hello { secret, .. }), _) => {
                let key = secret.and_then(|secret| sayable(Key::of(&secret)));
                hall.leave(visitor);
                hall.enter(visitor, room.clone(), key);
                pages.insert(visitor, Page { key, feed: Feed::new(key), version: 0 });
            }
            (Ok(FromPage::Act { after, act }), Some(page)) => {
                // Chance seldom finds the right version, so here it counts back from the latest.
                hall.act(visitor, page.version.wrapping_sub(after), &act);
                acted = Some(page.key);
            }
            _ => all_taken = false,
        }
        for (to, news) in hall.commit() {
            match news {
                News::Sight(sight) => show(pages.get_mut(&to).unwrap(), sight),
                News::Verdict(_, verdict) => {
                    let key = acted.take().expect("a verdict follows an act");
                    assert!(to == visitor && (key.is_some() || verdict.is_err()));
                    all_taken &= sayable(verdict).is_some();
                }
                _ => drop(pages.remove(&to)),
            }
        }
        assert!(acted.is_none(), "an act got no verdict");
    }
    all_taken
}

fn create(hall: &mut Hall<Shelf>, query: &[u8]) -> Option<RoomId> {
    let Query::Create { secret, name, plays, start, clock } = serde_json::from_slice(query).ok()?
    else {
        return None;
    };
    let key = sayable(Key::of(&secret))?;
    hall.create(0, key, sayable(Room::new(key, &name, plays, start, clock))?);
    let Some((_, News::Made(made))) = hall.commit().pop() else { panic!("no room was made") };
    made.ok()
}

fn show(page: &mut Page, sight: Sight) {
    for message in page.feed.show(sight) {
        if let ToPage::Room { room, view, .. } = message {
            assert!(room.version >= page.version, "the room went back");
            assert_eq!(room.game.replay().unwrap().result().is_some(), view.result.is_some());
            page.version = room.version;
        }
    }
}

fn sayable<T>(result: Result<T, Refusal>) -> Option<T> {
    taken(result.map_err(|refusal| refusal.message))
}
