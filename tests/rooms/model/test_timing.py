import pytest
from msgspec.structs import replace

from labyrinth.rooms.model import reservations
from labyrinth.rooms.model.attendance import apply_presence
from labyrinth.rooms.model.presence import NodePresence, RoomPresence, combine_presence
from labyrinth.rooms.model.steps import call_off
from labyrinth.rooms.model.timing import Circumstances, apply_time, due_ms
from labyrinth.rules.engine import Abandoned, TimedOut
from tests.support.rooms import SEED, committed, game, table

MINUTE, IDLE = 60_000, 14 * 86_400_000


def present(*seats, seen_ms=10**15, cut_off=()):
    return RoomPresence(dict.fromkeys(seats, seen_ms), frozenset(cut_off))


def at(now_ms, room, presence=None, outage_ms=0, **left_site_ms):
    known = Circumstances(presence or present("red", "yellow"), outage_ms, left_site_ms)
    return apply_time(room, known, now_ms)


@pytest.mark.parametrize(
    ("room", "due"),
    [
        (game(turn_seconds=15), 15_000),
        (game(turn_seconds=60), 45_000),
        (game(turn_seconds=0), MINUTE),
        (table("ada"), IDLE),
        (table("ada", "ben", seats=3), 2_000),
        (game(turn_seconds=0, listed=True), MINUTE),
        (replace(game(), deserted=True), IDLE),
        (table("ada", listed=True), MINUTE),
        (replace(table("ada", listed=True), deserted=True), IDLE),
        (call_off(game(), "idle").room, None),
    ],
)
def test_a_room_is_due_at_its_warning_its_deadline_its_presence_check_or_its_idle_end(room, due):
    assert due_ms(room, bot_pace=1, now_ms=0) == due


def test_a_move_times_out_at_its_deadline_and_not_before():
    assert at(MINUTE - 1, game()) is None
    assert at(MINUTE, game()).step == TimedOut()


def test_an_outage_during_a_decision_restarts_its_clock_even_before_the_deadline():
    change = at(30_000, game(), outage_ms=29_000)
    assert (change.step, change.room.deadline_ms) == (None, 30_000 + MINUTE)
    assert at(30_000 + MINUTE, change.room, outage_ms=29_000).step == TimedOut()


def test_an_unrated_clock_pauses_with_nobody_there_and_restarts_on_a_return():
    paused = at(MINUTE, game(), present()).room
    assert (paused.deserted, paused.deadline_ms) == (True, None)
    assert apply_presence(paused, present(), 5 * MINUTE) is None
    assert apply_presence(paused, present("yellow"), 5 * MINUTE).room.deadline_ms == 6 * MINUTE


def test_a_rated_clock_runs_with_nobody_there():
    assert at(MINUTE, replace(game(rated=True), yet_to_move=()), present()).step == TimedOut()


def test_a_rated_game_is_called_off_if_a_player_is_absent_for_their_first_move():
    room = at(MINUTE, game(rated=True), present("yellow")).room
    assert (room.result.reason, room.blamed) == ("called_off", ("ada",))
    assert at(MINUTE, game(rated=True)).step == TimedOut()


def test_only_the_awaited_players_dead_node_restarts_the_clock():
    assert at(MINUTE, game(), present("yellow", cut_off=["red"])).room.deadline_ms == 2 * MINUTE
    assert at(MINUTE, game(), present("red", cut_off=["yellow"])).step == TimedOut()


def test_a_timeout_waits_until_the_players_node_has_reported_since_the_deadline():
    assert at(MINUTE + 500, game(), present("red", seen_ms=MINUTE - 1)) is None
    assert at(MINUTE + 500, game(), present("red", seen_ms=MINUTE)).step == TimedOut()


def test_a_table_is_deserted_a_minute_after_its_people_left_the_site_and_until_one_returns():
    room = table("ada", listed=True)
    assert (at(MINUTE + 4, room, ada=5), at(MINUTE + 5, room, present(), ada=None)) == (None, None)
    assert due_ms(room, 1, MINUTE, Circumstances(present(), 0, {"ada": 5})) == MINUTE + 5
    deserted = at(MINUTE + 5, room, ada=5).room
    assert deserted.deserted
    assert not apply_presence(deserted, present("red"), 2 * MINUTE).room.deserted
    assert not at(2 * MINUTE, deserted, present(), ada=None).room.deserted


def test_leaving_a_listed_game_and_coming_back_gains_no_time():
    paused = apply_presence(game(listed=True), present(), 10_000).room
    assert paused.view().paused
    assert apply_presence(paused, present("red"), MINUTE - 1).room.deadline_ms == MINUTE


@pytest.mark.parametrize(
    "room",
    [
        game(),
        game(turn_seconds=0),
        game(turn_seconds=86_400),
        replace(game(rated=True), yet_to_move=()),
        table("ada", "ben", seats=3),
        reservations.challenge("K7Q2MX", ("ada", "ben"), game().options, SEED, 0),
    ],
)
def test_a_room_that_is_woken_only_when_it_is_due_ends_and_never_spins(room):
    known, now_ms = Circumstances(present(), 0, {"ada": 1, "ben": 1}), 0
    for _ in range(20):
        if (at_ms := due_ms(room, 1, now_ms, known)) is None:
            break
        assert at_ms > now_ms
        assert apply_time(room, known, at_ms - 1) is None
        change, now_ms = apply_time(room, known, at_ms), at_ms
        room = committed(room, change, now_ms) if change else room
    assert room.phase == "over"


def test_after_14_idle_days_a_game_is_abandoned_and_a_table_called_off():
    assert at(IDLE - 1, game(turn_seconds=0)) is None
    assert at(IDLE, game(turn_seconds=0)).step == Abandoned()
    assert at(IDLE, table("ada")).room.called_off


def test_a_quick_match_is_called_off_on_account_of_those_who_did_not_join():
    room = reservations.quick_match("K7Q2MX", dict.fromkeys("ab", 0), SEED, 0)
    assert at(19_999, room) is None
    assert at(20_000, room).room.blamed == ("a", "b")


def test_presence_counts_living_nodes_and_marks_seats_that_only_a_dead_one_had():
    by_node = {"dead": NodePresence(("red", "blue"), 5), "alive": NodePresence(("blue",), 2)}
    combined = combine_presence(by_node, {"alive": 7})
    assert combined == RoomPresence({"blue": 7}, {"red"}, 2, looking={"blue"})
