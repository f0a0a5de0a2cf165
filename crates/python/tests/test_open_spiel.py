"""Random games in step with OpenSpiel, whose rules were written independently of ours."""

import random

import pyspiel

from mancala import Position

# Its holes run from North's store through South's pits and store to North's pits.
FIRST_PIT = {"south": 1, "north": 8}


def test_random_games_agree_move_by_move():
    theirs, choice = pyspiel.load_game("mancala"), random.Random(1).choice
    winners = set()
    for _ in range(2000):
        state, position = theirs.new_initial_state(), Position()
        while not position.is_over:
            holes = [position.stores[1], *position.south, position.stores[0], *position.north]
            assert state.observation_tensor(0)[:14] == holes
            assert state.current_player() == ["south", "north"].index(position.turn)
            first = FIRST_PIT[position.turn]
            assert state.legal_actions() == [first + action for action in position.legal_actions]
            action = choice(position.legal_actions)
            state.apply_action(first + action)
            position = position.play(action)

        # It leaves the last stones in their rows.
        holes = state.observation_tensor(0)[:14]
        assert state.is_terminal()
        assert position.stores == (sum(holes[1:8]), sum(holes[8:]) + holes[0])
        assert (
            state.returns() == {"south": [1, -1], "north": [-1, 1], None: [0, 0]}[position.winner]
        )
        winners.add(position.winner)
    assert winners == {"south", "north", None}
