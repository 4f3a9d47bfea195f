from random import Random

import pytest
from msgspec.structs import replace

from labyrinth.bots.levels import BOTS
from labyrinth.bots.self_play import view
from labyrinth.rules.versions import Rules
from labyrinth_protocol.plays import Challenge, EndTurn
from tests.support.positions import creatures, meeting, play, position, stay, treasures, trolls

TO_THREE = Rules(version=2, goal=3)


def choice(level, game):
    return BOTS[level](view(game), Random(0))


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("level", ["medium", "hard", "master"])
def test_a_bot_takes_the_third_card_of_a_group(level, seats):
    hands = {"red": trolls(1, 3)}
    game = position(seats, at={"red": "C5"}, card="troll-2", hands=hands, rules=TO_THREE)
    assert play(game, "red", choice(level, game)).result.winners == ("red",)


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_a_bot_calls_the_duel_that_could_win_and_cannot_lose_the_game(level):
    game = meeting(hands={"red": trolls(1, 2), "yellow": trolls(3)}, rules=TO_THREE)
    assert choice(level, game) == Challenge("yellow", "troll", "one")


@pytest.mark.parametrize("level", ["medium", "hard", "master"])
def test_a_bot_spends_a_creature_on_a_draw_that_must_win(level):
    hands = {"red": trolls(1, 2) + creatures(1), "yellow": trolls(3)}
    game = stay(position(hands=hands, card=None, rules=TO_THREE))
    assert play(game, "red", choice(level, game)).result.winners == ("red",)


def test_the_medium_bot_counts_no_card_past_the_goal_and_so_dares_a_duel_from_behind():
    hands = {"red": trolls(1, 2), "yellow": trolls(3, 4, 5) + treasures(1)}
    assert choice("medium", meeting(hands=hands)) == Challenge("yellow", "treasure", "one")
    to_four = meeting(hands=hands, rules=Rules(version=2, goal=4))
    assert choice("medium", to_four) == Challenge("yellow", "troll", "die")


def test_the_hard_bot_declines_a_duel_that_could_hand_over_the_game():
    hands = {"red": trolls(1) + treasures(1, 2), "yellow": trolls(2, 3)}
    assert isinstance(choice("hard", meeting(hands=hands)), Challenge)
    assert choice("hard", meeting(hands=hands, rules=TO_THREE)) == EndTurn()


@pytest.mark.parametrize(
    ("rival_holds", "goal", "fewest", "most"),
    [(trolls(4), 3, 5, 16), (treasures(1, 2), 3, 40, 40), (trolls(4), 4, 40, 40)],
    ids=["level in a family game", "behind in a family game", "level in another game"],
)
def test_the_easy_bot_often_stops_short_only_if_it_is_not_behind_in_a_family_game(
    rival_holds, goal, fewest, most
):
    hands, rules = {"red": trolls(1), "yellow": rival_holds}, Rules(version=2, goal=goal)
    game = position(at={"red": "C5"}, card="troll-2", hands=hands, rules=rules)
    turns = [replace(game, round=number) for number in range(1, 41)]
    taken = sum("troll-2" in play(turn, "red", choice("easy", turn)).hands["red"] for turn in turns)
    assert fewest <= taken <= most
