use mancala_rules::{self as rules, Layout, MAX_PITS, MAX_STONES, Rules, Setup, Side, Start};
use pyo3::{
    prelude::*,
    types::{PyTuple, PyType},
};

use crate::{
    arguments::{self, Int, side_name, within},
    drawing::Drawing,
    errors::{invalid, unreadable},
    moves::{Letter, Moves, Tuples},
};

/// A board and the side to move. It is immutable and always legal.
///
/// `Position()` is the standard start, and `Position("4,4,0,5,5,5/4,4,4,4,4,4 1-0 s")` reads
/// South's pits, North's pits, the stores and the side to move.
#[pyclass(module = "mancala", frozen, eq, hash, from_py_object)]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position(pub rules::Position);

#[pymethods]
impl Position {
    #[new]
    #[pyo3(signature = (text = None, rules = "kalah"))]
    fn new(text: Option<&str>, rules: &str) -> PyResult<Position> {
        let rules = arguments::rules(rules)?;
        match text {
            Some(text) => rules::Position::parse(text, rules).map_err(unreadable),
            None => Start { rules, ..Start::default() }.position().map_err(invalid),
        }
        .map(Position)
    }

    /// A start with `stones` in each of `pits` pits a side. `random` is the seed of an uneven one.
    #[staticmethod]
    #[pyo3(signature = (*, stones = 4, pits = 6, rules = "kalah", random = None))]
    fn start(stones: Int, pits: Int, rules: &str, random: Option<Int>) -> PyResult<Position> {
        let layout = Layout::Dealt {
            pits: within("pits", pits, 1..=MAX_PITS)?,
            stones: within("stones", stones, 1..=MAX_STONES / 2)?,
            random: random.map(|seed| within("random", seed, 0..=u64::MAX)).transpose()?,
        };
        let start = Start { rules: arguments::rules(rules)?, layout, pie: false };
        start.position().map(Position).map_err(invalid)
    }

    /// A position from the stones in each row, in sowing order. One with an empty row is swept.
    #[staticmethod]
    #[pyo3(
        signature = (south, north, *, stores = [0, 0], turn = Some("south"), rules = "kalah"),
        text_signature = "(south, north, *, stores=(0, 0), turn='south', rules='kalah')"
    )]
    fn from_rows(
        south: Vec<Int>,
        north: Vec<Int>,
        stores: [Int; 2],
        turn: Option<&str>,
        rules: &str,
    ) -> PyResult<Position> {
        let count = |stones| within("a count of stones", stones, 0..=MAX_STONES);
        let row = |row: Vec<Int>| row.into_iter().map(count).collect::<PyResult<_>>();
        let setup = Setup {
            rules: arguments::rules(rules)?,
            rows: [row(south)?, row(north)?],
            stores: [count(stores[0])?, count(stores[1])?],
            turn: turn.map(arguments::side).transpose()?,
        };
        setup.try_into().map(Position).map_err(invalid)
    }

    /// The name of the rule set.
    #[getter]
    fn rules(&self) -> &'static str {
        self.0.rules().name()
    }

    /// The number of pits in a row.
    #[getter]
    fn pits(&self) -> usize {
        self.0.width()
    }

    /// The stones in South's pits, in sowing order.
    #[getter]
    fn south<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.0.row(Side::South))
    }

    /// The stones in North's pits, in sowing order.
    #[getter]
    fn north<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.0.row(Side::North))
    }

    /// The stones in South's store, and in North's.
    #[getter]
    fn stores(&self) -> (u16, u16) {
        Side::BOTH.map(|side| self.0.store(side)).into()
    }

    /// How many more stones South has banked than North.
    #[getter]
    fn lead(&self) -> i32 {
        self.0.lead(Side::South)
    }

    /// "south" or "north", or None if the game is over. An extra turn leaves it as it was.
    #[getter]
    fn turn(&self) -> Option<&'static str> {
        self.0.turn().map(side_name)
    }

    /// Whether the game is over. The rows are then swept into the stores.
    #[getter]
    fn is_over(&self) -> bool {
        self.0.turn().is_none()
    }

    /// "south" or "north", or None after a draw and while the game goes on.
    #[getter]
    fn winner(&self) -> Option<&'static str> {
        let has_won = |&side: &Side| self.is_over() && self.0.lead(side) > 0;
        Side::BOTH.into_iter().find(has_won).map(side_name)
    }

    /// The letters of the pits that may be sown: capital for South, small for North.
    #[getter]
    fn legal_moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        static LETTERS: [Tuples; 2] = [const { Tuples::new() }; 2];
        let mover = self.0.turn().unwrap_or(Side::South);
        LETTERS[mover as usize].of(py, &self.0, |pit| Letter(pit.into()))
    }

    /// The same moves as indices into the mover's row, from 0.
    #[getter]
    fn legal_actions<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        static ACTIONS: Tuples = Tuples::new();
        ACTIONS.of(py, &self.0, rules::Pit::index)
    }

    /// The position after a move such as "C", a list such as "CF ba", or an action such as 2.
    #[pyo3(signature = (moves, /))]
    fn play(&self, moves: Moves) -> PyResult<Position> {
        match moves.sown(&self.0) {
            Some(next) => Ok(Position(next)),
            None => Ok(Position(*moves.played_in(self.0.into())?.position())),
        }
    }

    /// The action of a legal move.
    #[pyo3(signature = (r#move, /))]
    fn action(&self, r#move: Moves) -> PyResult<usize> {
        r#move.action_in(self.0.into())
    }

    /// The board in plain text, to be printed.
    fn board(&self) -> String {
        self.0.draw()
    }

    /// A picture of the board. With moves, one of each sowing, capture and sweep comes before it.
    #[pyo3(signature = (moves = None, /))]
    fn draw(&self, moves: Option<Moves>) -> PyResult<Drawing> {
        Drawing::of(self.0, moves)
    }

    pub fn _repr_svg_(&self) -> PyResult<String> {
        self.draw(None).map(|drawing| drawing.0)
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    pub fn __repr__(&self) -> String {
        match self.0.rules() {
            Rules::Kalah => format!("Position('{}')", self.0),
            rules => format!("Position('{}', rules='{rules}')", self.0),
        }
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (String, &'static str)) {
        (py.get_type::<Position>(), (self.__str__(), self.rules()))
    }

    fn __copy__(this: Py<Self>) -> Py<Self> {
        this
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(this: Py<Self>, _memo: &Bound<'_, PyAny>) -> Py<Self> {
        this
    }
}
