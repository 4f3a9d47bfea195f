import pytest
from msgspec.structs import replace

from labyrinth.rooms.model.bot_turns import bot_due_ms
from labyrinth.rooms.model.steps import take_step
from labyrinth.rules.engine import Played
from labyrinth_protocol.plays import Move
from tests.support import positions
from tests.support.rooms import committed, game, table


def after_play(room, position, seat, play):
    room = replace(room, game=position)
    return committed(room, take_step(room, Played(seat, play), 0))


def after_throw(room, yellows_choice):
    sealed = positions.committed(positions.duelling(), red="rock", yellow=yellows_choice)
    shown = positions.play(sealed, "red", positions.opening(sealed, "rock"))
    return after_play(room, shown, "yellow", positions.opening(shown, yellows_choice))


@pytest.mark.parametrize(("choice", "deadline_ms"), [("rock", 16_600), ("paper", 18_000)])
def test_the_next_clock_starts_when_a_throw_has_been_shown(choice, deadline_ms):
    assert after_throw(game(turn_seconds=15), choice).deadline_ms == deadline_ms


@pytest.mark.parametrize(("card", "deadline_ms"), [("troll-1", 16_000), ("troll-2", 15_000)])
def test_only_a_move_that_takes_a_card_delays_the_next_clock(card, deadline_ms):
    space = positions.PICTURES["troll-1"]
    position = positions.position(at={"red": space}, card=card)
    room = after_play(game(turn_seconds=15), position, "red", Move(positions.STILL, space))
    assert room.deadline_ms == deadline_ms


def test_a_bot_waits_for_the_scene_and_a_restarted_clock_does_not():
    room = after_throw(table("ada", bots=("easy",), turn_seconds=15), "paper")
    assert bot_due_ms(room, 1) == bot_due_ms(room.with_fresh_clock(0), 1) + 3000
    assert room.with_fresh_clock(0).deadline_ms == 15_000


def test_the_next_clock_starts_when_a_stir_has_been_shown():
    room = game(turn_seconds=15, stir=True)
    room = after_play(room, replace(room.game, quiet=4), "red", Move(positions.STILL, "A12"))
    assert room.deadline_ms == 16_800
