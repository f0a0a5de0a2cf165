//! How much to spend on tables. Nobody knows beforehand how hard a position is, so they start small
//! and grow in step with the work done, which keeps their cost a fixed share of it.

use mancala_engine::Endgames;
use mancala_rules::Position;

/// The endgame table that any search gets.
const FIRST_STONES: usize = 12;
const MOST_STONES: usize = 29;
/// Larger tables are stored only if they were asked for.
pub const MOST_STORED_STONES: usize = 24;
/// The bytes of endgame table that each node searched pays for.
const TABLE_PER_NODE: u64 = 6;
/// How many times cheaper it is to load a layer than to build it.
pub const LOADING_GAIN: u64 = 4;
/// How many times dearer it is to build a layer where every avalanche has to be played out.
const AVALANCHE_COST: u64 = 8;
/// A layer that will probably be wanted anyway is taken this many times sooner.
const HEAD_START: u64 = 8;

pub const FIRST_CACHE: u64 = 8 << 20;
const MOST_CACHE: u64 = 4 << 30;
const CACHE_PER_NODE: u64 = 4;
const CACHE_FACTOR: u64 = 4;

const MOST_MEMORY: u64 = 15_000_000_000;

/// The memory that the program takes by its own choice, out of so much.
pub fn memory_share(available: u64) -> u64 {
    (available / 4 * 3).min(MOST_MEMORY)
}

/// What a position says about the layers that it will want.
#[derive(Clone, Copy, Debug)]
pub struct Demand {
    /// The table that a solve with as many stones usually comes to.
    usual_stones: usize,
    building_cost: u64,
}

impl Demand {
    pub fn of(position: &Position) -> Demand {
        if position.rules().relays() {
            Demand { usual_stones: 0, building_cost: AVALANCHE_COST }
        } else {
            Demand { usual_stones: usize::from(position.in_play()) / 3, building_cost: 1 }
        }
    }
}

/// One way to grow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Step {
    /// One more stone in the endgame table.
    Layer,
    /// A cache of this many bytes.
    Cache(u64),
}

/// What there is, and what is allowed.
#[derive(Clone, Copy, Debug)]
pub struct Holdings {
    /// The stones that the endgame table covers.
    pub stones: usize,
    /// The stones that its files cover.
    pub stored: usize,
    /// The most that it may be grown to.
    pub useful: usize,
    pub demand: Demand,
    pub cache: u64,
    pub cache_may_grow: bool,
    pub memory: u64,
}

impl Holdings {
    /// The next step that fits, after the number of nodes at which it is due.
    pub fn next(self) -> Option<(u64, Step)> {
        self.next_layer().into_iter().chain(self.next_cache()).min()
    }

    fn next_layer(self) -> Option<(u64, Step)> {
        let stones = Some(self.stones + 1).filter(|&n| n <= self.useful.min(MOST_STONES))?;
        let (bytes, stored) = (Endgames::bytes(stones), Endgames::bytes(stones.min(self.stored)));
        let cost = stored / LOADING_GAIN + (bytes - stored) * self.demand.building_cost;
        let due = match cost / TABLE_PER_NODE {
            _ if stones <= FIRST_STONES => 0,
            due if stones <= self.demand.usual_stones => due / HEAD_START,
            due => due,
        };
        (bytes + self.cache <= self.memory).then_some((due, Step::Layer))
    }

    fn next_cache(self) -> Option<(u64, Step)> {
        let bytes = self.cache.saturating_mul(CACHE_FACTOR).min(MOST_CACHE);
        // The old cache lives until its contents have moved.
        let fits = Endgames::bytes(self.stones) + self.cache + bytes <= self.memory;
        (self.cache_may_grow && bytes > self.cache && fits)
            .then_some((bytes / CACHE_PER_NODE, Step::Cache(bytes)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn grown(nodes: u64, stored: usize, memory: u64) -> Holdings {
        let mut held = Holdings {
            stones: 0,
            stored,
            useful: 72,
            demand: Demand { usual_stones: 0, building_cost: 1 },
            cache: FIRST_CACHE,
            cache_may_grow: true,
            memory,
        };
        while let Some((_, step)) = held.next().filter(|&(due, _)| due <= nodes) {
            match step {
                Step::Layer => held.stones += 1,
                Step::Cache(bytes) => held.cache = bytes,
            }
        }
        held
    }

    #[test]
    fn tables_start_small_and_stop_at_their_limits() {
        let [first, last] = [0, u64::MAX].map(|nodes| grown(nodes, 0, u64::MAX));
        assert_eq!((first.stones, first.cache), (FIRST_STONES, FIRST_CACHE));
        assert_eq!((last.stones, last.cache), (MOST_STONES, MOST_CACHE));
    }

    #[test]
    fn tables_stay_within_the_memory() {
        for memory in (24..36).map(|bits| 1 << bits) {
            let held = grown(u64::MAX, 0, memory);
            assert!((memory / 3..=memory).contains(&(Endgames::bytes(held.stones) + held.cache)));
        }
    }

    #[test]
    fn stored_layers_are_taken_up_sooner() {
        assert!(grown(1 << 20, 24, u64::MAX).stones > grown(1 << 20, 0, u64::MAX).stones);
    }
}
