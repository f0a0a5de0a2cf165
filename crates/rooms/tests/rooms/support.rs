use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

use mancala_api::{Player, Start};
use mancala_rooms::{
    Feed, Hall, Key, Moment, News, Room, RoomId, Store, Visitor,
    message::{Act, OfferKind, Presence, Refusal, RefusalCode, RoomState, TimeControl, ToPage},
};

pub const HOST: Visitor = 0;
pub const GUEST: Visitor = 1;
pub const TAKEBACK: Act = Act::Offer { kind: OfferKind::Takeback };
pub const REMATCH: Act = Act::Offer { kind: OfferKind::Rematch };

/// A store that outlasts its hall.
#[derive(Clone, Default)]
pub struct Disk(pub Rc<RefCell<Platter>>);

#[derive(Default)]
pub struct Platter {
    pub is_full: bool,
    pub now: Moment,
    pub rooms: BTreeMap<RoomId, String>,
}

impl Store for Disk {
    fn timed(&mut self) -> Result<(Moment, Vec<(RoomId, Room)>), Refusal> {
        let Platter { now, rooms, .. } = &*self.0.borrow();
        let rooms = rooms
            .iter()
            .map(|(id, json)| (id.clone(), serde_json::from_str::<Room>(json).unwrap()));
        Ok((*now, rooms.filter(|(_, room)| room.alarm().is_some()).collect()))
    }

    fn load(&mut self, id: &RoomId) -> Result<Option<Room>, Refusal> {
        Ok(self.0.borrow().rooms.get(id).map(|json| serde_json::from_str(json).unwrap()))
    }

    fn check_space(&self) -> Result<(), Refusal> {
        Ok(())
    }

    fn save(&mut self, now: Moment, rooms: &[(&RoomId, &Room)]) -> Result<(), Refusal> {
        let mut platter = self.0.borrow_mut();
        if platter.is_full {
            return Err(RefusalCode::Storage.because("full"));
        }
        platter.now = now;
        platter.rooms.extend(
            rooms.iter().map(|&(id, room)| (id.clone(), serde_json::to_string(room).unwrap())),
        );
        Ok(())
    }
}

pub fn key(person: u64) -> Key {
    Key::of(&format!("{person:032x}")).unwrap()
}

pub fn mv(text: &str) -> Act {
    Act::Move { mv: text.into() }
}

pub fn sit() -> Act {
    Act::Sit { name: String::new() }
}

/// One room, in which each visitor has the key of their own number.
pub struct Scene {
    pub disk: Disk,
    pub hall: Hall<Disk>,
    pub id: RoomId,
    pub seen: BTreeMap<Visitor, (RoomState, Presence)>,
    pub closed: Vec<(Visitor, RefusalCode)>,
}

impl Scene {
    pub fn waiting(start: Start, clock: Option<TimeControl>) -> Scene {
        let disk = Disk::default();
        let mut hall = Hall::open(disk.clone()).unwrap();
        hall.create(
            HOST,
            key(HOST),
            Room::new(key(HOST), "Ada", Player::First, start, clock).unwrap(),
        );
        let Some((_, News::Made(Ok(id)))) = hall.commit().pop() else { panic!("no room") };
        let mut scene = Scene { disk, hall, id, seen: BTreeMap::new(), closed: Vec::new() };
        scene.enter(HOST);
        scene.enter(GUEST);
        scene
    }

    pub fn playing(clock: Option<TimeControl>, moves: &str) -> Scene {
        let mut scene = Scene::waiting(Start::default(), clock);
        scene.act(GUEST, sit()).unwrap();
        scene.play(moves);
        scene
    }

    pub fn enter(&mut self, visitor: Visitor) {
        self.hall.enter(visitor, self.id.clone(), Some(key(visitor)));
        self.commit();
    }

    /// Returns the verdicts.
    pub fn commit(&mut self) -> Vec<Result<(), RefusalCode>> {
        let mut verdicts = Vec::new();
        for (visitor, news) in self.hall.commit() {
            match news {
                News::Sight(sight) => match &Feed::new(Some(key(visitor))).show(sight)[..] {
                    [ToPage::Room { room, .. }, ToPage::Presence(presence)] => {
                        self.seen.insert(visitor, (*room.clone(), *presence));
                    }
                    messages => panic!("{messages:?}"),
                },
                News::Verdict(_, verdict) => verdicts.push(verdict.map_err(|refusal| refusal.code)),
                News::Closed(why) => self.closed.push((visitor, why.code)),
                News::Made(_) => {}
            }
        }
        verdicts
    }

    pub fn room(&self, visitor: Visitor) -> &RoomState {
        &self.seen[&visitor].0
    }

    pub fn act_after(&mut self, visitor: Visitor, after: u32, act: Act) -> Result<(), RefusalCode> {
        self.hall.act(visitor, after, &act);
        self.commit().remove(0)
    }

    pub fn act(&mut self, visitor: Visitor, act: Act) -> Result<(), RefusalCode> {
        self.act_after(visitor, self.room(visitor).version, act)
    }

    /// The host plays South, and the guest North.
    pub fn play(&mut self, moves: &str) {
        for pit in moves.chars() {
            self.act(if pit.is_uppercase() { HOST } else { GUEST }, mv(&pit.to_string())).unwrap();
        }
    }

    /// Lets time pass as a host does, with a commit whenever the hall wants one.
    pub fn wait(&mut self, mut time: u64) {
        while time > 0 {
            let step = self.hall.patience().min(time);
            self.hall.pass(step);
            self.commit();
            time -= step;
        }
    }

    pub fn crash(&mut self) {
        self.hall = Hall::open(self.disk.clone()).unwrap();
    }
}
