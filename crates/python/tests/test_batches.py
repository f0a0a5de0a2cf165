import copy
import pickle

import numpy as np
import pytest

from mancala import RULES, Batch, IllegalMoveError, Position


def observation(position):
    south, north = [*position.south, position.stores[0]], [*position.north, position.stores[1]]
    return north + south if position.turn == "north" else south + north


# Captures on six pits with up to 255 stones in all are played by vector, and the others are not.
@pytest.mark.parametrize(("pits", "stones"), [(6, 4), (6, 1), (6, 21), (6, 22), (1, 3), (16, 2)])
@pytest.mark.parametrize("rules", RULES)
def test_a_batch_steps_as_its_positions_do(rules, pits, stones):
    starts = [Position.start(pits=pits, stones=stones, rules=rules, random=n) for n in range(70)]
    batch, positions = Batch.from_positions(starts, seed=1), starts
    while not all(p.is_over for p in positions):
        actions = batch.random_actions()
        over = batch.step(actions)
        positions = [p if p.is_over else p.play(a) for p, a in zip(positions, actions, strict=True)]
        assert list(batch) == positions
        assert over.tolist() == batch.over().tolist() == [p.is_over for p in positions]
        assert batch.observations().tolist() == [observation(p) for p in positions]
        assert batch.leads().tolist() == [p.lead for p in positions]
        assert [["south", "north", None][turn] for turn in batch.turns()] == [
            p.turn for p in positions
        ]
        assert [tuple(np.flatnonzero(row)) for row in batch.legal_mask()] == [
            p.legal_actions for p in positions
        ]
    batch.reset(np.arange(70) % 2 == 1)
    assert list(batch) == [starts[n] if n % 2 else positions[n] for n in range(70)]
    batch.reset()
    assert list(batch) == starts


@pytest.mark.parametrize("row", [[1, 0, 2, 0, 0, 9], [1, 1, 1, 0, 1, 1], [0, 3, 3]])
def test_random_actions_are_legal_and_equally_likely(row):
    actions = Batch(60_000, Position.from_rows(row, row), seed=1).random_actions()
    legal = np.array(row) > 0
    counts = np.bincount(actions, minlength=len(row))
    np.testing.assert_allclose(counts, legal * 60_000 / legal.sum(), rtol=0.03)


def test_each_game_keeps_its_own_rules():
    starts = [Position("1,0,0,0,0,1/1,1,1,1,0,1 0-0 s", rules) for rules in RULES[:2]]
    batch = Batch.from_positions(starts)
    batch.step([0, 0])
    assert [position.stores for position in batch] == [(0, 0), (1, 0)]


@pytest.mark.parametrize("start", [Position(), Position.start(pits=4, stones=6)])
def test_a_playout_ends_as_stepping_does(start):
    played, stepped, moves = Batch(5000, start, seed=1), Batch(5000, start, seed=2), 0
    while going := np.count_nonzero(~stepped.over()):
        stepped.step(stepped.random_actions())
        moves += going
    assert played.playout() == pytest.approx(moves, rel=0.02)
    assert played.leads().mean() == pytest.approx(stepped.leads().mean(), abs=1)
    assert (played.observations().sum(axis=1) == 48).all()
    assert played.over().all()
    assert played.playout() == 0


def test_a_copy_goes_its_own_way_with_the_same_luck():
    batch = Batch(50, seed=3)
    batch.step(batch.random_actions())
    before, twins = list(batch), [copy.copy(batch), pickle.loads(pickle.dumps(batch))]
    batch.playout()
    for twin in twins:
        assert list(twin) == before
        twin.playout()
        assert list(twin) == list(batch)
        twin.reset()
        assert set(twin) == {Position()}


@pytest.mark.parametrize("actions", [[2, 5], np.uint8([2, 5]), np.array([5, 0, 2])[::-2]])
def test_actions_are_any_integers(actions):
    batch = Batch(2)
    batch.step(actions)
    assert (len(batch), batch[0], batch[-1]) == (2, Position().play("C"), Position().play("F"))


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda batch: batch.step([0, 2]), IllegalMoveError, "in game 1, pit C is empty"),
        (lambda batch: batch.step([0, 6]), IllegalMoveError, "in game 1, there is no action 6"),
        (lambda batch: batch.step([0, 256]), IllegalMoveError, "there is no action 256"),
        (lambda batch: batch.step([-1, 0]), IllegalMoveError, "in game 0, there is no action -1"),
        (lambda batch: batch.step([0.5, 1]), TypeError, "integers, not float64"),
        (lambda batch: batch.step([0]), ValueError, r"shape \(2,\), not \(1,\)"),
        (lambda batch: batch.step(0), ValueError, r"shape \(2,\), not \(\)"),
        (lambda batch: batch.reset([0, 1]), TypeError, "booleans"),
        (lambda batch: batch[2], IndexError, "no game 2"),
        (lambda batch: batch[-3], IndexError, "no game -3"),
        (lambda _: Batch(10**12), ValueError, "size must be from 1 to 10000000"),
        (lambda _: Batch.from_positions([]), ValueError, "not 0"),
        (
            lambda b: Batch.from_positions([*b, Position.start(pits=4)]),
            ValueError,
            "position 2 has 4",
        ),
    ],
)
@pytest.mark.parametrize("rules", ["kalah", "avalanche"])
def test_bad_input_changes_nothing(call, error, message, rules):
    start = Position(rules=rules).play("C")
    batch = Batch(2, start)
    with pytest.raises(error, match=message):
        call(batch)
    assert list(batch) == [start] * 2
