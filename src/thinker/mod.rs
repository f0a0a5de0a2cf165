//! Runs the engine for the command line: grows its tables as the work demands, shows progress, and
//! saves enough to resume after a kill.
//!
//! The search goes in rounds. When a table is due to grow the round is cancelled, and the next one
//! resumes from what the engine's cache has kept.

mod policy;
mod tables;
mod watch;

use std::{
    mem,
    path::Path,
    sync::Once,
    thread,
    time::{Duration, Instant},
};

use indicatif::HumanCount;
use mancala_cache::{Cache, Progress, WriteError};
use mancala_engine::{Choice, Control, Engine, Level, Limits, Scope, Solution};
use mancala_rules::{Game, Position};

use crate::{meter, search_args::SearchArgs};
use tables::Tables;
use watch::Watch;

/// How often a long solve saves its progress.
const SAVE_EVERY: Duration = Duration::from_secs(30);
/// What took fewer nodes is quicker to prove again than to keep.
const WORTH_SAVING: u64 = 1 << 12;
/// The nodes of a first try with the tables as they are.
const SPRINT: u64 = 20_000;

pub struct Thinker {
    cache: Cache,
    tables: Tables,
    /// For each position.
    pub limits: Limits,
    /// The work on earlier positions, if any, which also counts towards growing the tables.
    nodes: Option<u64>,
    save_every: Duration,
}

impl Thinker {
    pub fn new(args: SearchArgs, home: &Path) -> anyhow::Result<Thinker> {
        let (cache, tables) = (Cache::open(home), Tables::new(args)?);
        Ok(Thinker { cache, tables, limits: args.limits(), nodes: None, save_every: SAVE_EVERY })
    }

    pub fn solve(&mut self, game: &Game, scope: Scope) -> anyhow::Result<Solution> {
        let watch = Watch::new(self.limits);
        let round = |engine: &Engine, limits| {
            let solution = engine.solve(game, scope, limits, &watch);
            (solution.is_exact(), solution)
        };
        let solution = self.think(game.position(), &watch, round)?;
        Ok(Solution { nodes: watch.nodes(), ..solution })
    }

    pub fn choose(
        &mut self,
        game: &Game,
        level: Level,
        seed: u64,
    ) -> anyhow::Result<Option<Choice>> {
        // Only a proof has any use for tables.
        if level != Level::Perfect {
            return Ok(self.tables.engine.choose(game, level, seed, self.limits, &Instant::now()));
        }
        // Table building has to keep the level's own time limit too.
        let watch = Watch::new(level.limits(game, self.limits));
        let round = |engine: &Engine, limits| {
            let choice = engine.choose(game, level, seed, limits, &watch);
            (choice.is_none_or(|choice| choice.exact), choice)
        };
        self.think(game.position(), &watch, round)
    }

    /// Calls `round`, which says whether its answer is proved, until it is or a limit is reached.
    fn think<T>(
        &mut self,
        position: &Position,
        watch: &Watch,
        round: impl Fn(&Engine, Limits) -> (bool, T),
    ) -> anyhow::Result<T> {
        // Most positions of a list are done sooner than the threads for a long solve could start.
        let sprint = self.nodes.map(|_| round(&self.tables.engine, watch.begin_round(SPRINT)));
        let answer = match sprint {
            Some((proved, answer)) if proved || !watch.paused() => answer,
            _ => meter::show(|| watch.status(), || self.think_long(position, watch, round))?,
        };
        *self.nodes.get_or_insert(0) += watch.nodes();
        Ok(answer)
    }

    fn think_long<T>(
        &mut self,
        position: &Position,
        watch: &Watch,
        round: impl Fn(&Engine, Limits) -> (bool, T),
    ) -> anyhow::Result<T> {
        let Progress { nodes: earlier, mut facts } =
            self.cache.progress(position).unwrap_or(Progress { nodes: 0, facts: Vec::new() });
        if earlier > 0 {
            note!("Resuming from saved progress, after {} nodes.", HumanCount(earlier));
        }
        let credit = self.nodes.unwrap_or(0).max(earlier);
        let mut saved = Duration::ZERO;
        loop {
            let due = self.tables.grow(&self.cache, position, credit + watch.nodes(), watch)?;
            let limits = watch.begin_round(due.map_or(u64::MAX, |due| due - credit));
            let unstored = mem::take(&mut self.tables.unstored);
            let (cache, engine, save_every) = (&self.cache, &self.tables.engine, self.save_every);
            engine.learn(&mem::take(&mut facts));

            let save =
                || {
                    let facts = engine.facts(WORTH_SAVING).collect();
                    warn(cache.store_progress(
                        position,
                        &Progress { nodes: earlier + watch.nodes(), facts },
                    ));
                };
            let save_if_due = || {
                if watch.elapsed() >= saved + save_every {
                    save();
                    saved = watch.elapsed();
                }
            };
            let (proved, answer) = thread::scope(|scope| {
                scope.spawn(|| {
                    let store = |(rules, stones)| cache.store_layer(engine.endgames(rules), stones);
                    warn(unstored.into_iter().try_for_each(store));
                });
                meter::alongside(save_every / 30, save_if_due, || round(engine, limits))
            });

            if proved || !watch.paused() {
                // Once the time is up, the last periodic save has to do.
                if watch.elapsed() >= save_every && !watch.time_left().is_zero() {
                    save();
                }
                return Ok(answer);
            }
        }
    }
}

/// Files only save time later, so a failure to store one is worth a warning, and only one.
pub fn warn(stored: Result<(), WriteError>) {
    static WARNED: Once = Once::new();
    if let Err(error) = stored {
        WARNED.call_once(|| {
            note!("warning: {error}; carrying on without storing tables or progress")
        });
    }
}

#[cfg(test)]
mod tests {
    use mancala_rules::Rules;

    use super::*;

    #[test]
    fn a_later_solve_resumes_from_saved_progress() {
        let home = tempfile::tempdir().unwrap();
        let game = Game::from(Position::start(Rules::Kalah, 6, 3).unwrap());
        let solve = || {
            let args = SearchArgs { no_book: true, endgames: Some(0), ..SearchArgs::default() };
            let thinker = Thinker::new(args, home.path()).unwrap();
            let mut thinker = Thinker { save_every: Duration::from_micros(100), ..thinker };
            thinker.solve(&game, Scope::Best).unwrap()
        };
        let (first, second) = (solve(), solve());
        assert_eq!([first.value.exact(), second.value.exact()], [Some(2); 2]);
        assert!(second.nodes < first.nodes / 2, "{} then {}", first.nodes, second.nodes);
    }
}
