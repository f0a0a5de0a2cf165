"""Times random playouts against OpenSpiel's, and batch solving: `cargo xtask bench-python`."""

import argparse
import random
import statistics
import tempfile
import time
from collections.abc import Callable

import numpy as np
import pyspiel

import mancala
from mancala import Batch, Position

SEED = 2027
BATCH = 4096
ROUNDS = 5
ROUND_SECONDS = 0.4

# Does some work, and returns the moves that it played.
Player = Callable[[], int]


def open_spiel() -> Player:
    game, choice = pyspiel.load_game("mancala"), random.Random(SEED).choice

    def play() -> int:
        state, moves = game.new_initial_state(), 0
        while not state.is_terminal():
            state.apply_action(choice(state.legal_actions()))
            moves += 1
        return moves

    return play


def one_at_a_time() -> Player:
    choice = random.Random(SEED).choice

    def play() -> int:
        position, moves = Position(), 0
        while not position.is_over:
            position = position.play(choice(position.legal_actions))
            moves += 1
        return moves

    return play


def stepped(observed: bool = False) -> Player:
    batch = Batch(BATCH, seed=SEED)

    def play() -> int:
        if observed:
            batch.observations()
            batch.legal_mask()
        # Games that end begin again at once, so every step is a move in each.
        batch.reset(batch.step(batch.random_actions()))
        return BATCH

    return play


def chosen_by_numpy() -> Player:
    batch, generator = Batch(BATCH), np.random.default_rng(SEED)

    def play() -> int:
        mask = batch.legal_mask()
        actions = (generator.random(mask.shape, np.float32) + mask).argmax(axis=1)
        batch.reset(batch.step(actions))
        return BATCH

    return play


def played_out() -> Player:
    batch = Batch(BATCH, seed=SEED)

    def play() -> int:
        batch.reset()
        return batch.playout()

    return play


def moves_a_second(play: Player) -> float:
    began, moves = time.perf_counter(), 0
    while (took := time.perf_counter() - began) < ROUND_SECONDS:
        moves += play()
    return moves / took


def playouts() -> None:
    players = {
        "OpenSpiel, one move at a time": open_spiel(),
        "`Position.play`, one move at a time": one_at_a_time(),
        "`Batch.step` of `random_actions`": stepped(),
        "The same, with `observations` and `legal_mask`": stepped(observed=True),
        "`Batch.step`, with NumPy choosing from `legal_mask`": chosen_by_numpy(),
        "`Batch.playout`": played_out(),
    }
    # The players take turns, so that a busy moment of the machine falls on all.
    rounds = [[moves_a_second(play) for play in players.values()] for _ in range(ROUNDS)]
    rates = [statistics.median(rates) for rates in zip(*rounds, strict=True)]
    print("| Random games, on one core | Moves a second | Times OpenSpiel |\n| --- | --- | --- |")
    for name, rate in zip(players, rates, strict=True):
        print(f"| {name} | {rate / 1e6:.3g} M | {rate / rates[0]:.3g} |", flush=True)


def positions_of_random_games(count: int, most_stones: int) -> list[Position]:
    """Distinct positions with at most so many stones in the pits, game by game."""
    choice, found = random.Random(SEED).choice, dict[Position, None]()
    while len(found) < count:
        position = Position()
        while not position.is_over:
            if sum(position.south + position.north) <= most_stones:
                found[position] = None
            position = position.play(choice(position.legal_actions))
    return list(found)[:count]


def solves(count: int, stones: list[int]) -> None:
    print(
        f"| {count:,} positions, with no tables at first | Seconds | Nodes |\n| --- | --- | --- |"
    )
    for most_stones in stones:
        positions = positions_of_random_games(count, most_stones)
        with tempfile.TemporaryDirectory() as home:
            began = time.perf_counter()
            solutions = mancala.Solver(home=home).solve_many(positions)
            took = time.perf_counter() - began
        assert all(solution.exact for solution in solutions)
        nodes = sum(solution.nodes for solution in solutions)
        print(
            f"| Up to {most_stones} stones in the pits | {took:.3g} | {nodes / 1e6:,.1f} M |",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=["playouts", "solves"], help="run just this")
    parser.add_argument("--positions", type=int, default=100_000, help="in each batch to solve")
    parser.add_argument("--stones", type=int, nargs="+", default=[20, 30, 48], help="a batch each")
    args = parser.parse_args()
    if args.part != "solves":
        playouts()
    if args.part != "playouts":
        solves(args.positions, args.stones)


if __name__ == "__main__":
    main()
