import random

import pytest

from mancala import Game


@pytest.fixture
def random_game():
    """Plays a game to its end from a seed."""

    def play(seed, start=None, pie=False):
        game, choice = Game(start, pie=pie), random.Random(seed).choice
        while not game.is_over:
            game = game.play(choice(game.legal_moves))
        return game

    return play
