"""Exact values and the opponents' moves."""

from __future__ import annotations

import os
import threading
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import TYPE_CHECKING

from . import _native
from ._native import Game, Position

if TYPE_CHECKING:
    from ._native import _RawSolution


@dataclass(frozen=True, slots=True)
class Solution:
    """What a solve found.

    A value is the final lead of the player to move if both play perfectly, banked stones included.
    It is South's lead if the game is over. Only a limit can leave a value unproved.
    """

    value: int | None
    """The value, or None if it is not proved."""
    best: str | None
    """A best move (unless `exact`, only the likeliest), or None if the game is over."""
    exact: bool
    """Whether all of this is proved."""
    bounds: tuple[int, int]
    """The least and the most that the value is proved to be."""
    estimate: float
    """The best guess at the value, which is the value itself once that is proved."""
    moves: dict[str, int | None] = field(hash=False)
    """With `all_moves`, the value of each legal move for its player, or None if unproved."""
    move_bounds: dict[str, tuple[int, int]] = field(hash=False)
    """With `all_moves`, the bounds of each."""
    move_estimates: dict[str, float] = field(hash=False)
    """With `all_moves`, the best guess for each."""
    nodes: int = field(compare=False)
    """The positions that were searched."""

    def __repr__(self) -> str:
        proof = (
            ""
            if self.value is not None
            else f", estimate={self.estimate:.1f}, bounds={self.bounds}"
        )
        moves = f", moves={self.moves}" if self.moves else ""
        return f"Solution(value={self.value}, best={self.best!r}, exact={self.exact}{proof}{moves})"


def _solution(raw: _RawSolution) -> Solution:
    (lower, upper, estimate), best, exact, moves, nodes = raw
    return Solution(
        value=lower if lower == upper else None,
        best=best,
        exact=exact,
        bounds=(lower, upper),
        estimate=estimate,
        moves={move: low if low == high else None for move, (low, high, _) in moves},
        move_bounds={move: (low, high) for move, (low, high, _) in moves},
        move_estimates={move: guess for move, (_, _, guess) in moves},
        nodes=nodes,
    )


class Solver:
    """Solves and plays, with tables that grow as the work demands and serve later calls too.

    It releases the GIL while it works, and Ctrl-C stops it. Threads that share one take turns.
    No setting changes a proved value.

    Args:
        threads: The threads to work on. The default is one a core.
        book: Whether to look openings up in the book.
        endgames: The stones of a fixed endgame table, instead of one that grows.
        cache: The bytes of a fixed cache of proofs, instead of one that grows.
        home: The folder for tables and saved progress, instead of the `mancala` program's.
        files: Whether to read and write that folder at all.
    """

    def __init__(
        self,
        *,
        threads: int | None = None,
        book: bool = True,
        endgames: int | None = None,
        cache: int | None = None,
        home: str | os.PathLike[str] | None = None,
        files: bool = True,
    ) -> None:
        self._native = _native.Solver(threads, book, endgames, cache, home, files)
        self._again = partial(
            Solver,
            threads=threads,
            book=book,
            endgames=endgames,
            cache=cache,
            home=home,
            files=files,
        )
        # Re-entrant, so that a call from within `progress` fails instead of hanging.
        self._turn = threading.RLock()

    def __reduce__(self) -> str | tuple[Callable[[], Solver], tuple[()]]:
        """A copy has the same settings, and has proved nothing yet."""
        return self._again, ()

    def solve(
        self,
        position: Position | Game,
        *,
        all_moves: bool = False,
        time: float | None = None,
        nodes: int | None = None,
    ) -> Solution:
        """Proves the value and a best move, and with `all_moves` the value of every move.

        It runs to a proof unless `time`, in seconds, or `nodes` runs out first.
        """
        with self._turn:
            return _solution(self._native.solve(position, all_moves, time, nodes))

    def solve_many(
        self,
        positions: Iterable[Position | Game],
        *,
        all_moves: bool = False,
        time: float | None = None,
        nodes: int | None = None,
        progress: Callable[[int], object] | None = None,
    ) -> list[Solution]:
        """As `solve` for each position, in order, with a position on each core.

        The limits are for each position. `progress` is told how many are solved, twenty times a
        second and at the end.
        """
        listed = list(positions)
        with self._turn:
            solved = self._native.solve_many(listed, all_moves, time, nodes, progress)
        if progress:
            progress(len(solved))
        return [_solution(raw) for raw in solved]

    def choose(
        self,
        position: Position | Game,
        level: str = "perfect",
        *,
        seed: int | None = None,
        time: float | None = None,
        nodes: int | None = None,
    ) -> str:
        """The move of one of the `LEVELS`. The same `seed` gives the same move.

        Without a limit, "perfect" plays a proved best move in games of up to 48 stones, and thinks
        for a second in larger ones.
        """
        with self._turn:
            move = self._native.choose(position, level, seed, time, nodes)
        if move is None:
            raise _native.IllegalMoveError("the game is over")
        return move


class _SharedSolver(Solver):
    """Behind the module's functions. It takes no memory and reads no setting until it is used."""

    def __init__(self) -> None:
        self._turn = threading.RLock()

    def __reduce__(self) -> str:
        return "_shared"

    @cached_property
    def _native(self) -> _native.Solver:  # type: ignore[override]
        return Solver()._native


_shared = _SharedSolver()
solve = _shared.solve
solve_many = _shared.solve_many
choose = _shared.choose
