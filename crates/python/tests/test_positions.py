import copy
import pickle
from xml.etree import ElementTree

import numpy as np
import pytest

from mancala import RULES, IllegalMoveError, NotationError, Position

AFTER_C = "4,4,0,5,5,5/4,4,4,4,4,4 1-0 s"


def test_a_position_tells_what_is_on_the_board():
    position = Position().play("CF")
    assert (position.south, position.north) == ((4, 4, 0, 5, 5, 0), (5, 5, 5, 5, 4, 4))
    assert (position.stores, position.lead, position.turn) == ((2, 0), 2, "north")
    assert (position.rules, position.pits) == ("kalah", 6)
    assert (position.is_over, position.winner) == (False, None)
    assert position.legal_moves == tuple("abcdef")
    assert Position(AFTER_C).legal_actions == (0, 1, 3, 4, 5)
    assert Position.start(pits=9).legal_moves == tuple("ABCDEFGHI")


@pytest.mark.parametrize("move", ["C", "c", " 1. C ", "3", 2, np.int8(2)])
def test_a_move_has_many_spellings(move):
    assert str(Position().play(move)) == AFTER_C
    assert Position().action(move) == 2


@pytest.mark.parametrize(("stores", "winner"), [("5-1", "south"), ("0-1", "north"), ("2-1", None)])
def test_a_finished_game_is_swept(stores, winner):
    end = Position(f"0,1/2,0 {stores} s").play("B")
    assert (end.is_over, end.winner, end.turn, end.legal_moves) == (True, winner, None, ())
    assert end.south == end.north == (0, 0)
    with pytest.raises(IllegalMoveError, match="the game is over"):
        end.play(0)


@pytest.mark.parametrize("rules", RULES)
def test_positions_are_values(rules, random_game):
    positions = random_game(1, Position(rules=rules)).positions
    for position in positions:
        rows = Position.from_rows(
            np.array(position.south),
            position.north,
            stores=position.stores,
            turn=position.turn,
            rules=rules,
        )
        twins = [rows, pickle.loads(pickle.dumps(position)), eval(repr(position))]
        assert {position, copy.copy(position), copy.deepcopy(position), *twins} == {position}
    assert len(set(positions)) == len(positions)


def test_positions_are_immutable_and_differ_by_their_rules():
    assert Position() == Position.start() != Position(rules="Empty capture")
    assert Position() != str(Position())
    with pytest.raises(AttributeError):
        Position().stores = (1, 1)


def test_a_random_start_follows_its_seed():
    start = Position.start(stones=5, pits=7, random=3)
    assert start == Position.start(stones=5, pits=7, random=3)
    assert start.south == start.north != (5,) * 7
    assert sum(start.south) == 35


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: Position(AFTER_C).play("C"), IllegalMoveError, "^pit C is empty$"),
        (lambda: Position(AFTER_C).play(2), IllegalMoveError, "^pit C is empty$"),
        (lambda: Position().play("C a"), IllegalMoveError, "move 2 .* South's turn"),
        (lambda: Position().play(6), IllegalMoveError, "no action 6.* 0 to 5"),
        (lambda: Position().play(-1), IllegalMoveError, "no action -1"),
        (lambda: Position().play("swap"), IllegalMoveError, "without the pie rule"),
        (lambda: Position().play("x"), NotationError, '"x" is not a move'),
        (lambda: Position().play(2.0), TypeError, "not 2.0"),
        (lambda: Position().action("CF"), IllegalMoveError, "one move, not 2"),
        (lambda: Position("4,4/4,4"), NotationError, "side to move"),
        (lambda: Position(rules="oware"), ValueError, "choose kalah"),
        (lambda: Position.start(stones=-1), ValueError, "stones must be from 1"),
        (lambda: Position.start(pits=17), ValueError, "pits must be from 1 to 16"),
        (lambda: Position.start(stones=99), ValueError, "at most 1000 stones"),
        (lambda: Position.from_rows([1], [1, 2]), ValueError, "equally long"),
        (lambda: Position.from_rows([1], [70_000]), ValueError, "not 70000"),
        (lambda: Position.from_rows([1], [1], turn="east"), ValueError, "a side is"),
    ],
)
def test_bad_input_says_what_is_wrong(call, error, message):
    with pytest.raises(error, match=message) as raised:
        call()
    assert type(pickle.loads(pickle.dumps(raised.value))) is error


def test_a_drawing_is_an_svg_file_with_a_picture_for_each_step():
    def captions(svg):
        return [text.text for text in ElementTree.fromstring(svg).findall("{*}text")]

    assert captions(Position()._repr_svg_()) == ["South to move."]
    drawing = Position().draw("C")
    assert str(drawing) == drawing._repr_svg_()
    assert captions(str(drawing)) == [
        "South sows C: 4 stones, ending in the store.",
        "South goes again.",
    ]
