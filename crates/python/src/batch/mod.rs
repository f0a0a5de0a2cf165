mod blocks;
mod games;
mod lane;

use mancala_rules as rules;
use numpy::{
    Element, IntoPyArray, PyArray1, PyArray2, PyArrayDescrMethods, PyArrayMethods,
    PyReadonlyArray1, PyUntypedArray, PyUntypedArrayMethods, dtype,
};
use pyo3::{
    exceptions::{PyIndexError, PyTypeError},
    prelude::*,
    types::PyIterator,
};
use rand::{RngCore, SeedableRng, rngs::SmallRng};

use crate::{
    arguments::{self, Int, within},
    errors::{illegal, invalid},
    moves,
    position::Position,
};
use blocks::Blocks;
use games::{Games, Plain};

const MAX_GAMES: usize = 10_000_000;
/// The games of a playout between two looks for Ctrl-C.
const STRETCH: usize = 16 * blocks::LANES;

/// Many games that step together, seen through NumPy arrays with a row for each.
///
/// `Batch(1000)` holds so many games at `start`, or at the standard start. `seed` decides the
/// random moves. Unlike a position, a batch changes in place.
#[pyclass(module = "mancala", sequence)]
pub struct Batch {
    games: Box<dyn Games>,
    count: usize,
    /// One for all games, or one for each.
    starts: Vec<rules::Position>,
    seed: u64,
}

fn games(count: usize, now: &[rules::Position], starts: &[rules::Position]) -> Box<dyn Games> {
    match Blocks::new(count, now, starts) {
        Some(blocks) => Box::new(blocks),
        None => Box::new(Plain::new(count, now, starts)),
    }
}

impl Batch {
    fn at(count: usize, starts: Vec<rules::Position>, seed: Option<Int>) -> PyResult<Batch> {
        let (games, seed) = (games(count, &starts, &starts), arguments::seed(seed)?);
        Ok(Batch { games, count, starts, seed })
    }

    /// A generator for one call. All that lasts between calls is a number, which pickles.
    fn random(&mut self) -> SmallRng {
        let mut random = SmallRng::seed_from_u64(self.seed);
        self.seed = random.next_u64();
        random
    }

    fn positions(&self) -> Vec<Position> {
        (0..self.count).map(|game| Position(self.games.position(game))).collect()
    }

    /// `given` as an array with an item for each game, if its type is one of NumPy's `kinds`.
    fn column<'py, T: Element>(
        &self,
        given: &Bound<'py, PyAny>,
        kinds: &[u8],
        wanted: &str,
    ) -> PyResult<PyReadonlyArray1<'py, T>> {
        let py = given.py();
        let array = match given.cast::<PyUntypedArray>() {
            Ok(array) => array.clone(),
            Err(_) => py.import("numpy")?.call_method1("asarray", (given,))?.cast_into()?,
        };
        if !kinds.contains(&array.dtype().kind()) {
            return Err(PyTypeError::new_err(format!("{wanted}, not {}", array.dtype())));
        }
        if array.shape() != [self.count] {
            let (count, shape) = (self.count, array.getattr("shape")?);
            return Err(invalid(format!("{wanted} in the shape ({count},), not {shape}")));
        }
        // Most arrays can be read as they are.
        match array.extract::<PyReadonlyArray1<T>>() {
            Ok(ready) if ready.as_slice().is_ok() => Ok(ready),
            _ => array.call_method1("astype", (dtype::<T>(py),))?.extract(),
        }
    }

    /// A new array with a row of `columns` for each game.
    fn table<'py, T: Element + Default + Clone>(
        &self,
        py: Python<'py>,
        columns: usize,
        fill: impl FnOnce(&mut [T]),
    ) -> PyResult<Bound<'py, PyArray2<T>>> {
        let mut cells = vec![T::default(); self.count * columns];
        fill(&mut cells);
        cells.into_pyarray(py).reshape([self.count, columns])
    }
}

#[pymethods]
impl Batch {
    #[new]
    #[pyo3(signature = (size, start = None, *, seed = None))]
    fn new(size: Int, start: Option<Position>, seed: Option<Int>) -> PyResult<Batch> {
        let start = start.map(|start| start.0).unwrap_or_default();
        Batch::at(within("size", size, 1..=MAX_GAMES)?, vec![start], seed)
    }

