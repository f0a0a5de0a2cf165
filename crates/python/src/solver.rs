//! What `mancala/_solving.py` wraps.

use std::{
    ffi::CString,
    mem,
    ops::ControlFlow,
    path::PathBuf,
    sync::{Arc, Mutex, MutexGuard},
    time::Duration,
};

use mancala_rules as rules;
use mancala_solver::{
    Error, Limits, Observer, Scope, Settings, Solution, Status, Value, home::WriteError,
};
use pyo3::{
    exceptions::{PyMemoryError, PyRuntimeError, PyRuntimeWarning, PyTypeError},
    prelude::*,
};

use crate::{
    arguments::{self, Int, within},
    errors::invalid,
    game::Game,
    moves::Letter,
    position::Position,
};

const MAX_THREADS: usize = 1024;
const LEAST_CACHE: u64 = 64 << 10;

/// The least and the most that a value is proved to be, and the best guess.
type RawValue = (i32, i32, f32);
/// The value, a best move, whether all is proved, the value of each move, and the nodes.
type RawSolution = (RawValue, Option<Letter>, bool, Vec<(Letter, RawValue)>, u64);

fn raw(solution: Solution) -> RawSolution {
    let raw = |value: Value| (value.bounds().lower, value.bounds().upper, value.guess());
    let moves = solution.moves.iter().map(|&(mv, value)| (Letter(mv), raw(value))).collect();
    let best = solution.best.map(|best| Letter(best.mv));
    (raw(solution.value), best, solution.is_exact(), moves, solution.nodes)
}

fn game_of(subject: &Bound<'_, PyAny>) -> PyResult<rules::Game> {
    if let Ok(position) = subject.cast::<Position>() {
        Ok(position.get().0.into())
    } else if let Ok(game) = subject.cast::<Game>() {
        Ok(game.get().0.game.clone())
    } else {
        let given = subject.get_type().name()?;
        Err(PyTypeError::new_err(format!("the solver takes a Position or a Game, not {given}")))
    }
}

fn limits(time: Option<f64>, nodes: Option<Int>) -> PyResult<Limits> {
    let seconds = |time| {
        let refusal = |_| invalid(format!("time must be seconds from 0 up, or None, not {time}"));
        Duration::try_from_secs_f64(time).map_err(refusal)
    };
    Ok(Limits {
        time: time.map(seconds).transpose()?,
        nodes: nodes.map(|nodes| within("nodes", nodes, 0..=u64::MAX)).transpose()?,
    })
}

fn scope(all_moves: bool) -> Scope {
    if all_moves { Scope::AllMoves } else { Scope::Best }
}

fn exception(error: Error) -> PyErr {
    match error {
        Error::NoRoom { .. } | Error::OutOfMemory(_) => PyMemoryError::new_err(error.to_string()),
        _ => PyRuntimeError::new_err(error.to_string()),
    }
}

/// What passes between a call from Python and the observer of its work.
#[derive(Default)]
struct Call {
    progress: Option<Py<PyAny>>,
    raised: Option<PyErr>,
    not_stored: Option<String>,
}

/// Lets Python run its signal handlers while the solver works, and stops when one raises.
#[derive(Clone, Default)]
struct Signals(Arc<Mutex<Call>>);

impl Signals {
    fn call(&self) -> MutexGuard<'_, Call> {
        self.0.lock().expect("nothing panics with the lock")
    }
}

impl Observer for Signals {
    fn working(&mut self, status: &Status) -> ControlFlow<()> {
        let mut call = self.call();
        let told = Python::attach(|py| {
            py.check_signals()?;
            call.progress.iter().try_for_each(|tell| tell.call1(py, (status.solved,)).map(drop))
        });
        call.raised = told.err();
        if call.raised.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn not_stored(&mut self, error: &WriteError) {
        self.call().not_stored = Some(error.to_string());
    }
}

/// The solver, for one thread at a time.
#[pyclass(module = "mancala._native")]
pub struct Solver {
    /// Never contended. The lock only makes it `Sync`, as Python's objects must be.
    solver: Mutex<mancala_solver::Solver>,
    signals: Signals,
}

impl Solver {
    /// Does `work` while other Python threads run.
    fn run<T: Send>(
        &mut self,
        py: Python<'_>,
        work: impl FnOnce(&mut mancala_solver::Solver) -> Result<T, Error> + Send,
    ) -> PyResult<T> {
        let solver = self.solver.get_mut().expect("it is never locked");
        let outcome = py.detach(|| work(solver));
        let Call { raised, not_stored, .. } = mem::take(&mut *self.signals.call());
        if let Some(raised) = raised {
            return Err(raised);
        }
        if let Some(cause) = not_stored {
            let message = CString::new(format!("{cause}; tables and progress are not stored"))?;
            PyErr::warn(py, &py.get_type::<PyRuntimeWarning>(), &message, 1)?;
        }
        outcome.map_err(exception)
    }
}

#[pymethods]
impl Solver {
    #[new]
    fn new(
        threads: Option<Int>,
        book: bool,
        endgames: Option<Int>,
        cache: Option<Int>,
        home: Option<PathBuf>,
        files: bool,
    ) -> PyResult<Solver> {
        let (usual, most_stones) = (Settings::default(), mancala_engine::Endgames::MAX_STONES);
        let settings = Settings {
            threads: threads
                .map_or(Ok(usual.threads), |n| within("threads", n, 1..=MAX_THREADS))?,
            book,
            endgames: endgames.map(|n| within("endgames", n, 0..=most_stones)).transpose()?,
            cache: cache.map(|n| within("cache", n, LEAST_CACHE..=u64::MAX)).transpose()?,
            home: home.or(usual.home).filter(|_| files),
        };
        let signals = Signals::default();
        let solver = mancala_solver::Solver::new(settings).map_err(exception)?;
        Ok(Solver { solver: solver.with_observer(signals.clone()).into(), signals })
    }

    fn solve(
        &mut self,
        position: &Bound<'_, PyAny>,
        all_moves: bool,
        time: Option<f64>,
        nodes: Option<Int>,
    ) -> PyResult<RawSolution> {
        let (game, limits) = (game_of(position)?, limits(time, nodes)?);
        self.run(position.py(), |solver| solver.solve(&game, scope(all_moves), limits)).map(raw)
    }

    fn solve_many(
        &mut self,
        py: Python<'_>,
        positions: Vec<Bound<'_, PyAny>>,
        all_moves: bool,
        time: Option<f64>,
        nodes: Option<Int>,
        progress: Option<Py<PyAny>>,
    ) -> PyResult<Vec<RawSolution>> {
        let games = positions.iter().map(game_of).collect::<PyResult<Vec<_>>>()?;
        let limits = limits(time, nodes)?;
        self.signals.call().progress = progress;
        let solutions =
            self.run(py, |solver| solver.solve_all(&games, scope(all_moves), limits))?;
        Ok(solutions.into_iter().map(raw).collect())
    }

    fn choose(
        &mut self,
        position: &Bound<'_, PyAny>,
        level: &str,
        seed: Option<Int>,
        time: Option<f64>,
        nodes: Option<Int>,
    ) -> PyResult<Option<Letter>> {
        let (game, level) = (game_of(position)?, level.parse().map_err(invalid)?);
        let (seed, limits) = (arguments::seed(seed)?, limits(time, nodes)?);
        let choice = self.run(position.py(), |solver| solver.choose(&game, level, seed, limits))?;
        Ok(choice.map(|choice| Letter(choice.mv)))
    }
}
