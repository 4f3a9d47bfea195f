import pytest
from msgspec.structs import replace

from labyrinth.rules.engine import TimedOut, advance
from labyrinth.rules.versions import CURRENT_RULES, rules_of
from labyrinth_protocol.bodies import RoomRequest
from labyrinth_protocol.events import Stirred
from labyrinth_protocol.plays import EndTurn, Move, PlayCreature, Resign
from tests.support.positions import (
    PICTURES,
    STILL,
    creatures,
    duelling,
    miss,
    play,
    position,
    stay,
    thrown,
    trolls,
)
from tests.support.self_play import view

STIR = replace(CURRENT_RULES, stir=True)


def stirs(game):
    return game.chance.used.get("stir", 0) // 3


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_every_fifth_quiet_turn_stirs_the_rings(seats):
    games = [stay(position(seats, rules=STIR), turns) for turns in range(11)]
    assert [view(game).quiet for game in games] == [0, 1, 2, 3, 4] * 2 + [0]
    first, chance = games[0].chance.rings("stir")
    second, _ = chance.rings("stir")
    assert [game.rings for game in games] == [STILL] * 5 + [first] * 5 + [second]
    assert games[-1].pieces == games[0].pieces


def test_a_missed_move_is_quiet_and_its_step_stirs():
    game, events = advance(position(rules=STIR, quiet=4), TimedOut())
    assert (events[-1], game.quiet, game.turn) == (Stirred(game.rings), 0, "yellow")


def test_the_stir_waits_for_the_end_of_the_turn():
    moved = stay(position(rules=STIR, quiet=4, hands={"red": creatures(1)}))
    assert (moved.phase, moved.quiet, stirs(moved)) == ("after", 4, 0)
    assert stirs(play(moved, "red", EndTurn())) == stirs(miss(moved)) == 1


def test_taking_a_card_starts_the_count_again():
    game = position(rules=STIR, quiet=4, at={"red": PICTURES["troll-2"]}, card="troll-2")
    assert (stay(game).quiet, stirs(stay(game)), stay(game, 2).quiet) == (0, 0, 1)


def test_a_duel_is_quiet_only_if_no_card_moves():
    game = duelling(hands={"red": trolls(1)}, rules=STIR, quiet=2)
    assert thrown(game, red="rock", yellow="scissors").quiet == 3
    assert thrown(game, red="rock", yellow="paper").quiet == 0


def test_a_creature_starts_the_count_again_and_its_extra_turn_is_a_turn():
    moved = stay(position(rules=STIR, quiet=4, hands={"red": creatures(1), "yellow": trolls(1)}))
    again = play(moved, "red", PlayCreature("extra_turn"))
    assert (again.quiet, stay(again).quiet, stirs(stay(again))) == (0, 1, 0)


@pytest.mark.parametrize(("hand", "quiet"), [((), 3), (trolls(1), 0)])
def test_resigning_changes_a_hand_only_if_it_held_cards(hand, quiet):
    game = position(3, rules=STIR, quiet=2, hands={"red": hand})
    assert play(game, "red", Resign()).quiet == quiet


def test_the_step_that_ends_the_game_does_not_stir():
    game = position(rules=STIR, quiet=4, round=60, turn="yellow")
    ended = play(game, "yellow", Move(STILL, "A6"))
    assert (ended.phase, ended.rings, stirs(ended)) == ("over", STILL, 0)


@pytest.mark.parametrize(("version", "stir"), [(1, True), (2, True), (3, False)])
def test_other_games_neither_count_nor_stir(version, stir):
    game = position(rules=rules_of(version, RoomRequest(stir=stir).options))
    assert {(stay(game, n).quiet, stay(game, n).rings) for n in range(7)} == {(0, STILL)}
