//! The engine, and the growing of its tables.

use std::time::{Duration, Instant};

use anyhow::Context;
use mancala_cache::{Cache, Origin, Size, available_memory, check_memory};
use mancala_engine::{Config, Endgames, Engine};
use mancala_rules::{Layout, Position, Rules};
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::{
    policy::{self, Demand, Holdings, Step},
    watch::Watch,
};
use crate::search_args::SearchArgs;

/// A step cannot be interrupted, so it is taken only if this many of it fit in the time left.
const TIME_MARGIN: u32 = 3;
/// Smaller layers are over too soon to tell the speed of building.
const TIMED_LAYER: u64 = 100_000;
/// Cautious guesses at the seconds a byte, for a cache and for a layer until one has been timed.
const CACHE_PACE: f64 = 4e-9;
const FIRST_PACE: f64 = 50e-9;

pub struct Tables {
    pub engine: Engine,
    /// Layers that were built and are still to be stored.
    pub unstored: Vec<(Rules, usize)>,
    args: SearchArgs,
    builders: ThreadPool,
    memory: u64,
    /// The seconds that a byte of the last layer took to build.
    pace: f64,
}

impl Tables {
    /// Refuses sizes that were asked for and will not fit.
    pub fn new(args: SearchArgs) -> anyhow::Result<Tables> {
        let (stones, cache) =
            (args.endgames.unwrap_or(0), args.cache.unwrap_or(policy::FIRST_CACHE));
        if args.endgames.is_some() || args.cache.is_some() {
            let what = || {
                format!(
                    "no room for a cache of {} and an endgame table of {stones} stones",
                    Size(cache)
                )
            };
            check_memory(Endgames::bytes(stones).saturating_add(cache)).with_context(what)?;
        }
        let threads = args.threads.count();
        Ok(Tables {
            engine: Engine::new(Config { threads, table_bytes: cache, book: !args.no_book })?,
            unstored: Vec::new(),
            args,
            builders: ThreadPoolBuilder::new().num_threads(threads).build()?,
            memory: policy::memory_share(available_memory()),
            pace: FIRST_PACE,
        })
    }

    /// Takes every step that is due after `nodes` of work, as far as time and memory allow.
    /// Returns the nodes at which the next will be.
    pub fn grow(
        &mut self,
        cache: &Cache,
        position: &Position,
        nodes: u64,
        watch: &Watch,
    ) -> anyhow::Result<Option<u64>> {
        let rules = position.rules();
        let has_tables = position.width() == Layout::PITS;
        let asked = self.args.endgames.filter(|_| has_tables);
        let stored = cache.stored_stones(rules);
        while self.engine.endgames(rules).stones() < asked.unwrap_or(0)
            && self.add_layer(cache, rules, stored, watch)?
        {}

        let mut held = Holdings {
            stones: self.engine.endgames(rules).stones(),
            stored,
            useful: if has_tables && asked.is_none() { position.in_play().into() } else { 0 },
            demand: Demand::of(position),
            cache: self.engine.table_bytes(),
            cache_may_grow: self.args.cache.is_none(),
            memory: self.memory,
        };
        // What was only chosen is done without if it cannot be had.
        loop {
            match held.next() {
                None => return Ok(None),
                Some((due, _)) if due > nodes => return Ok(Some(due)),
                Some((_, Step::Layer)) => match self.add_layer(cache, rules, stored, watch) {
                    Ok(true) => held.stones += 1,
                    _ => held.useful = 0,
                },
                Some((_, Step::Cache(bytes))) => {
                    watch.set_chore(Some(format!("growing the cache to {}", Size(bytes))));
                    held.cache_may_grow = has_time(watch, bytes, CACHE_PACE)
                        && self.engine.resize_table(bytes).is_ok();
                    held.cache = self.engine.table_bytes();
                }
            }
        }
    }

    /// Adds a layer if there is time, and says whether there was.
    fn add_layer(
        &mut self,
        cache: &Cache,
        rules: Rules,
        stored: usize,
        watch: &Watch,
    ) -> anyhow::Result<bool> {
        let table = self.engine.endgames(rules);
        let stones = table.stones() + 1;
        let bytes = Endgames::bytes(stones) - Endgames::bytes(stones - 1);
        let gain = if stones <= stored { policy::LOADING_GAIN } else { 1 };
        if !has_time(watch, bytes / gain, self.pace) {
            return Ok(false);
        }
        let size = Size(Endgames::bytes(stones));
        watch.set_chore(Some(format!("growing the endgame table to {stones} stones ({size})")));
        let began = Instant::now();
        if self.builders.install(|| cache.add_layer(table))? == Origin::Built {
            if bytes >= TIMED_LAYER {
                self.pace = began.elapsed().as_secs_f64() / bytes as f64;
            }
            if stones <= self.args.endgames.unwrap_or(policy::MOST_STORED_STONES) {
                self.unstored.push((rules, stones));
            }
        }
        Ok(true)
    }
}

fn has_time(watch: &Watch, bytes: u64, pace: f64) -> bool {
    Duration::from_secs_f64(bytes as f64 * pace) * TIME_MARGIN < watch.time_left()
}
