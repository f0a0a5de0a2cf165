//! Python has two names for a move: its letter, and its *action*, the index of its pit in the
//! mover's row. The action after the last pit's is the swap.

use mancala_rules::{Game, IllegalMove, Move, Pit, Position};
use pyo3::{
    exceptions::PyTypeError,
    prelude::*,
    pybacked::PyBackedStr,
    sync::PyOnceLock,
    types::{PyString, PyTuple},
};

use crate::errors::{illegal, of_move_list};

/// What `play` takes.
pub enum Moves {
    Action(i64),
    Text(PyBackedStr),
}

impl FromPyObject<'_, '_> for Moves {
    type Error = PyErr;

    fn extract(moves: Borrowed<'_, '_, PyAny>) -> PyResult<Moves> {
        if moves.is_instance_of::<PyString>() {
            return moves.extract().map(Moves::Text);
        }
        moves.extract().map(Moves::Action).map_err(|_| {
            let moves = &*moves;
            PyTypeError::new_err(format!(
                "a move is a letter such as 'C' or an action such as 2, not {moves:?}"
            ))
        })
    }
}

impl Moves {
    /// The game after these moves.
    pub fn played_in(&self, mut game: Game) -> PyResult<Game> {
        let mv = match *self {
            Moves::Text(ref text) => return game.with_moves(text).map_err(of_move_list),
            Moves::Action(action)
                if game.start().pie && action == game.position().width() as i64 =>
            {
                Move::Swap
            }
            Moves::Action(action) => pit(game.position(), action).map_err(illegal)?.into(),
        };
        game.play(mv).map_err(illegal)?;
        Ok(game)
    }

    /// The position after these moves, if they are just one legal sowing. That is most calls, and
    /// needs no game.
    pub fn sown(&self, position: &Position) -> Option<Position> {
        let pit = match self {
            Moves::Action(action) => pit(position, *action).ok(),
            Moves::Text(text) => text.parse().ok().and_then(Pit::from_letter),
        };
        position.play(pit?).ok()
    }

    /// The action of these moves, which must be just one that is legal in `game`.
    pub fn action_in(&self, game: Game) -> PyResult<usize> {
        let (before, width) = (game.moves().len(), game.position().width());
        match self.played_in(game)?.moves()[before..] {
            [mv] => Ok(action(mv, width)),
            ref moves => Err(illegal(format!("an action is one move, not {}", moves.len()))),
        }
    }
}

/// The mover's pit that `action` names.
pub fn pit(position: &Position, action: i64) -> Result<Pit, String> {
    let mover = position.turn().ok_or_else(|| IllegalMove::GameOver.to_string())?;
    let last = position.width() - 1;
    match usize::try_from(action) {
        Ok(index) if index <= last => Ok(Pit::new(mover, index)),
        _ => Err(format!("there is no action {action}: those of the pits are 0 to {last}")),
    }
}

pub fn action(mv: Move, width: usize) -> usize {
    match mv {
        Move::Sow(pit) => pit.index(),
        Move::Swap => width,
    }
}

/// A move's letter, which becomes a Python string without an allocation.
pub struct Letter(pub Move);

impl<'py> IntoPyObject<'py> for Letter {
    type Target = PyString;
    type Output = Bound<'py, PyString>;
    type Error = std::convert::Infallible;

    fn into_pyobject(self, py: Python<'py>) -> Result<Self::Output, Self::Error> {
        match self.0 {
            Move::Sow(pit) => pit.letter().into_pyobject(py),
            Move::Swap => self.0.to_string().into_pyobject(py),
        }
    }
}

/// A tuple of names for each set of legal pits among the first eight, made when it is first wanted.
/// Making one for each call would take longer than the move.
pub struct Tuples([PyOnceLock<Py<PyTuple>>; 256]);

impl Tuples {
    pub const fn new() -> Tuples {
        Tuples([const { PyOnceLock::new() }; 256])
    }

    pub fn of<'py, T: IntoPyObject<'py>>(
        &self,
        py: Python<'py>,
        position: &Position,
        name: impl Fn(Pit) -> T,
    ) -> PyResult<Bound<'py, PyTuple>> {
        let make = || PyTuple::new(py, Vec::from_iter(position.legal_pits().map(&name)));
        match self.0.get(legal_bits(position) as usize) {
            Some(kept) => {
                Ok(kept.get_or_try_init(py, || make().map(Bound::unbind))?.bind(py).clone())
            }
            None => make(),
        }
    }
}

/// The legal actions, with the first pit in the lowest bit.
pub fn legal_bits(position: &Position) -> u32 {
    let row = position.turn().map_or(&[][..], |mover| position.row(mover));
    row.iter().rev().fold(0, |bits, &stones| bits << 1 | u32::from(stones > 0))
}
