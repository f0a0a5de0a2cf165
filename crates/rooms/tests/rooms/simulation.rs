//! Pages play over a network that drops, repeats and reorders, against a server that crashes and
//! whose disk fills. A failure names its seed, and `SEED=N` replays that one alone.

use std::{collections::BTreeMap, env};

use mancala_api::{Rules, Start, TurnView, View};
use mancala_rooms::{
    Feed, News, Store, Visitor,
    message::{Act, RefusalCode, RoomState, Stage, TimeControl, ToPage},
};
use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use crate::support::*;

const SEEDS: u64 = 60;
const STEPS: usize = 1500;
/// Whose each page is: the host has two tabs, and two others race for the free seat.
const PEOPLE: [u64; 4] = [HOST, HOST, GUEST, 2];

/// An act as it travels. Its copies are equal.
#[derive(Clone, Debug, PartialEq)]
struct Sent {
    page: usize,
    after: u32,
    act: Act,
}

#[derive(Default)]
struct Page {
    /// The connection, with the turns that its messages add up to.
    line: Option<(Visitor, Feed, Vec<TurnView>)>,
    /// The newest that has reached it.
    seen: Option<(RoomState, View)>,
}

#[derive(Debug, Default)]
struct Tally {
    moves: usize,
    takebacks: usize,
    rematches: usize,
    repeats: usize,
    unsaved: usize,
    timeouts: usize,
}

struct World<'a> {
    random: ChaCha8Rng,
    scene: Scene,
    pages: [Page; 4],
    visitors: Visitor,
    uplink: Vec<Sent>,
    downlink: Vec<(usize, RoomState, View)>,
    /// The acts that await a verdict, and those that took effect.
    judged: Vec<Sent>,
    done: Vec<Sent>,
    /// The game that the acknowledged acts alone make: each move, with who made it.
    ledger: Vec<(u64, String)>,
    asker: Option<u64>,
    /// Every version that anybody was shown.
    shown: BTreeMap<u32, (u32, Stage, Vec<String>)>,
    tally: &'a mut Tally,
}

#[test]
fn every_act_counts_once_and_every_page_catches_up() {
    let chosen = env::var("SEED").ok().map(|seed| seed.parse::<u64>().unwrap());
    let mut tally = Tally::default();
    for seed in chosen.map_or(0..SEEDS, |seed| seed..seed + 1) {
        println!("seed {seed}");
        let mut world = World::new(seed, &mut tally);
        (0..STEPS).for_each(|_| world.step());
        world.settle();
    }
    println!("{tally:?}");
    let Tally { moves, takebacks, rematches, repeats, unsaved, timeouts } = tally;
    let rarest = [moves, takebacks, rematches, repeats, unsaved, timeouts].into_iter().min();
    assert!(chosen.is_some() || rarest >= Some(10), "something was hardly tried");
}

