//! Many positions at once. Threads gain more from a position each than from sharing small proofs,
//! so only the hard positions are left for all to work on together.

use std::{
    collections::HashMap,
    mem,
    sync::{Mutex, atomic::Ordering::Relaxed},
    thread,
    time::{Duration, Instant},
};

use mancala_engine::{Choice, Control, Engine, Level, Limits, Scope, Solution};
use mancala_rules::Game;

use super::{Kind, Solver, kind};
use crate::{Error, watch::Watch};

/// A position that takes more nodes than this is a hard one.
const ALONE: u64 = 1 << 20;

/// Tables grow for the work that seems to be ahead, but for no more than this many times the work
/// done: the hardest positions may have come first.
const FORESIGHT: u64 = 8;
/// A round has enough nodes to judge what is ahead by.
const LEAST_ROUND: u64 = 100_000;

/// What came of giving a position to one thread.
struct Attempt<T> {
    answer: T,
    nodes: u64,
    took: Duration,
    /// If it is hard, what is left of its limits.
    rest: Option<Limits>,
}

/// Searches a game, and says whether the answer is proved.
type Search<'a, T> = dyn Fn(&Engine, &Game, Limits, &Watch) -> (bool, T) + Sync + 'a;

impl Solver {
    /// As [`Solver::solve`] for each game, with the answers in the same order, and faster than a
    /// loop. The limits are for each game, and do not cover the tables that all share.
    pub fn solve_all(
        &mut self,
        games: &[Game],
        scope: Scope,
        limits: Limits,
    ) -> Result<Vec<Solution>, Error> {
        let mut solutions = Vec::with_capacity(games.len());
        self.solve_each(games, scope, limits, |_, solution, _| {
            solutions.push(solution);
            Ok(())
        })
        .map(|()| solutions)
    }

    /// As [`Solver::solve_all`], but passes on each game with its solution and its time, in order.
    /// None waits for a hard one after it. An error from `take` ends the work.
    pub fn solve_each<E: From<Error>>(
        &mut self,
        games: &[Game],
        scope: Scope,
        limits: Limits,
        mut take: impl FnMut(&Game, Solution, Duration) -> Result<(), E>,
    ) -> Result<(), E> {
        let search = |engine: &Engine, game: &Game, limits, watch: &Watch| {
            let solution = engine.solve(game, scope, limits, watch);
            (solution.is_exact(), solution)
        };
        self.share(games, limits, &search, |solver, game, attempt| {
            let (began, Attempt { answer, nodes, took, rest }) = (Instant::now(), attempt);
            let Some(limits) = rest else { return take(game, answer, took) };
            let solution = solver.solve(game, scope, limits)?;
            let solution = Solution { nodes: nodes + solution.nodes, ..solution };
            take(game, solution, took + began.elapsed())
        })
    }

    /// As [`Solver::choose`] for each game, and faster than a loop. It passes on each game with its
    /// move, in order. An error from `take` ends the work.
    pub fn choose_each<E: From<Error>>(
        &mut self,
        games: &[Game],
        level: Level,
        seed: u64,
        limits: Limits,
        mut take: impl FnMut(&Game, Option<Choice>) -> Result<(), E>,
    ) -> Result<(), E> {
        // Against the clock, a move is the better for having every thread.
        if games.len() == 1 || games.iter().any(|game| level.limits(game, limits).time.is_some()) {
            let one = |game| take(game, self.choose(game, level, seed, limits)?);
            return games.iter().try_for_each(one);
        }
        let search = |engine: &Engine, game: &Game, limits, watch: &Watch| {
            // The nodes of a level that proves nothing must not count towards tables.
            let clock: &dyn Control = if level == Level::Perfect { watch } else { &Instant::now() };
            let choice = engine.choose(game, level, seed, limits, clock);
            (choice.is_none_or(|choice| choice.exact), choice)
        };
        self.share(games, limits, &search, |solver, game, attempt| match attempt.rest {
            None => take(game, attempt.answer),
            Some(limits) => take(game, solver.choose(game, level, seed, limits)?),
        })
    }

