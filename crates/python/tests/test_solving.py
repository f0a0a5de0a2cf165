import functools
import multiprocessing
import pickle
import signal
import threading
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pytest

import mancala
from mancala import LEVELS, RULES, Game, IllegalMoveError, Position, Solver

# Far beyond any proof.
ENDLESS = Position.start(stones=10)


@functools.cache
def minimax(position):
    if position.is_over:
        return position.lead
    pick = max if position.turn == "south" else min
    return pick(minimax(position.play(move)) for move in position.legal_moves)


def test_the_start_is_proved_without_the_book(tmp_path):
    solution = Solver(book=False, home=tmp_path).solve(Position())
    assert (solution.value, solution.best, solution.exact) == (8, "C", True)
    assert (solution.bounds, solution.estimate, solution.moves) == ((8, 8), 8, {})
    assert solution.nodes > 0
    assert {pickle.loads(pickle.dumps(solution))} == {solution}
    assert (tmp_path / "endgames" / "kalah-12.layer").exists()


def test_a_mixed_batch_agrees_with_minimax(random_game):
    starts = [
        Position.start(stones=3, pits=pits, rules=rules) for pits in (4, 6) for rules in RULES
    ]
    played = [
        p for seed in range(8) for start in starts for p in random_game(seed, start).positions
    ]
    positions = [p for p in played if sum(p.south + p.north) <= 8]
    told = []
    solutions = mancala.solve_many(iter(positions), all_moves=True, progress=told.append)
    assert told == sorted(told)
    assert told[-1] == len(positions) > 200
    for position, solution in zip(positions, solutions, strict=True):
        sign = -1 if position.turn == "north" else 1
        assert (solution.value, solution.exact) == (sign * minimax(position), True)
        assert solution.moves == {m: sign * minimax(position.play(m)) for m in position.legal_moves}
        assert (
            solution.best is None
            if position.is_over
            else solution.moves[solution.best] == solution.value
        )
    assert mancala.solve_many([]) == []


def test_the_pie_rule_counts():
    solution = mancala.solve(Game(pie=True).play("CF"), all_moves=True)
    assert (solution.value, solution.best, solution.moves["swap"]) == (8, "swap", 8)


@pytest.mark.parametrize("limit", [{"nodes": 5000}, {"time": 0.05}, {"time": 0}])
def test_an_estimate_is_no_value(limit):
    alone = mancala.solve(ENDLESS, all_moves=True, **limit)
    for solution in alone, *mancala.solve_many([ENDLESS], all_moves=True, **limit):
        assert (solution.value, solution.exact) == (None, False)
        assert solution.bounds[0] <= solution.estimate <= solution.bounds[1]
        assert solution.moves == dict.fromkeys("ABCDEF")
        assert (
            solution.move_bounds.keys() == solution.move_estimates.keys() == solution.moves.keys()
        )


@pytest.mark.parametrize("level", LEVELS)
def test_a_level_follows_its_seed(level):
    def play():
        game = Game(Position.start(stones=2), pie=True)
        while not game.is_over:
            game = game.play(mancala.choose(game, level, seed=5))
        return game

    game = play()
    assert game == play()
    with pytest.raises(IllegalMoveError, match="the game is over"):
        mancala.choose(game, level)


def test_levels_vary_without_a_seed():
    assert len({mancala.choose(Position(), "beginner") for _ in range(100)}) > 1


@pytest.mark.parametrize(
    "work", [lambda s: s.solve(ENDLESS), lambda s: s.solve_many([ENDLESS] * 1000)]
)
def test_another_thread_runs_meanwhile_and_its_ctrl_c_stops_the_work(work):
    solver = Solver(files=False)
    # A process that was started in the background inherits an order to ignore the signal.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.3, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        work(solver)
    assert solver.solve(Position.start(stones=3)).value == 2


def test_an_error_in_progress_stops_the_work():
    solver = Solver(files=False)
    with pytest.raises(RuntimeError):
        solver.solve_many([ENDLESS], progress=lambda _: solver.solve(Position()))
    assert solver.solve(Position()).value == 8


@pytest.mark.parametrize("method", ["threads", *multiprocessing.get_all_start_methods()])
def test_pools_can_solve(method, random_game):
    positions = random_game(2, Position.start(stones=3)).positions
    expected = [solution.value for solution in mancala.solve_many(positions)]
    if method == "threads":
        pool = ThreadPoolExecutor(3)
    else:
        pool = ProcessPoolExecutor(2, multiprocessing.get_context(method))
    with pool:
        for solve in mancala.solve, Solver(threads=1, endgames=8).solve:
            assert [
                solution.value for solution in pool.map(solve, positions, chunksize=20)
            ] == expected


def test_files_are_optional(tmp_path):
    Solver(home=tmp_path, files=False).solve(Position())
    assert not list(tmp_path.iterdir())
    (tmp_path / "file").touch()
    with pytest.warns(RuntimeWarning, match="cannot write to"):
        assert Solver(home=tmp_path / "file").solve(Position()).value == 8


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: mancala.solve("CF"), TypeError, "a Position or a Game, not str"),
        (lambda: mancala.solve_many([Position(), None]), TypeError, "not NoneType"),
        (lambda: mancala.solve(Position(), time=-1), ValueError, "time must be"),
        (lambda: mancala.solve(Position(), time=float("nan")), ValueError, "time must be"),
        (lambda: mancala.solve(Position(), nodes=-1), ValueError, "nodes must be"),
        (lambda: mancala.choose(Position(), "hard"), ValueError, "the levels are beginner"),
        (lambda: Solver(threads=0), ValueError, "threads must be from 1"),
        (lambda: Solver(endgames=48), MemoryError, "no room"),
    ],
)
def test_bad_input_says_what_is_wrong(call, error, message):
    with pytest.raises(error, match=message):
        call()
