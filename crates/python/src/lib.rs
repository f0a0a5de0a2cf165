//! The native part of the Python package, `mancala._native`. Its doc comments are the docstrings,
//! and `mancala/_native.pyi` has its types.

mod arguments;
mod batch;
mod drawing;
mod errors;
mod game;
mod moves;
mod position;
mod solver;

#[pyo3::pymodule]
mod _native {
    use mancala_engine::Level;
    use mancala_rules::Rules;
    use pyo3::{prelude::*, types::PyTuple};

    #[pymodule_export]
    use crate::{
        batch::Batch,
        drawing::Drawing,
        errors::{IllegalMoveError, NotationError},
        game::Game,
        position::Position,
        solver::Solver,
    };

    #[pymodule_init]
    fn init(module: &Bound<'_, PyModule>) -> PyResult<()> {
        let py = module.py();
        module.add("__version__", env!("CARGO_PKG_VERSION"))?;
        module.add("LEVELS", PyTuple::new(py, Level::ALL.map(Level::name))?)?;
        module.add("RULES", PyTuple::new(py, Rules::ALL.map(Rules::name))?)
    }
}
