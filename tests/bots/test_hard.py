from random import Random

import pytest
from msgspec.structs import replace

from labyrinth.bots.evaluation import LAST_CAUTIOUS_ROUND
from labyrinth.bots.hard import decide
from labyrinth.bots.self_play import view
from labyrinth.rules.catalogue import MAZES
from labyrinth_protocol.maze import ROTATIONS, turned
from labyrinth_protocol.plays import Challenge, EndTurn, PlayCreature
from tests.support.positions import (
    PICTURES,
    creatures,
    meeting,
    play,
    position,
    scattered,
    stay,
    treasures,
    trolls,
)

LATE = LAST_CAUTIOUS_ROUND + 15


def choice(game):
    return decide(view(game), Random(0))


def can_reach(game, seat, goal):
    reach = MAZES[game.maze].reach
    return any(goal in reach(turned(game.rings, r), game.pieces[seat]) for r in ROTATIONS)


def test_it_takes_the_card_that_wins():
    games = scattered(40, hands={"red": trolls(1, 2, 3, 4, 5)}, card="troll-6")
    winnable = [game for game in games if can_reach(game, "red", PICTURES["troll-6"])]
    assert len(winnable) > 10
    assert all(play(game, "red", choice(game)).result.winners == ("red",) for game in winnable)


def test_it_shuts_the_way_to_a_card_that_would_win_for_the_next_player():
    def is_open(game, rotation=(0, 0, 0)):
        after = replace(game, rings=turned(game.rings, rotation))
        return can_reach(after, "yellow", PICTURES["troll-6"])

    games = [
        game
        for game in scattered(200, hands={"yellow": trolls(1, 2, 3, 4, 5)}, card="troll-6")
        if not can_reach(game, "red", PICTURES["troll-6"])
        and not can_reach(game, "red", game.pieces["yellow"])
        and is_open(game)
        and not all(is_open(game, rotation) for rotation in ROTATIONS)
    ]
    assert len(games) > 5
    assert not any(is_open(game, choice(game).rotate) for game in games)


def test_with_a_lead_it_keeps_out_of_duel_reach_until_the_game_is_late():
    def exposed(current_round):
        hands = {"red": trolls(1, 2, 3, 4) + treasures(1, 2, 3, 4), "yellow": ()}
        games = scattered(40, hands=hands, card=None, round=current_round)
        after = [play(game, "red", choice(game)) for game in games]
        return sum(
            game.pieces["red"] != game.pieces["yellow"]
            and can_reach(game, "yellow", game.pieces["red"])
            for game in after
        )

    assert exposed(5) <= 2
    assert exposed(LATE) >= 10


def test_it_rolls_the_die_for_a_group_in_which_it_has_nothing_to_lose():
    game = meeting(hands={"red": trolls(1, 2), "yellow": treasures(1, 2, 3, 4)})
    assert choice(game) == Challenge("yellow", "treasure", "die")


def test_it_declines_a_poor_duel_until_nothing_else_would_end_the_game():
    hands = {"red": trolls(1, 2, 3, 4) + treasures(1, 2, 3, 4), "yellow": trolls(5)}
    assert choice(meeting(hands=hands, card=None)) == EndTurn()
    assert isinstance(choice(meeting(hands=hands, card=None, round=LATE)), Challenge)


def test_it_spends_a_creature_on_a_draw_that_must_win():
    hands = {"red": trolls(1, 2, 3, 4, 5) + creatures(1), "yellow": trolls(6)}
    assert choice(stay(position(hands=hands, card=None))) == PlayCreature("draw", "yellow")


def test_it_spends_a_creature_on_an_extra_turn_that_must_win():
    hands = {"red": trolls(1, 3, 4, 5, 6) + creatures(1)}
    game = stay(position(at={"red": "C5"}, card="troll-2", hands=hands))
    assert choice(game) == PlayCreature("extra_turn")


def test_in_the_last_round_it_plays_for_first_place():
    game = meeting(hands={"red": trolls(1, 2, 3, 4), "yellow": trolls(5, 6)}, card=None, round=LATE)
    assert isinstance(choice(game), Challenge)
    assert choice(replace(game, rounds=LATE)) == EndTurn()


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_in_overtime_it_walks_through_walls(seats):
    hands = {"red": trolls(1, 2, 3, 4, 5)}
    game = position(seats, hands=hands, card="troll-6", overtime=1, round=2)
    assert choice(game).to == PICTURES["troll-6"]
