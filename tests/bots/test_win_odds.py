import subprocess
import sys
from importlib.resources import files
from itertools import product

import pytest

from labyrinth.bots.win_odds import place_share, win_chance


@pytest.mark.extended
def test_the_stored_tables_are_what_the_models_give():
    solved = subprocess.check_output([sys.executable, "-m", "labyrinth.bots.models"])
    assert solved == files("labyrinth.bots.models").joinpath("tables.json").read_bytes()


@pytest.mark.parametrize("goal", [3, 4, 5, 6])
@pytest.mark.parametrize("seats", [2, 3, 4])
def test_the_players_chances_add_up_to_one_whatever_they_hold(seats, goal):
    for trolls in product(range(7), repeat=seats):
        if sum(trolls) <= 6 and sum(count >= goal for count in trolls) <= 1:
            holdings = tuple(zip(trolls, (2, 0, goal - 3, 1), (0, 1, 0, 3), strict=False))
            chances = [win_chance(holdings[seat:] + holdings[:seat], goal) for seat in range(seats)]
            assert sum(chances) == pytest.approx(1, abs=1e-3)


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_five_of_a_group_beat_five_that_are_split(seats):
    others = ((0, 0, 0),) * (seats - 1)
    assert win_chance(((5, 0, 0), *others), 6) > win_chance(((3, 2, 0), *others), 6) > 1 / seats


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_the_same_cards_are_worth_more_the_nearer_the_goal_is(seats):
    holdings = ((2, 0, 0), *((0, 0, 0),) * (seats - 1))
    three, four, five, six = (win_chance(holdings, goal) for goal in (3, 4, 5, 6))
    assert 1 > three > four > five > six


def test_a_group_at_or_past_the_goal_has_won_and_creatures_never_have():
    assert win_chance(((3, 0, 0), (2, 2, 0)), 3) == win_chance(((0, 5, 0), (2, 1, 0)), 3) == 1
    assert win_chance(((2, 2, 0), (4, 0, 0)), 3) == 0
    assert win_chance(((0, 0, 3), (0, 0, 0)), 3) < 1


def test_first_place_goes_by_the_larger_group_then_the_smaller_and_may_be_shared():
    assert place_share(((3, 0, 0), (2, 2, 2))) == 1
    assert place_share(((3, 0, 4), (1, 3, 0))) == 0
    assert place_share(((3, 1, 0), (1, 3, 0), (0, 0, 0))) == 0.5
