import pytest
from msgspec.structs import replace

from labyrinth.errors import RefusedError
from labyrinth.rooms.model.absences import hand_over_from, remove_from
from labyrinth.rooms.model.presence import RoomPresence
from labyrinth.rooms.model.steps import take_step
from labyrinth.rooms.model.timing import Circumstances, apply_time
from labyrinth.rules.engine import TimedOut
from labyrinth.rules.versions import FIRST_RULES
from labyrinth_protocol.state import CallOff
from labyrinth_protocol.to_server import HandOverAction, RemoveAction, ResignAction, TakeBackAction
from tests.support.rooms import after, committed, game

HAND_OVER, REMOVE = HandOverAction("id", "yellow"), RemoveAction("id", "yellow")
AWAY = {"away_since_ms": {"yellow": 0}}


def under_way(**options):
    return replace(game(**options), yet_to_move=())


def refusal(*action, **context):
    with pytest.raises(RefusedError) as caught:
        after(*action, **context)
    return caught.value.code


def time_out(room):
    return committed(room, take_step(room, TimedOut(), 0))


@pytest.mark.parametrize(("turn_seconds", "wait_ms"), [(0, 60_000), (15, 15_000), (600, 60_000)])
def test_a_bot_can_be_offered_after_a_moves_time_or_a_minute(turn_seconds, wait_ms):
    room = game(turn_seconds=turn_seconds)
    assert refusal(room, "ada", HAND_OVER, wait_ms - 1, **AWAY) == "not_away"
    assert after(room, "ada", HAND_OVER, wait_ms, **AWAY).bot_takeovers == {"yellow": "away"}


def test_a_bot_can_be_offered_at_once_before_a_leavers_last_missed_move():
    room = game()
    room = replace(room, game=replace(room.game, missed_in_all={"yellow": 5}))
    assert refusal(room, "ada", HAND_OVER, 0) == "not_away"
    assert "yellow" in after(room, "ada", HAND_OVER, 0, **AWAY).bot_takeovers


def test_the_state_counts_down_to_the_missed_move_that_resigns_and_then_says_why():
    room, shown = game(), []
    while not room.result:
        shown.append(room.view().players["red"].misses_left)
        room = time_out(room)
    assert shown == [None, 2, 2, 1, 1]
    red = room.view().players["red"]
    assert (red.resigned, red.forfeit, red.misses_left) == (True, "missed_moves", None)


def test_a_rated_opponent_can_be_removed_after_a_whole_moves_time():
    room = under_way(rated=True, turn_seconds=120)
    assert refusal(room, "ada", REMOVE, 119_999, **AWAY) == "not_away"
    assert refusal(room, "ada", REMOVE, 500_000) == "not_away"
    assert refusal(room, "cy", REMOVE, 120_000, **AWAY) == "not_seated"
    state = after(room, "ada", REMOVE, 120_000, **AWAY).view()
    assert (state.result.winners, state.players["yellow"].forfeit) == (("red",), "absent")


def test_nobody_is_removed_from_an_unrated_game_or_one_of_the_first_rules():
    assert refusal(under_way(), "ada", REMOVE, 120_000, **AWAY) == "wrong_phase"
    room = under_way(rated=True)
    old = replace(room, game=replace(room.game, rules=FIRST_RULES))
    assert refusal(old, "ada", REMOVE, 120_000, **AWAY) == "not_allowed"


def test_a_rated_game_that_is_called_off_says_why_and_because_of_whom():
    removed = after(game(rated=True), "ada", REMOVE, 60_000, **AWAY)
    resigned = after(game(rated=True), "ada", ResignAction(id="id"))
    assert removed.view().call_off == CallOff("absent", ("yellow",))
    assert resigned.view().call_off == CallOff("resigned", ("red",))


def missed_by_red(room):
    everyone = Circumstances(RoomPresence(dict.fromkeys(room.seats, 10**15)))
    return committed(room, apply_time(room, everyone, room.deadline_ms), room.deadline_ms)


def test_in_a_rated_game_a_second_missed_move_counts_as_leaving_until_a_sign_of_life():
    room, remove = missed_by_red(under_way(rated=True)), RemoveAction("id", "red")
    assert (hand_over_from(room, {}), remove_from(room, {}, 0)) == ({}, {})
    assert refusal(room, "ben", remove, 10**9) == "not_away"
    assert remove_from(room, {"red": 10_000}, 0) == {"red": 70_000}
    room = replace(room, game=replace(room.game, missed_in_a_row={"red": 2}))
    assert remove_from(room, {}, 0) == {"red": 120_000}
    assert remove_from(room, {}, 90_000) == {"red": 150_000}
    assert refusal(room, "ben", remove, 119_999) == "not_away"
    assert after(room, "ben", remove, 120_000).game.forfeits == {"red": "absent"}
    assert refusal(after(room, "ada", TakeBackAction("id")), "ben", remove, 120_000) == "not_away"


def test_a_seat_that_was_taken_back_cannot_be_handed_over_again_for_the_same_miss():
    room, hand_over = missed_by_red(game()), HandOverAction("id", "red")
    assert hand_over_from(room, {"red": 50_000}) == {"red": 60_000}
    back = after(after(room, "ben", hand_over, 60_000), "ada", TakeBackAction("id"))
    assert refusal(back, "ben", hand_over, 500_000) == "not_away"


def test_a_missed_move_in_a_game_over_days_costs_no_seat():
    room = missed_by_red(game(turn_seconds=3_600))
    assert (hand_over_from(room, {"red": 0}), remove_from(room, {"red": 0}, 0)) == ({}, {})
