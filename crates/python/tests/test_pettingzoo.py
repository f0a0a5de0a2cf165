import copy

import pettingzoo.test
import pytest

from mancala import Game, Position, choose
from mancala.pettingzoo import env, raw_env

WIDE = Position.start(pits=9, stones=20, rules="avalanche")


# Every advice of theirs is heeded but this one: nothing is legal once the game is over.
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("make", [env, raw_env])
@pytest.mark.parametrize(
    "options", [{}, {"pie": True}, {"start": WIDE}, {"start": Position().play("A")}]
)
def test_pettingzoos_own_tests(make, options):
    pettingzoo.test.api_test(make(**options), num_cycles=1000)
    pettingzoo.test.seed_test(lambda: make(**options))
    pettingzoo.test.render_test(lambda render_mode: make(**options, render_mode=render_mode))


def test_an_extra_turn_and_a_swap_select_the_right_agent():
    table = env(pie=True, render_mode="ansi")
    table.reset()
    table.step(2)
    assert table.agent_selection == "player_0"
    table.step(5)
    assert table.agent_selection == "player_1"
    first, second = table.observe("player_0"), table.observe("player_1")
    assert first["observation"].tolist() == [4, 4, 0, 5, 5, 0, 2, 5, 5, 5, 5, 4, 4, 0]
    assert (first["action_mask"].tolist(), second["action_mask"].tolist()) == ([0] * 7, [1] * 7)
    table.step(6)
    assert table.agent_selection == "player_0"
    assert table.observe("player_0")["observation"].tolist() == second["observation"].tolist()
    assert copy.deepcopy(table.unwrapped).game == Game(pie=True).play("CF swap")
    assert table.render().endswith("North to move")


def final_rewards(table, act):
    rewards = {}
    for agent in table.agent_iter():
        _, rewards[agent], terminated, truncated, _ = table.last()
        table.step(None if terminated or truncated else act(table.unwrapped.game))
    return [rewards["player_0"], rewards["player_1"]]


@pytest.mark.parametrize(
    ("start", "opening", "rewards"),
    [
        (Position.start(stones=3), [], [1, -1]),
        (Position(), [2, 5, 6], [-1, 1]),
        (Position("1/1 0-0 s"), [], [0, 0]),
    ],
)
def test_the_winner_is_rewarded_whatever_the_side(start, opening, rewards):
    table = env(start, pie=bool(opening))
    table.reset()
    for action in opening:
        table.step(action)
    assert final_rewards(table, lambda game: game.action(choose(game, seed=1))) == rewards


def test_an_illegal_action_loses():
    table = env()
    table.reset()
    assert final_rewards(table, lambda _: 2) == [-1, 0]
