import copy
import pickle

import pytest

from mancala import Game, IllegalMoveError, NotationError, Position

STARTS = [None, Position.start(stones=2, pits=11, rules="avalanche"), Position().play("CF")]


@pytest.mark.parametrize("start", STARTS)
@pytest.mark.parametrize("pie", [False, True])
def test_games_are_values(start, pie, random_game):
    for seed in range(10):
        whole = random_game(seed, start, pie).with_tags({"Event": " \"Café\" \\ '1'\n2 "})
        for game in whole, whole.undo(), whole.undo().play("1/2-1/2"), Game(start).play("0-1"):
            twins = [Game.parse(str(game)), pickle.loads(pickle.dumps(game)), eval(repr(game))]
            assert {game, copy.deepcopy(game), *twins} == {game}
        assert len({whole, whole.undo(), whole.with_tags({"Event": ""})}) == 3


def test_a_game_keeps_its_history():
    start = Game()
    game = start.play("CF").play(1)
    assert (game.moves, start.moves) == (["C", "F", "b"], [])
    assert game.positions == [Position().play(moves) for moves in ["", "C", "CF", "CF b"]]
    assert (game.start, game.position) == (Position(), game.positions[-1])
    assert game.undo() == start.play("CF")
    with pytest.raises(ValueError, match="no move to undo"):
        start.undo()


def test_a_swap_changes_sides_but_not_players():
    game = Game(pie=True).play("CF")
    assert (game.player, game.legal_moves[-1], game.legal_actions[-1]) == (1, "swap", 6)
    assert game.action("swap") == 6
    swapped = game.play(6)
    assert (swapped.player, swapped.sides, swapped.position) == (
        0,
        ("north", "south"),
        game.position,
    )
    with pytest.raises(IllegalMoveError, match="only allowed straight after"):
        swapped.play(6)


def test_a_resignation_ends_the_game():
    game = Game().play("CF 0-1")
    assert (game.is_over, game.winner, game.result) == (True, 1, "0-1")
    assert (game.player, game.legal_moves, game.position.is_over) == (None, (), False)


def test_records_read_as_people_save_them():
    text = '\ufeff[South "Club"]\r\n\r\n1. cf ba *\r\n\r\n[Stones "3"]\r\n4 1-0\r\n'
    assert Game.parse_all(text) == [
        Game(tags={"South": "Club"}).play("CF ba"),
        Game(Position.start(stones=3)).play("D 1-0"),
    ]
    with pytest.raises(NotationError, match="holds 2 games"):
        Game.parse(text)
    with pytest.raises(NotationError, match=r"line 2: move 2 \(C\) is not legal"):
        Game.parse("C\nC")
    with pytest.raises(ValueError, match="Rules"):
        Game(tags={"Rules": "avalanche"})
