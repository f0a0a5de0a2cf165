//! The search goes in rounds. When a table is due to grow the round is cancelled, and the next one
//! resumes from what the engine's cache has kept.

mod batch;

use std::{
    collections::HashMap,
    mem,
    ops::ControlFlow,
    thread,
    time::{Duration, Instant},
};

use mancala_engine::{Choice, Control, Engine, Level, Limits, Scope, Solution};
use mancala_rules::{Game, Position, Rules};

use crate::{
    Error, Observer, Settings, Status, home::Progress, observer::Reporter, tables::Tables,
    watch::Watch,
};

/// How often a long solve saves its progress.
const SAVE_EVERY: Duration = Duration::from_secs(30);
/// What took fewer nodes is quicker to prove again than to keep.
const WORTH_SAVING: u64 = 1 << 12;
/// The nodes of a first try with the tables as they are.
const SPRINT: u64 = 20_000;

/// Solves and plays, with tables that grow as the work demands. Keep one for many positions: each
/// gains from the tables and the proofs of those before it.
pub struct Solver {
    tables: Tables,
    reporter: Reporter,
    work: HashMap<Kind, Work>,
    save_every: Duration,
}

/// The rules and the width of a board. Tables that help one kind are of no use to another.
type Kind = (Rules, usize);

fn kind(position: &Position) -> Kind {
    (position.rules(), position.width())
}

/// The work on earlier positions of a kind, which also counts towards growing the tables.
#[derive(Clone, Copy, Default)]
struct Work {
    nodes: u64,
    /// When to look at the tables again, even if every position is an easy one.
    review_at: u64,
}

impl Solver {
    /// A solver that has built nothing yet. It refuses settings that will not fit in memory.
    pub fn new(settings: Settings) -> Result<Solver, Error> {
        Ok(Solver {
            tables: Tables::new(settings)?,
            reporter: Reporter::new(|_: &Status| ControlFlow::Continue(())),
            work: HashMap::new(),
            save_every: SAVE_EVERY,
        })
    }

    /// The same solver, with `observer` to follow its long work and to stop it.
    pub fn with_observer(self, observer: impl Observer + 'static) -> Solver {
        Solver { reporter: Reporter::new(observer), ..self }
    }

    /// The engine with the tables grown so far, for what takes an [`Engine`].
    pub fn engine(&self) -> &Engine {
        &self.tables.engine
    }

    /// Solves the position that `game` has reached, pie rule included. Without limits it runs to a
    /// proof. A time limit includes the building of tables.
    pub fn solve(&mut self, game: &Game, scope: Scope, limits: Limits) -> Result<Solution, Error> {
        let watch = Watch::new(limits);
        let round = |engine: &Engine, limits| {
            let solution = engine.solve(game, scope, limits, &watch);
            (solution.is_exact(), solution)
        };
        let solution = self.think(game.position(), &watch, round)?;
        Ok(Solution { nodes: watch.nodes(), ..solution })
    }

    /// A level's move, unless the game is over. The same seed gives the same move, so long as no
    /// time limit cuts the thinking short. [`Level::limits`] tells how long it thinks.
    pub fn choose(
        &mut self,
        game: &Game,
        level: Level,
        seed: u64,
        limits: Limits,
    ) -> Result<Option<Choice>, Error> {
        // Only a proof has any use for tables.
        if level != Level::Perfect {
            return Ok(self.engine().choose(game, level, seed, limits, &Instant::now()));
        }
        // Table building has to keep the level's own time limit too.
        let watch = Watch::new(level.limits(game, limits));
        let round = |engine: &Engine, limits| {
            let choice = engine.choose(game, level, seed, limits, &watch);
            (choice.is_none_or(|choice| choice.exact), choice)
        };
        self.think(game.position(), &watch, round)
    }

    /// Calls `round`, which says whether its answer is proved, until it is or a limit is reached.
    fn think<T: Send>(
        &mut self,
        position: &Position,
        watch: &Watch,
        round: impl Fn(&Engine, Limits) -> (bool, T) + Sync,
    ) -> Result<T, Error> {
        // Most positions of a list are done sooner than the threads for a long solve could start.
        let Work { nodes, mut review_at } =
            self.work.get(&kind(position)).copied().unwrap_or_default();
        let sprint = (nodes < review_at).then(|| round(self.engine(), watch.begin_round(SPRINT)));
        let answer = match sprint {
            Some((proved, answer)) if proved || !watch.paused() => Ok(answer),
            _ => {
                let answer = self.think_long(position, nodes, watch, round);
                review_at = (nodes + watch.nodes()) / 4 * 5 + SPRINT;
                self.reporter.observer.finished();
                answer
            }
        };
        self.work.insert(kind(position), Work { nodes: nodes + watch.nodes(), review_at });
        answer
    }

    fn think_long<T: Send>(
        &mut self,
        position: &Position,
        credit: u64,
        watch: &Watch,
        round: impl Fn(&Engine, Limits) -> (bool, T) + Sync,
    ) -> Result<T, Error> {
        let Solver { tables, reporter, save_every, .. } = self;
        let Progress { nodes: earlier, mut facts } =
            tables.home.as_ref().and_then(|home| home.progress(position)).unwrap_or_default();
        if earlier > 0 {
            reporter.observer.resuming(earlier);
        }
        let credit = credit.max(earlier);
        let mut saved = Duration::ZERO;
        loop {
            let grow = || tables.grow(position, credit + watch.nodes(), watch);
            let due = reporter.during(watch, |_| {}, grow)??;
            let limits = watch.begin_round(due.map_or(u64::MAX, |due| due - credit));
            let unstored = mem::take(&mut tables.unstored);
            tables.engine.learn(&mem::take(&mut facts));

            let save = || {
                let Some(home) = &tables.home else { return Ok(()) };
                let facts = tables.engine.facts(WORTH_SAVING).collect();
                home.store_progress(position, &Progress { nodes: earlier + watch.nodes(), facts })
            };
            let save_if_due = |observer: &mut dyn Observer| {
                if watch.elapsed() >= saved + *save_every {
                    save().unwrap_or_else(|error| observer.not_stored(&error));
                    saved = watch.elapsed();
                }
            };
            let ((proved, answer), stored) = reporter.during(watch, save_if_due, || {
                thread::scope(|scope| {
                    let storing = scope.spawn(|| tables.store(unstored));
                    (round(&tables.engine, limits), storing.join().expect("storing does not panic"))
                })
            })?;
            reporter.stored(stored);

            if proved || !watch.paused() {
                // Once the time is up, the last periodic save has to do.
                if watch.elapsed() >= *save_every && !watch.time_left().is_zero() {
                    reporter.stored(save());
                }
                return Ok(answer);
            }
        }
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
            let home = Some(home.path().into());
            let settings =
                Settings { threads: 1, book: false, endgames: Some(0), cache: None, home };
            let mut solver =
                Solver { save_every: Duration::ZERO, ..Solver::new(settings).unwrap() };
            solver.solve(&game, Scope::Best, Limits::NONE).unwrap()
        };
        let (first, second) = (solve(), solve());
        assert_eq!([first.value.exact(), second.value.exact()], [Some(2); 2]);
        assert!(second.nodes < first.nodes / 2, "{} then {}", first.nodes, second.nodes);
    }
}
