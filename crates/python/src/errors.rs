use std::fmt::Display;

use mancala_rules::MoveListError;
use pyo3::{PyErr, create_exception, exceptions::PyValueError};

create_exception!(
    mancala,
    IllegalMoveError,
    PyValueError,
    "A move is not legal where it is played."
);
create_exception!(mancala, NotationError, PyValueError, "A text is no position, move or record.");

pub fn invalid(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

pub fn illegal(cause: impl Display) -> PyErr {
    IllegalMoveError::new_err(cause.to_string())
}

pub fn unreadable(cause: impl Display) -> PyErr {
    NotationError::new_err(cause.to_string())
}

pub fn of_move_list(error: MoveListError) -> PyErr {
    match error {
        MoveListError::Illegal { number: 1, cause, .. } => illegal(cause),
        MoveListError::Illegal { .. } => illegal(error),
        _ => unreadable(error),
    }
}
