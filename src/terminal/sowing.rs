//! The stones as they are seen, and their movement. It follows a move's trace, and knows no rules.

use std::{
    collections::VecDeque,
    time::{Duration, Instant},
};

use mancala_rules::{Game, Hole, MAX_PITS, Move, Pit, Position, Side, Step};

/// A longer move is shown faster.
const LONGEST: Duration = Duration::from_secs(6);

/// A stone, by a number that it keeps for the whole game, and with that its colour.
pub type Stone = u16;

/// Where every stone is.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stones {
    /// Each side's pits, then its store.
    piles: [[Vec<Stone>; MAX_PITS + 1]; 2],
    pub hand: Vec<Stone>,
}

/// The hand goes to a hole, which takes `time`, and then does something there.
#[derive(Clone, Copy)]
struct Beat {
    hole: Hole,
    deed: Deed,
    time: Duration,
}

#[derive(Clone, Copy)]
enum Deed {
    TakeAll,
    DropOne,
    DropAll,
}

/// A move that is being shown.
pub struct Sowing {
    pub pit: Pit,
    /// Where the hand last was.
    pub from: Hole,
    beats: VecDeque<Beat>,
    /// When the hand left there.
    since: Instant,
    /// How far it is on its way, from 0 to 1.
    pub progress: f32,
}

fn place(hole: Hole) -> (usize, usize) {
    match hole {
        Hole::Pit(pit) => (pit.side() as usize, pit.index()),
        Hole::Store(side) => (side as usize, MAX_PITS),
    }
}

/// Every pit and store of a board with `width` pits in a row.
pub fn holes(width: usize) -> impl Iterator<Item = Hole> {
    Side::BOTH.into_iter().flat_map(move |side| row(side, width).chain([Hole::Store(side)]))
}

fn row(side: Side, width: usize) -> impl Iterator<Item = Hole> {
    (0..width).map(move |index| Hole::Pit(Pit::new(side, index)))
}

/// The steps of a sowing; none if it is not legal.
pub fn trace(position: &Position, pit: Pit) -> Vec<Step> {
    let mut steps = Vec::new();
    let _ = position.play_traced(pit, |step| steps.push(step));
    steps
}

impl Stones {
    /// The stones after a game's moves.
    pub fn of(game: &Game) -> Stones {
        let (start, mut stones, mut numbers) = (game.initial(), Stones::default(), 0..);
        for hole in holes(start.width()) {
            let count = match hole {
                Hole::Pit(pit) => start.stones(pit),
                Hole::Store(side) => start.store(side),
            };
            let (side, index) = place(hole);
            stones.piles[side][index].extend(numbers.by_ref().take(count.into()));
        }
        for (position, mv) in game.turns().into_iter().flat_map(|turn| turn.moves) {
            if let Move::Sow(pit) = mv {
                beats(&position, pit).into_iter().for_each(|beat| stones.undergo(beat));
            }
        }
        stones
    }

    pub fn pile(&self, hole: Hole) -> &[Stone] {
        let (side, index) = place(hole);
        &self.piles[side][index]
    }

    fn undergo(&mut self, beat: Beat) {
        let (side, index) = place(beat.hole);
        let pile = &mut self.piles[side][index];
        match beat.deed {
            Deed::TakeAll => self.hand.append(pile),
            Deed::DropOne => pile.extend(self.hand.pop()),
            Deed::DropAll => pile.append(&mut self.hand),
        }
    }
}

fn beats(position: &Position, pit: Pit) -> VecDeque<Beat> {
    let beat = |hole, deed, millis| Beat { hole, deed, time: Duration::from_millis(millis) };
    let mut beats = VecDeque::new();
    for step in trace(position, pit) {
        match step {
            Step::Lift { pit, .. } => beats.push_back(beat(Hole::Pit(pit), Deed::TakeAll, 250)),
            Step::Drop(hole) => beats.push_back(beat(hole, Deed::DropOne, 200)),
            Step::Capture { pit, across, .. } => beats.extend([
                beat(Hole::Pit(pit), Deed::TakeAll, 400),
                beat(Hole::Pit(across), Deed::TakeAll, 350),
                beat(Hole::Store(pit.side()), Deed::DropAll, 500),
            ]),
            Step::Sweep { side, .. } => {
                beats.extend(row(side, position.width()).map(|pit| beat(pit, Deed::TakeAll, 170)));
                beats.push_back(beat(Hole::Store(side), Deed::DropAll, 300));
            }
            Step::ExtraTurn => {}
        }
    }
    // The empty hand lingers, so that one move can be told from the next.
    beats.extend(beats.back().map(|last| beat(last.hole, Deed::DropAll, 350)));
    beats
}

impl Sowing {
    pub fn begin(position: &Position, pit: Pit, now: Instant) -> Sowing {
        let mut beats = beats(position, pit);
        let haste = LONGEST.div_duration_f32(beats.iter().map(|beat| beat.time).sum()).min(1.0);
        beats.iter_mut().for_each(|beat| beat.time = beat.time.mul_f32(haste));
        Sowing { pit, from: Hole::Pit(pit), beats, since: now, progress: 0.0 }
    }

    /// Where the hand is going.
    pub fn to(&self) -> Hole {
        self.beats.front().map_or(self.from, |beat| beat.hole)
    }

    /// Moves the stones on to `now`, and says whether the move is over.
    pub fn advance(&mut self, stones: &mut Stones, now: Instant) -> bool {
        while let Some(&beat) = self.beats.front() {
            if now < self.since + beat.time {
                self.progress = (now - self.since).div_duration_f32(beat.time);
                return false;
            }
            stones.undergo(beat);
            (self.from, self.since) = (beat.hole, self.since + beat.time);
            self.beats.pop_front();
        }
        true
    }

    pub fn finish(self, stones: &mut Stones) {
        self.beats.into_iter().for_each(|beat| stones.undergo(beat));
    }
}