    /// A game from each of `positions`, which must have equally many pits.
    #[staticmethod]
    #[pyo3(signature = (positions, *, seed = None))]
    fn from_positions(positions: &Bound<'_, PyAny>, seed: Option<Int>) -> PyResult<Batch> {
        let read = |position: PyResult<Bound<'_, PyAny>>| Ok(position?.extract::<Position>()?.0);
        let starts: Vec<_> =
            positions.try_iter()?.take(MAX_GAMES + 1).map(read).collect::<PyResult<_>>()?;
        let count = within("the number of positions", starts.len() as Int, 1..=MAX_GAMES)?;
        if let Some(game) = starts.iter().position(|start| start.width() != starts[0].width()) {
            let [first, other] = [0, game].map(|game| starts[game].width());
            return Err(invalid(format!(
                "position 0 has {first} pits a row, but position {game} has {other}"
            )));
        }
        Batch::at(count, starts, seed)
    }

    /// The number of pits in a row.
    #[getter]
    fn pits(&self) -> usize {
        self.starts[0].width()
    }

    /// For each game, the mover's pits and store, then the other side's. South's come first in a
    /// game that is over.
    fn observations<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray2<i16>>> {
        self.table(py, 2 * (self.pits() + 1), |holes| self.games.observe(holes))
    }

    /// For each game, whether each action is legal.
    fn legal_mask<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray2<bool>>> {
        self.table(py, self.pits(), |mask| self.games.legal(mask))
    }

    /// For each game, 0 if South is to move, 1 if North is, and -1 if it is over.
    fn turns<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<i8>> {
        self.games.turns().into_pyarray(py)
    }

    /// For each game, whether it is over.
    fn over<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<bool>> {
        Vec::from_iter(self.games.turns().into_iter().map(|turn| turn < 0)).into_pyarray(py)
    }

    /// For each game, how many more stones South has banked than North.
    fn leads<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<i16>> {
        self.games.leads().into_pyarray(py)
    }

    /// For each game, a legal action at random, or 0 if it is over.
    fn random_actions<'py>(&mut self, py: Python<'py>) -> Bound<'py, PyArray1<i64>> {
        let random = self.random();
        self.games.random_actions(random).into_pyarray(py)
    }

    /// Plays an action in each game, and returns `over()`. A game that is over ignores its action.
    /// If any other action is illegal, none is played.
    fn step<'py>(&mut self, actions: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyArray1<bool>>> {
        let column = self.column::<i64>(actions, b"iu", "actions must be integers")?;
        let chosen = column.as_slice()?;
        self.games.step(chosen).map_err(|game| {
            let position = self.games.position(game);
            let played = moves::pit(&position, chosen[game])
                .and_then(|pit| position.play(pit).map_err(|cause| cause.to_string()));
            illegal(format!("in game {game}, {}", played.expect_err("the action is illegal")))
        })?;
        Ok(self.over(actions.py()))
    }

    /// Plays every game to its end at random, and returns the number of moves in all.
    fn playout(&mut self, py: Python<'_>) -> PyResult<u64> {
        let mut moves = 0;
        for first in (0..self.count).step_by(STRETCH) {
            let (games, random) = (first..self.count.min(first + STRETCH), self.random());
            moves += py.detach(|| self.games.playout(games, random));
            py.check_signals()?;
        }
        Ok(moves)
    }

    /// Puts the games where `mask` is true, or else all, back to where they began.
    #[pyo3(signature = (mask = None))]
    fn reset(&mut self, mask: Option<&Bound<'_, PyAny>>) -> PyResult<()> {
        match mask {
            Some(mask) => {
                let chosen = self.column::<bool>(mask, b"b", "mask must be booleans")?;
                self.games.reset(chosen.as_slice()?);
            }
            None => self.games.reset(&vec![true; self.count]),
        }
        Ok(())
    }

    fn __len__(&self) -> usize {
        self.count
    }

    fn __getitem__(&self, game: isize) -> PyResult<Position> {
        let index =
            if game < 0 { self.count.checked_add_signed(game) } else { Some(game as usize) };
        let missing =
            || PyIndexError::new_err(format!("no game {game} in a batch of {}", self.count));
        Ok(Position(self.games.position(index.filter(|&i| i < self.count).ok_or_else(missing)?)))
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        self.positions().into_pyobject(py)?.try_iter()
    }

    fn __repr__(&self) -> String {
        let over = self.games.turns().into_iter().filter(|&turn| turn < 0).count();
        format!("<Batch of {} games, {over} over>", self.count)
    }

    fn __getnewargs__(&self) -> (usize,) {
        (1,)
    }

    fn __getstate__(&self) -> (Vec<Position>, Vec<Position>, u64) {
        (self.positions(), self.starts.iter().copied().map(Position).collect(), self.seed)
    }

    fn __setstate__(&mut self, state: (Vec<Position>, Vec<Position>, u64)) {
        let [now, starts] = [state.0, state.1].map(|list| Vec::from_iter(list.iter().map(|p| p.0)));
        let games = games(now.len(), &now, &starts);
        *self = Batch { games, count: now.len(), starts, seed: state.2 };
    }
}
