use std::hash::{Hash, Hasher};

use mancala_rules::{self as rules, Layout, Outcome, Record, Start};
use pyo3::{
    prelude::*,
    types::{IntoPyDict, PyDict, PyMapping, PyTuple},
};

use crate::{
    errors::{invalid, unreadable},
    moves::{self, Letter, Moves},
    position::Position,
};

/// A start, the moves played from it, and tags such as the players' names. It is immutable.
///
/// With `pie`, the second player may swap sides after the first turn. Its `str` is a record, which
/// `Game.parse` and the `mancala` program read.
#[pyclass(module = "mancala", frozen, eq, hash)]
pub struct Game(pub Record);

impl Game {
    /// All that tells games apart. How a record happens to describe the start does not.
    fn identity(&self) -> impl Eq + Hash {
        let game = &self.0.game;
        let mut tags: Vec<_> = self.0.tags().iter().collect();
        tags.sort();
        (game.initial(), game.start().pie, game.moves(), game.declared(), tags)
    }

    fn with_game(&self, game: rules::Game) -> Game {
        let mut record = self.0.clone();
        record.game = game;
        Game(record)
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Game) -> bool {
        self.identity() == other.identity()
    }
}

impl Hash for Game {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}

/// An even start goes by its size, which makes the plainer record.
fn start_at(position: rules::Position, pie: bool) -> Start {
    let stones = position.row(rules::Side::South)[0];
    let layout = Layout::Dealt { pits: position.width(), stones, random: None };
    let even = Start { rules: position.rules(), layout, pie };
    if even.position() == Ok(position) { even } else { Start { pie, ..position.into() } }
}

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (start = None, *, pie = false, tags = None))]
    fn new(
        start: Option<Position>,
        pie: bool,
        tags: Option<Bound<'_, PyMapping>>,
    ) -> PyResult<Game> {
        let start = start_at(start.map(|start| start.0).unwrap_or_default(), pie);
        let game = Game(Record::new(rules::Game::new(start).map_err(invalid)?));
        if let Some(tags) = tags { game.with_tags(tags) } else { Ok(game) }
    }

    /// The one game of a record, or of a bare list of moves.
    #[staticmethod]
    #[pyo3(signature = (text, /))]
    fn parse(text: &str) -> PyResult<Game> {
        let several = |games: Vec<Game>| {
            unreadable(format!("the text holds {} games: read it with Game.parse_all", games.len()))
        };
        <[Game; 1]>::try_from(Game::parse_all(text)?).map(|[game]| game).map_err(several)
    }

    /// Every game of a text.
    #[staticmethod]
    #[pyo3(signature = (text, /))]
    fn parse_all(text: &str) -> PyResult<Vec<Game>> {
        Ok(Record::read_all(text).map_err(unreadable)?.into_iter().map(Game).collect())
    }

    /// The position before the first move.
    #[getter]
    fn start(&self) -> Position {
        Position(*self.0.game.initial())
    }

    /// The position now.
    #[getter]
    fn position(&self) -> Position {
        Position(*self.0.game.position())
    }

    /// The position before each move, and then the position now.
    #[getter]
    fn positions(&self) -> Vec<Position> {
        let moves = self.0.game.turns().into_iter().flat_map(|turn| turn.moves);
        moves.map(|(before, _)| Position(before)).chain([self.position()]).collect()
    }

    /// The moves so far.
    #[getter]
    fn moves(&self) -> Vec<Letter> {
        self.0.game.moves().iter().copied().map(Letter).collect()
    }

    /// Whether the game is played with the pie rule.
    #[getter]
    fn pie(&self) -> bool {
        self.0.game.start().pie
    }

    /// A copy of the tags, without those that follow from the game.
    #[getter]
    fn tags<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        self.0.tags().iter().map(|(name, value)| (name, value)).into_py_dict(py)
    }

    /// Who is to move: 0 for the player who began as South, 1 for the other, None if it is over.
    #[getter]
    fn player(&self) -> Option<usize> {
        self.0.game.turn().map(|side| self.0.game.player(side) as usize)
    }

    /// The side that player 0 holds now, and that of player 1. A swap exchanges them.
    #[getter]
    fn sides(&self) -> (&'static str, &'static str) {
        let side = |player| crate::arguments::side_name(self.0.game.side(player));
        (side(rules::Player::First), side(rules::Player::Second))
    }

    /// Whether the game is over, be it played out, resigned or agreed drawn.
    #[getter]
    fn is_over(&self) -> bool {
        self.0.game.turn().is_none()
    }

    /// The player who won, or None after a draw and while the game goes on.
    #[getter]
    fn winner(&self) -> Option<usize> {
        let Outcome::Win(player) = self.0.game.result()? else { return None };
        Some(player as usize)
    }

    /// "1-0", "0-1" or "1/2-1/2", with player 0 on the left, or None while the game goes on.
    #[getter]
    fn result(&self) -> Option<String> {
        self.0.game.result().map(|outcome| outcome.to_string())
    }

    /// The letters of the pits that may be sown, and "swap" when it is on offer.
    #[getter]
    fn legal_moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, Vec::from_iter(self.0.game.legal_moves().map(Letter)))
    }

    /// The same moves as indices into the mover's row. The swap's follows the last pit's.
    #[getter]
    fn legal_actions<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let width = self.0.game.position().width();
        PyTuple::new(
            py,
            Vec::from_iter(self.0.game.legal_moves().map(|mv| moves::action(mv, width))),
        )
    }

    /// The game after a move, a list of moves or an action. A result such as "0-1" ends it.
    #[pyo3(signature = (moves, /))]
    fn play(&self, moves: Moves) -> PyResult<Game> {
        Ok(self.with_game(moves.played_in(self.0.game.clone())?))
    }

    /// The game before its last move.
    fn undo(&self) -> PyResult<Game> {
        let mut game = self.0.game.clone();
        game.undo().ok_or_else(|| invalid("there is no move to undo"))?;
        Ok(self.with_game(game))
    }

    /// The action of a legal move.
    #[pyo3(signature = (r#move, /))]
    fn action(&self, r#move: Moves) -> PyResult<usize> {
        r#move.action_in(self.0.game.clone())
    }

    /// The game with these tags added or replaced.
    #[pyo3(signature = (tags, /))]
    fn with_tags(&self, tags: Bound<'_, PyMapping>) -> PyResult<Game> {
        let mut record = self.0.clone();
        for (name, value) in tags.items()?.extract::<Vec<(String, String)>>()? {
            record.set_tag(&name, &value).map_err(invalid)?;
        }
        Ok(Game(record))
    }

    fn _repr_svg_(&self) -> PyResult<String> {
        self.position()._repr_svg_()
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let game = &self.0.game;
        let mut arguments = Vec::new();
        if *game.initial() != rules::Position::default() {
            arguments.push(self.start().__repr__());
        }
        if self.pie() {
            arguments.push("pie=True".to_owned());
        }
        if !self.0.tags().is_empty() {
            arguments.push(format!("tags={}", self.tags(py)?.repr()?));
        }
        let declared = game.declared().map(|outcome| format!(" {outcome}"));
        let played = match (game.move_list() + &declared.unwrap_or_default()).trim() {
            "" => String::new(),
            moves => format!(".play('{moves}')"),
        };
        Ok(format!("Game({}){played}", arguments.join(", ")))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        Ok((py.get_type::<Game>().getattr("parse")?, (self.__str__(),)))
    }

    fn __copy__(this: Py<Self>) -> Py<Self> {
        this
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(this: Py<Self>, _memo: &Bound<'_, PyAny>) -> Py<Self> {
        this
    }
}
