"""The Python column of `cargo xtask speed`, which names the file of inputs."""

import json
import statistics
import sys
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar

from mancala import Game, Position, Solver

Case = TypeVar("Case")
Answer = TypeVar("Answer")


def timed(row: str, cases: Iterable[Case], work: Callable[[Case], Answer]) -> list[Answer]:
    """Prints the median time of the work over the cases, and returns its answers."""
    times, answers = [], []
    for case in cases:
        began = time.perf_counter()
        answers.append(work(case))
        times.append(time.perf_counter() - began)
    print(json.dumps([row, statistics.median(times)]))
    return answers


def main() -> None:
    inputs = json.loads(Path(sys.argv[1]).read_text())
    seed, openings, batch = inputs["seed"], inputs["openings"], inputs["batch"]
    games = inputs["games"][: len(openings)]
    ends = timed("apply", (" ".join(game["moves"]) for game in games), Game().play)
    assert [str(end.position) for end in ends] == [game["end"] for game in games]
    for count, text in inputs["records"].items():
        read = timed(f"import {count}", [text] * len(openings), Game.parse_all)
        written = timed(f"export {count}", read, lambda games: "\n".join(map(str, games)))
        assert written[0] == text

    def choose(positions: list[Position], level: str) -> list[str]:
        solver = Solver()
        return [solver.choose(position, level, seed=seed) for position in positions]

    early = [Position(case["position"]) for case in openings]
    for solved in [
        timed("solve", early, lambda position: Solver().solve(position)),
        timed("analysis", early, lambda position: Solver().solve(position, all_moves=True)),
    ]:
        assert [solution.value for solution in solved] == [case["value"] for case in openings]
    moves = timed("expert", early, lambda position: choose([position], "expert")[0])
    assert moves == [case["expert"] for case in openings]

    many = [Position(case["position"]) for case in batch]
    for size in [1000, 100_000]:
        [solved] = timed(f"solve {size}", [many[:size]], lambda some: Solver().solve_many(some))
        assert [solution.value for solution in solved] == [case["value"] for case in batch[:size]]
    [moves] = timed("expert 1000", [many[:1000]], lambda some: choose(some, "expert"))
    assert moves == [case["expert"] for case in batch[:1000]]
    [moves] = timed("perfect 100000", [many], lambda some: choose(some, "perfect"))
    assert all(move in case["best"] for move, case in zip(moves, batch, strict=True))


if __name__ == "__main__":
    main()
