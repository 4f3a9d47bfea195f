import pytest

from labyrinth.rules.clocks import seconds_for
from labyrinth.rules.duels import CHOICES, seal
from labyrinth.rules.engine import TimedOut, advance
from labyrinth_protocol.events import Thrown
from tests.support.positions import (
    PICTURES,
    committed,
    duelling,
    events_of,
    meeting,
    miss,
    opening,
    play,
    position,
    stay,
    thrown,
    trolls,
)


@pytest.mark.parametrize(
    ("turn_seconds", "expected"),
    [(60, [60, 30, 30, 90]), (5, [5, 5, 5, 90]), (600, [600, 30, 30, 90]), (0, [0, 0, 0, 0])],
)
def test_other_decisions_get_30_seconds_at_most_but_a_reveal_always_90(turn_seconds, expected):
    phases = "move", "after", "commit", "reveal"
    assert [seconds_for(phase, turn_seconds) for phase in phases] == expected


def test_each_phase_and_throw_is_a_new_decision_but_one_duellists_answer_is_not():
    game = duelling()
    one = committed(game, red="rock")
    both = committed(one, yellow="rock")
    half_open = play(both, "red", opening(both, "rock"))
    tied = thrown(game, red="rock", yellow="rock")
    assert [g.decision - game.decision for g in (one, both, half_open, tied)] == [0, 1, 1, 2]


def test_a_missed_move_turns_nothing_takes_nothing_and_ends_the_turn():
    before = position(at={"red": PICTURES["troll-1"]}, hands={"red": ("creature-1",)})
    game = miss(before)
    assert (game.rings, game.pieces, game.hands) == (before.rings, before.pieces, before.hands)
    assert (game.turn, game.phase) == ("yellow", "move")


def test_three_missed_moves_in_a_row_resign():
    game = stay(miss(stay(miss(position()))))
    assert game.resigned == ()
    assert miss(game).resigned == ("red",)


def test_six_missed_moves_in_all_resign():
    game = position()
    for _ in range(5):
        game = stay(miss(game), 3)
    assert game.resigned == ()
    assert miss(game).resigned == ("red",)


def test_a_missed_afterwards_choice_ends_the_turn_and_is_no_missed_move():
    game = miss(meeting(hands={"yellow": trolls(1)}))
    assert (game.turn, game.phase, game.missed_in_all) == ("yellow", "move", {})


def test_the_server_commits_for_one_who_misses_and_reveals_it_with_the_throw():
    game = miss(committed(duelling(), red="rock"))
    assert (game.phase, game.awaited, game.duel.stand_ins) == ("reveal", ("red",), ("yellow",))
    throw = events_of(game, "red", opening(game, "rock"))[0]
    assert seal(game, game.duel, "yellow", throw.reveals["yellow"]) == game.duel.commits["yellow"]


def test_the_stand_ins_choice_is_random():
    games = (miss(committed(duelling(seed=seed), red="rock")) for seed in range(30))
    assert {game.duel.reveals["yellow"].choice for game in games} == set(CHOICES)


def test_if_both_miss_the_commitment_the_throw_is_made_at_once():
    _, events = advance(duelling(), TimedOut())
    assert [set(event.reveals) for event in events if isinstance(event, Thrown)] == [
        {"red", "yellow"}
    ]


@pytest.mark.parametrize("withheld", CHOICES)
def test_a_missed_reveal_loses_the_duel_whatever_was_chosen(withheld):
    game = committed(duelling(), red="rock", yellow=withheld)
    game = miss(play(game, "red", opening(game, "rock")))
    assert game.hands == {"red": trolls(1, 2, 3), "yellow": trolls(4)}


def test_a_missed_reveal_loses_against_a_stand_in_too():
    game = miss(miss(committed(duelling(), red="rock")))
    assert game.hands["red"] == trolls(2)


def test_if_both_miss_the_reveal_no_cards_move():
    before = committed(duelling(), red="rock", yellow="paper")
    game = miss(before)
    assert (game.hands, game.duel, game.turn) == (before.hands, None, "yellow")
