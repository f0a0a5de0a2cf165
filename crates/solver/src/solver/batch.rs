//! Many positions at once. Threads gain more from a position each than from sharing small proofs,
//! so only the hard positions are left for all to work on together.

use std::{
    collections::HashMap,
    mem,
    sync::{Mutex, atomic::Ordering::Relaxed},
    thread,
};

use mancala_engine::{Control, Engine, Limits, Scope, Solution};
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
enum Attempt {
    Solved(Solution),
    /// It is hard. So many nodes went into it, and this is left of its limits.
    Hard(u64, Limits),
}

impl Solver {
    /// As [`Solver::solve`] for each game, with the answers in the same order, and faster than a
    /// loop. The limits are for each game, and do not cover the tables that all share.
    pub fn solve_all(
        &mut self,
        games: &[Game],
        scope: Scope,
        limits: Limits,
    ) -> Result<Vec<Solution>, Error> {
        let solutions = self.solve_by_kind(games, scope, limits);
        self.reporter.solved.store(0, Relaxed);
        self.reporter.observer.finished();
        solutions
    }

    fn solve_by_kind(
        &mut self,
        games: &[Game],
        scope: Scope,
        limits: Limits,
    ) -> Result<Vec<Solution>, Error> {
        let mut kinds: HashMap<Kind, Vec<(usize, &Game)>> = HashMap::new();
        for (place, game) in games.iter().enumerate() {
            kinds.entry(kind(game.position())).or_default().push((place, game));
        }
        let (watch, mut attempts) = (Watch::new(Limits::NONE), Vec::with_capacity(games.len()));
        for games in kinds.values() {
            attempts.extend(self.attempt_all(games, scope, limits, &watch)?);
        }
        attempts.sort_unstable_by_key(|&(place, _)| place);

        let finish = |(place, attempt)| match attempt {
            Attempt::Solved(solution) => Ok(solution),
            Attempt::Hard(nodes, limits) => {
                let solution = self.solve(&games[place], scope, limits)?;
                self.reporter.solved.fetch_add(1, Relaxed);
                self.reporter.tell_if_due(&watch);
                watch.check().map(|()| Solution { nodes: nodes + solution.nodes, ..solution })
            }
        };
        attempts.into_iter().map(finish).collect()
    }

    /// Shares out games of one kind, in rounds that end when the tables are due to grow.
    fn attempt_all(
        &mut self,
        games: &[(usize, &Game)],
        scope: Scope,
        limits: Limits,
        watch: &Watch,
    ) -> Result<Vec<(usize, Attempt)>, Error> {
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
                    let attempt = attempt(&tables.engine, game, scope, limits, watch);
                    solved.fetch_add(matches!(attempt, Attempt::Solved(_)).into(), Relaxed);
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

fn attempt(engine: &Engine, game: &Game, scope: Scope, limits: Limits, batch: &Watch) -> Attempt {
    let watch = batch.part(limits);
    let solution = engine.solve(game, scope, watch.begin_round(ALONE), &watch);
    batch.searched(solution.nodes);
    if solution.is_exact() || !watch.paused() {
        return Attempt::Solved(solution);
    }
    let time = limits.time.map(|_| watch.time_left());
    Attempt::Hard(solution.nodes, Limits { time, nodes: watch.nodes_left() })
}