impl World<'_> {
    fn new(seed: u64, tally: &mut Tally) -> World<'_> {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let rules = mancala_rules::Rules::ALL.choose(&mut random).copied().map(Rules);
        let (pits, stones) = (Some(random.random_range(2..5)), Some(random.random_range(1..4)));
        let start = Start { rules, pits, stones, pie: Some(random.random()), ..Start::default() };
        let clock = random.random_bool(0.5).then_some(TimeControl { seconds: 2, increment: 1 });
        let mut scene = Scene::waiting(start, clock);
        scene.crash();
        World {
            random,
            scene,
            pages: Default::default(),
            visitors: 0,
            uplink: Vec::new(),
            downlink: Vec::new(),
            judged: Vec::new(),
            done: Vec::new(),
            ledger: Vec::new(),
            asker: None,
            shown: BTreeMap::new(),
            tally,
        }
    }

    fn step(&mut self) {
        let page = self.random.random_range(0..PEOPLE.len());
        match self.random.random_range(0..200) {
            0..70 => self.decide(page),
            70..110 => (0..=self.uplink.len() / 2).for_each(|_| self.carry_up()),
            110..145 => (0..=self.downlink.len() / 2).for_each(|_| self.carry_down()),
            145..185 => self.commit(),
            185..194 => self.scene.hall.pass(self.random.random_range(0..600)),
            194..197 => self.reconnect(page),
            197..199 => self.scene.disk.0.borrow_mut().is_full = self.random.random_bool(0.1),
            _ => {
                self.scene.crash();
                self.judged.clear();
                (0..PEOPLE.len()).for_each(|page| self.reconnect(page));
            }
        }
    }

    fn decide(&mut self, page: usize) {
        let Some((room, view)) = &self.pages[page].seen else { return };
        let act = match (room.you, self.random.random_range(0..40)) {
            (None, 0..10) => sit(),
            (_, 0) if view.turns.len() > 3 => Act::Resign,
            (_, 1..4) if room.offer.is_some() => Act::Decline,
            (_, 4..20) if room.offer.is_some() => Act::Accept,
            (_, 20..24) if room.may_offer.is_some() => TAKEBACK,
            (you, 2..) if view.to_move.is_some_and(|mover| Some(mover) != you) => return,
            _ => view.legal.choose(&mut self.random).map_or(REMATCH, |legal| mv(&legal.mv)),
        };
        self.uplink.push(Sent { page, after: room.version, act });
    }

    /// Delivers an act, which now and then is an echo of one that took effect long ago.
    fn carry_up(&mut self) {
        let echo =
            self.done.choose(&mut self.random).filter(|_| self.random.random_bool(0.1)).cloned();
        let Some(sent) = echo.or_else(|| mishandle(&mut self.uplink, &mut self.random)) else {
            return;
        };
        if let Some((visitor, ..)) = self.pages[sent.page].line {
            self.scene.hall.act(visitor, sent.after, &sent.act);
            self.judged.push(sent);
        }
    }

    fn carry_down(&mut self) {
        if let Some((page, room, view)) = mishandle(&mut self.downlink, &mut self.random) {
            let seen = &mut self.pages[page].seen;
            if seen.as_ref().is_none_or(|(old, _)| old.version <= room.version) {
                *seen = Some((room, view));
            }
        }
    }

    fn reconnect(&mut self, page: usize) {
        self.visitors += 1;
        let key = Some(key(PEOPLE[page]));
        if let Some((old, ..)) =
            self.pages[page].line.replace((self.visitors, Feed::new(key), Vec::new()))
        {
            self.scene.hall.leave(old);
        }
        self.scene.hall.enter(self.visitors, self.scene.id.clone(), key);
    }

    fn commit(&mut self) {
        for (visitor, news) in self.scene.hall.commit() {
            match news {
                News::Sight(sight) => {
                    let is_there =
                        |page: &Page| page.line.as_ref().is_some_and(|line| line.0 == visitor);
                    let page = self.pages.iter().position(is_there).unwrap();
                    let messages = self.pages[page].line.as_mut().unwrap().1.show(sight);
                    messages.into_iter().for_each(|message| self.send(page, message));
                }
                News::Verdict(after, verdict) => {
                    let sent = self.judged.remove(0);
                    assert_eq!(after, sent.after);
                    let is_repeat = self.done.contains(&sent);
                    self.tally.repeats += usize::from(is_repeat);
                    match verdict.map_err(|refusal| refusal.code) {
                        Ok(()) if is_repeat => panic!("{sent:?} took effect twice"),
                        Ok(()) => self.record(sent),
                        Err(RefusalCode::Storage) => self.tally.unsaved += 1,
                        Err(code) => assert!(!is_repeat || code == RefusalCode::Stale, "{sent:?}"),
                    }
                }
                news => panic!("{news:?}"),
            }
        }
        let moves = Vec::from_iter(self.ledger.iter().map(|(_, mv)| mv.clone()));
        assert_eq!(self.stored(0).game.moves, moves, "the disk has just what was acknowledged");
    }

    fn send(&mut self, page: usize, message: ToPage) {
        let ToPage::Room { room, mut view, kept } = message else { return };
        assert_eq!(room.version, self.stored(page).version, "nothing is shown before it is saved");
        let facts = (room.round, room.stage, room.game.moves.clone());
        let first_shown = self.shown.insert(room.version, facts.clone());
        self.tally.timeouts += usize::from(first_shown.is_none() && room.stage == Stage::TimedOut);
        assert!(first_shown.is_none_or(|first| first == facts), "a version has one meaning");

        let turns = &mut self.pages[page].line.as_mut().unwrap().2;
        turns.splice(kept.., view.turns);
        view.turns = turns.clone();
        assert_eq!(*view, View::without_turns(&room.game.replay().unwrap(), 0));
        self.downlink.push((page, *room, *view));
    }

    /// Follows the acknowledged acts, with no knowledge of the rules or of versions.
    fn record(&mut self, sent: Sent) {
        let person = PEOPLE[sent.page];
        let offer = self.done.iter().rfind(|earlier| matches!(earlier.act, Act::Offer { .. }));
        let asker = self.asker.take();
        match (&sent.act, asker.zip(offer.map(|offer| &offer.act))) {
            (Act::Move { mv }, _) => {
                self.ledger.push((person, mv.clone()));
                self.tally.moves += 1;
            }
            (Act::Accept, Some((asker, &TAKEBACK))) if asker != person => {
                self.ledger.truncate(self.ledger.iter().rposition(|(by, _)| *by == asker).unwrap());
                self.tally.takebacks += 1;
            }
            (Act::Accept | &REMATCH, Some((asker, &REMATCH))) if asker != person => {
                self.ledger.clear();
                self.tally.rematches += 1;
            }
            (Act::Accept, _) => panic!("{sent:?} accepted what the opponent never asked"),
            (Act::Offer { .. }, _) => self.asker = Some(person),
            _ => {}
        }
        self.done.push(sent);
    }

    fn stored(&mut self, page: usize) -> RoomState {
        self.scene.disk.load(&self.scene.id).unwrap().unwrap().state(Some(key(PEOPLE[page])), 0)
    }

    /// Once the trouble is over, reconnecting is all that a page needs to do.
    fn settle(&mut self) {
        self.scene.disk.0.borrow_mut().is_full = false;
        (0..PEOPLE.len()).for_each(|page| self.reconnect(page));
        self.downlink.clear();
        self.commit();
        assert_eq!(self.downlink.len(), PEOPLE.len());
        for (page, room, _) in self.downlink.clone() {
            assert_eq!(
                RoomState { clocks: None, ..room },
                RoomState { clocks: None, ..self.stored(page) }
            );
        }
    }
}

/// Takes any message of those under way: one in five is lost, and one in four comes again.
fn mishandle<T: Clone>(messages: &mut Vec<T>, random: &mut ChaCha8Rng) -> Option<T> {
    let index = (!messages.is_empty()).then(|| random.random_range(0..messages.len()))?;
    let message = if random.random_bool(0.25) {
        messages[index].clone()
    } else {
        messages.swap_remove(index)
    };
    random.random_bool(0.8).then_some(message)
}
