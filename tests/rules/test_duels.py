from collections import Counter

import pytest
from msgspec.structs import replace

from labyrinth_protocol.events import DuelEnded, Secret, Thrown
from labyrinth_protocol.plays import Challenge, Concede, EndTurn, Move, PlayCreature
from tests.support.positions import (
    SALT,
    STILL,
    commitment,
    committed,
    creatures,
    duelling,
    events_of,
    meeting,
    opening,
    play,
    position,
    refusal,
    stay,
    thrown,
    treasures,
    trolls,
)
from tests.support.self_play import view

FOR_A_TROLL = Challenge("yellow", "troll", "one")


def with_stake(game, stake):
    return replace(game, duel=replace(game.duel, stake=stake))


def test_moving_onto_another_players_space_opens_a_duel_that_need_not_be_called():
    game = meeting(hands={"yellow": trolls(1)})
    assert (game.phase, game.may_duel) == ("after", ("yellow",))
    assert play(game, "red", EndTurn()).turn == "yellow"


def test_the_move_must_end_on_another_space_than_it_began_on():
    assert stay(position(at={"yellow": "A12"}, hands={"yellow": trolls(1)})).turn == "yellow"


def test_riding_a_ring_is_not_moving():
    game = position(at={"red": "B4", "yellow": "B4"}, hands={"yellow": trolls(1)})
    assert play(game, "red", Move((2, 0, 0), "B4")).turn == "yellow"


def test_a_move_may_take_the_card_and_call_a_duel():
    game = position(at={"red": "C5", "yellow": "C7"}, card="troll-2")
    assert play(game, "red", Move(STILL, "C7"), FOR_A_TROLL).phase == "commit"


def test_one_of_the_two_must_hold_a_card_of_the_group():
    assert meeting(hands={"yellow": creatures(1)}).turn == "yellow"
    assert refusal(meeting(hands={"yellow": treasures(1)}), "red", FOR_A_TROLL) == "empty_group"
    assert play(meeting(hands={"red": trolls(1)}), "red", FOR_A_TROLL).phase == "commit"


def test_one_duel_a_move_against_one_player_of_your_choice():
    hands = {"red": creatures(1) + trolls(1, 2)}
    game = meeting(seats=4, at={"blue": "A11"}, hands=hands)
    assert set(game.may_duel) == {"blue", "yellow"}
    for absent in "green", "red":
        assert refusal(game, "red", Challenge(absent, "troll", "one")) == "no_duel"
    game = thrown(play(game, "red", FOR_A_TROLL), red="rock", yellow="paper")
    assert (game.phase, game.may_duel) == ("after", ())
    assert refusal(game, "red", Challenge("blue", "troll", "one")) == "no_duel"


def test_a_creature_may_follow_the_duel():
    game = duelling(hands={"red": creatures(1), "yellow": trolls(1)})
    game = thrown(game, red="rock", yellow="paper")
    assert play(game, "red", PlayCreature("draw", "yellow")).hands["red"] == trolls(1)


def test_the_defender_cannot_decline():
    assert refusal(duelling(), "yellow", EndTurn()) == "not_your_turn"


def test_the_die_is_fair_and_rolled_openly_before_the_choices():
    stakes = Counter(view(duelling(stake="die", seed=seed)).duel.stake for seed in range(800))
    assert set(stakes) == {1, 2, 3, 4}
    assert all(160 < count < 240 for count in stakes.values())


@pytest.mark.parametrize(
    ("winning", "losing"), [("rock", "scissors"), ("scissors", "paper"), ("paper", "rock")]
)
def test_the_winner_attacker_or_defender_receives_the_lowest_numbered_card(winning, losing):
    won = thrown(duelling(), red=winning, yellow=losing)
    assert won.hands == {"red": trolls(1, 2, 3), "yellow": trolls(4)}
    lost = thrown(duelling(), red=losing, yellow=winning)
    assert lost.hands == {"red": trolls(2), "yellow": trolls(1, 3, 4)}
    assert (lost.duel, lost.turn, lost.phase) == (None, "yellow", "move")


@pytest.mark.parametrize(("stake", "left"), [(2, trolls(5)), (4, ())])
def test_the_loser_gives_the_stake_or_as_many_of_the_group_as_they_have(stake, left):
    game = with_stake(duelling(hands={"yellow": trolls(2, 3, 5) + treasures(1)}), stake)
    assert thrown(game, red="rock", yellow="scissors").hands["yellow"] == treasures(1) + left


def test_the_loser_may_have_nothing_to_give():
    game = duelling(hands={"red": treasures(1), "yellow": trolls(1)})
    assert thrown(game, red="rock", yellow="paper").hands == game.hands


def test_on_a_tie_they_choose_again():
    game = thrown(duelling(), red="rock", yellow="rock")
    assert (game.phase, game.duel.throw, game.duel.commits) == ("commit", 2, {})


def test_after_ten_ties_the_duel_ends_and_no_cards_move():
    game = start = duelling()
    for _ in range(10):
        assert game.phase == "commit"
        game = thrown(game, red="paper", yellow="paper")
    assert (game.duel, game.turn, game.hands) == (None, "yellow", start.hands)


def test_no_reveal_is_taken_before_both_commitments():
    game = committed(duelling(), red="rock")
    assert refusal(game, "red", opening(game, "rock")) == "wrong_phase"


def test_no_reveal_is_shown_until_both_are_in():
    game = committed(duelling(), red="rock", yellow="paper")
    assert events_of(game, "red", opening(game, "rock")) == []
    game = play(game, "red", opening(game, "rock"))
    assert view(game).duel.revealed == ("red",)
    assert events_of(game, "yellow", opening(game, "paper")) == [
        Thrown(1, 1, {"red": Secret("rock", SALT), "yellow": Secret("paper", SALT)}),
        DuelEnded("throw", trolls(1), "yellow", "red"),
    ]


def test_a_commitment_cannot_be_replaced():
    game = committed(duelling(), red="rock")
    assert refusal(game, "red", commitment(game, "red", "paper")) == "already_committed"


def test_a_wrong_reveal_is_refused_and_a_right_one_may_follow_once():
    game = committed(duelling(), red="rock", yellow="paper")
    assert refusal(game, "red", opening(game, "scissors")) == "bad_reveal"
    game = play(game, "red", opening(game, "rock"))
    assert refusal(game, "red", opening(game, "rock")) == "already_revealed"


def test_copying_the_opponents_commitment_is_useless():
    game = committed(duelling(), red="rock")
    game = play(game, "yellow", commitment(game, "red", "rock"))
    assert refusal(game, "yellow", opening(game, "rock")) == "bad_reveal"


def test_a_late_commitment_cannot_land_in_the_next_throw_or_after_the_duel():
    game = duelling()
    late = commitment(game, "red", "paper")
    assert refusal(thrown(game, red="rock", yellow="rock"), "red", late) == "stale"
    assert refusal(thrown(game, red="rock", yellow="paper"), "red", late) == "stale"


def test_only_duellists_take_part():
    assert refusal(duelling(seats=3), "blue", Concede(1, 1)) == "not_your_turn"
    assert refusal(position(), "red", Concede(1, 1)) == "wrong_phase"


@pytest.mark.parametrize("choices", [{}, {"red": "rock", "yellow": "paper"}])
def test_conceding_loses_that_duel_and_nothing_more(choices):
    game = play(committed(duelling(), **choices), "yellow", Concede(1, 1))
    assert game.hands == {"red": trolls(1, 2, 3), "yellow": trolls(4)}
    assert (game.turn, game.phase, game.resigned) == ("yellow", "move", ())
