//! The engine, and the growing of its tables.

use std::time::{Duration, Instant};

use mancala_engine::{Config, Endgames, Engine};
use mancala_rules::{Layout, Position, Rules};
use rayon::ThreadPoolBuilder;

use crate::{
    Chore, Error, Settings, Size, available_memory, check_memory,
    home::{Home, WriteError},
    policy::{self, Demand, Holdings, Step},
    watch::Watch,
};

/// A step is of use only with time left to search, so it is taken only if this many of it fit in the time left.
const TIME_MARGIN: u32 = 3;
/// Smaller layers are over too soon to tell the speed of building.
const TIMED_LAYER: u64 = 100_000;
/// Cautious guesses at the seconds a byte, for a cache and for a layer until one has been timed.
const CACHE_PACE: f64 = 4e-9;
const FIRST_PACE: f64 = 50e-9;

pub struct Tables {
    pub engine: Engine,
    pub home: Option<Home>,
    /// Layers that were built and are still to be stored.
    pub unstored: Vec<(Rules, usize)>,
    settings: Settings,
    memory: u64,
    /// The seconds that a byte of the last layer took to build.
    pace: f64,
}

impl Tables {
    /// Refuses sizes that were asked for and will not fit.
    pub fn new(settings: Settings) -> Result<Tables, Error> {
        let stones = settings.endgames.unwrap_or(0);
        let cache = settings.cache.unwrap_or(policy::FIRST_CACHE);
        if stones > Endgames::MAX_STONES {
            return Err(Error::TooManyStones(stones));
        }
        if settings.endgames.is_some() || settings.cache.is_some() {
            let no_room = |cause| Error::NoRoom { cache: Size(cache), stones, cause };
            check_memory(Endgames::bytes(stones).saturating_add(cache)).map_err(no_room)?;
        }
        let settings = Settings { threads: settings.threads.max(1), ..settings };
        let config = Config { threads: settings.threads, table_bytes: cache, book: settings.book };
        Ok(Tables {
            engine: Engine::new(config)?,
            home: settings.home.as_deref().map(Home::open),
            unstored: Vec::new(),
            settings,
            memory: policy::memory_share(available_memory()),
            pace: FIRST_PACE,
        })
    }

    pub fn threads(&self) -> usize {
        self.settings.threads
    }

    /// Stores layers that were taken from [`Tables::unstored`].
    pub fn store(&self, layers: Vec<(Rules, usize)>) -> Result<(), WriteError> {
        let Some(home) = &self.home else { return Ok(()) };
        let store = |(rules, stones)| home.store_layer(self.engine.endgames(rules), stones);
        layers.into_iter().try_for_each(store)
    }

    /// Takes every step that is due after `nodes` of work, as far as time and memory allow.
    /// Returns the nodes at which the next will be.
    pub fn grow(
        &mut self,
        position: &Position,
        nodes: u64,
        watch: &Watch,
    ) -> Result<Option<u64>, Error> {
        let rules = position.rules();
        let has_tables = position.width() == Layout::PITS;
        let asked = self.settings.endgames.filter(|_| has_tables);
        let stored = self.home.as_ref().map_or(0, |home| home.stored_stones(rules));
        while self.engine.endgames(rules).stones() < asked.unwrap_or(0)
            && self.add_layer(rules, stored, watch)?
        {}

        let others = Rules::ALL.into_iter().filter(|&other| other != rules);
        let bytes = |rules| Endgames::bytes(self.engine.endgames(rules).stones());
        let mut held = Holdings {
            stones: self.engine.endgames(rules).stones(),
            stored,
            useful: if has_tables && asked.is_none() { position.in_play().into() } else { 0 },
            demand: Demand::of(position),
            cache: self.engine.table_bytes(),
            cache_may_grow: self.settings.cache.is_none(),
            memory: self.memory.saturating_sub(others.map(bytes).sum()),
        };
        // What was only chosen is done without if it cannot be had.
        loop {
            match held.next() {
                None => return Ok(None),
                Some((due, _)) if due > nodes => return Ok(Some(due)),
                Some((_, Step::Layer)) => match self.add_layer(rules, stored, watch) {
                    Ok(true) => held.stones += 1,
                    _ => held.useful = 0,
                },
                Some((_, Step::Cache(bytes))) => {
                    watch.set_chore(Some(Chore::Cache(bytes)));
                    held.cache_may_grow = has_time(watch, bytes, CACHE_PACE)
                        && self.engine.resize_table(bytes).is_ok();
                    held.cache = self.engine.table_bytes();
                }
            }
        }
    }

    /// Adds a layer if there is time, and says whether there was.
    fn add_layer(&mut self, rules: Rules, stored: usize, watch: &Watch) -> Result<bool, Error> {
        let table = self.engine.endgames(rules);
        let stones = table.stones() + 1;
        let bytes = Endgames::bytes(stones) - Endgames::bytes(stones - 1);
        let gain = if stones <= stored { policy::LOADING_GAIN } else { 1 };
        if !has_time(watch, bytes / gain, self.pace) {
            return Ok(false);
        }
        watch.set_chore(Some(Chore::Endgames(stones)));
        if self.home.as_ref().map_or(Ok(false), |home| home.load_layer(table))? {
            return Ok(true);
        }
        let began = Instant::now();
        // No thread outlives the work, so a process may fork between solves.
        let builders = ThreadPoolBuilder::new().num_threads(self.settings.threads).build();
        let builders = builders.map_err(|cause| Error::Threads(cause.into()))?;
        let give_up = || watch.stopped() || watch.time_left().is_zero();
        if !builders.install(|| table.build_unless(stones, &give_up))? {
            return Ok(false);
        }
        if bytes >= TIMED_LAYER {
            self.pace = began.elapsed().as_secs_f64() / bytes as f64;
        }
        if stones <= self.settings.endgames.unwrap_or(policy::MOST_STORED_STONES) {
            self.unstored.push((rules, stones));
        }
        Ok(true)
    }
}

fn has_time(watch: &Watch, bytes: u64, pace: f64) -> bool {
    !watch.stopped()
        && Duration::from_secs_f64(bytes as f64 * pace) * TIME_MARGIN < watch.time_left()
}