    /// Gives each game to one thread, and then has `finish` see to what came of each, in order.
    fn share<T: Send, E: From<Error>>(
        &mut self,
        games: &[Game],
        limits: Limits,
        search: &Search<T>,
        mut finish: impl FnMut(&mut Solver, &Game, Attempt<T>) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut kinds: HashMap<Kind, Vec<(usize, &Game)>> = HashMap::new();
        for (place, game) in games.iter().enumerate() {
            kinds.entry(kind(game.position())).or_default().push((place, game));
        }
        let (watch, mut attempts) = (Watch::new(Limits::NONE), Vec::with_capacity(games.len()));
        let work = || {
            for games in kinds.values() {
                attempts.extend(self.attempt_all(games, limits, search, &watch)?);
            }
            self.reporter.observer.finished();
            attempts.sort_unstable_by_key(|&(place, _)| place);
            for (place, attempt) in attempts {
                let is_hard = attempt.rest.is_some();
                finish(self, &games[place], attempt)?;
                if is_hard {
                    self.reporter.solved.fetch_add(1, Relaxed);
                    self.reporter.tell_if_due(&watch);
                    self.reporter.observer.finished();
                    watch.check()?;
                }
            }
            Ok(())
        };
        let outcome = work();
        self.reporter.solved.store(0, Relaxed);
        self.reporter.observer.finished();
        outcome
    }

    /// Shares out games of one kind, in rounds that end when the tables are due to grow.
    fn attempt_all<T: Send>(
        &mut self,
        games: &[(usize, &Game)],
        limits: Limits,
        search: &Search<T>,
        watch: &Watch,
    ) -> Result<Vec<(usize, Attempt<T>)>, Error> {
        let Solver { tables, reporter, work, .. } = self;
        let positions = games.iter().map(|(_, game)| game.position());
        let fullest = positions.max_by_key(|position| position.in_play()).expect("there is a game");
        let work = work.entry(kind(fullest)).or_default();
        let (queue, solved) = (Mutex::new(games.iter()), reporter.solved.clone());
        let mut attempts = Vec::with_capacity(games.len());
        let mut to_come = 0;
        while attempts.len() < games.len() {
            let credit = work.nodes.max(to_come.min(FORESIGHT * watch.nodes()));
            let due = reporter.during(watch, |_| {}, || tables.grow(fullest, credit, watch))??;
            let (before, done) = (watch.nodes(), attempts.len());
            let until_due = due.map_or(u64::MAX, |due| due - work.nodes);
            watch.begin_round(before + until_due.min(before / 2 + LEAST_ROUND));
            let (unstored, threads) = (mem::take(&mut tables.unstored), tables.threads());

            tables.engine.set_threads(1);
            let next = || queue.lock().expect("nothing panics with the lock").next();
            let take_games = || {
                let mut attempts = Vec::new();
                while !watch.cancelled()
                    && let Some(&(place, game)) = next()
                {
                    let attempt = attempt(&tables.engine, game, limits, search, watch);
                    solved.fetch_add(attempt.rest.is_none().into(), Relaxed);
                    attempts.push((place, attempt));
                }
                attempts
            };
            let round = || {
                thread::scope(|scope| {
                    // A thread that the system will not start is only help that does not come.
                    let start = |_| thread::Builder::new().spawn_scoped(scope, take_games).ok();
                    let helpers: Vec<_> = (1..threads.min(games.len())).map_while(start).collect();
                    let stored = tables.store(unstored);
                    attempts.extend(take_games());
                    attempts.extend(helpers.into_iter().flat_map(|h| h.join().expect("no panic")));
                    stored
                })
            };
            let stored = reporter.during(watch, |_| {}, round);
            tables.engine.set_threads(threads);
            work.nodes += watch.nodes() - before;
            reporter.stored(stored?);
            let each = (watch.nodes() - before) / (attempts.len() - done) as u64;
            to_come = each * (games.len() - attempts.len()) as u64;
        }
        Ok(attempts)
    }
}

fn attempt<T>(
    engine: &Engine,
    game: &Game,
    limits: Limits,
    search: &Search<T>,
    batch: &Watch,
) -> Attempt<T> {
    let watch = batch.part(limits);
    let (proved, answer) = search(engine, game, watch.begin_round(ALONE), &watch);
    batch.searched(watch.nodes());
    let time = limits.time.map(|_| watch.time_left());
    let rest = (!proved && watch.paused()).then(|| Limits { time, nodes: watch.nodes_left() });
    Attempt { answer, nodes: watch.nodes(), took: watch.elapsed(), rest }
}
