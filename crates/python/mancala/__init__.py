"""Mancala (Kalah rules): positions, games, an exact solver, opponents, and batches for NumPy.

`mancala.pettingzoo` has a learning environment, with the `pettingzoo` extra.
"""

from ._native import (
    LEVELS,
    RULES,
    Batch,
    Drawing,
    Game,
    IllegalMoveError,
    NotationError,
    Position,
    __version__,
)
from ._solving import Solution, Solver, choose, solve, solve_many

__all__ = [
    "LEVELS",
    "RULES",
    "Batch",
    "Drawing",
    "Game",
    "IllegalMoveError",
    "NotationError",
    "Position",
    "Solution",
    "Solver",
    "__version__",
    "choose",
    "solve",
    "solve_many",
]
