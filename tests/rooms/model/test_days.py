import pytest
from msgspec.structs import replace

from labyrinth.errors import RefusedError
from labyrinth.rooms.model.clock_policy import DAYS
from labyrinth.rooms.model.double_booking import make_way
from labyrinth.rooms.model.presence import RoomPresence
from labyrinth.rooms.model.timing import Circumstances, apply_time, credit_outages, due_ms
from labyrinth.rules.engine import TimedOut
from labyrinth_protocol.to_server import HandOverAction, RemoveAction
from tests.support.rooms import after, committed, game, table

HOUR, DAY = 3_600_000, 86_400_000
NOBODY = RoomPresence({})


def at(now_ms, room, presence=NOBODY, outage_ms=0):
    return apply_time(room, Circumstances(presence, outage_ms, {"ada": 1, "ben": None}), now_ms)


@pytest.mark.parametrize("phase", ["move", "after", "commit", "reveal"])
def test_every_decision_gets_the_whole_time(phase):
    assert DAYS.seconds_for(phase, 3_600) == 3_600


@pytest.mark.parametrize("presence", [NOBODY, RoomPresence({}, frozenset({"red"}))])
def test_neither_an_empty_room_nor_a_dead_node_nor_an_outage_renews_the_clock(presence):
    room = game(turn_seconds=86_400)
    assert at(DAY - 1, room, presence, outage_ms=HOUR) is None
    assert at(DAY, room, presence, outage_ms=HOUR).step == TimedOut()


def test_outages_add_the_part_of_their_length_that_fell_into_the_decision():
    room = game(turn_seconds=86_400).with_fresh_clock(HOUR)
    outages = [
        (0, 500),
        (HOUR - 9, HOUR + 10),
        (DAY, DAY + 2 * HOUR),
        (DAY + 2 * HOUR + 5, 2 * DAY),
    ]
    too_late = (9 * DAY, 10 * DAY)
    credited = credit_outages(room, [too_late, *outages]).room
    assert credited.deadline_ms == room.deadline_ms + 10 + DAY - 5
    assert credit_outages(credited, outages) is None
    assert credited.with_fresh_clock(0).deadline_ms == DAY


def test_a_game_on_a_weeks_clock_ends_by_missed_moves_and_not_by_idleness():
    room = game(turn_seconds=604_800)
    while room.phase != "over":
        now_ms = due_ms(room, bot_pace=1, now_ms=room.deadline_ms - 1)
        room = committed(room, at(now_ms, room), now_ms)
    assert (now_ms, room.result.reason) == (35 * DAY, "last_player")


@pytest.mark.parametrize("presence", [NOBODY, RoomPresence({"red": 2 * DAY})])
def test_a_missed_first_move_calls_a_rated_game_off_whoever_is_connected(presence):
    room = game(turn_seconds=86_400, rated=True)
    assert at(DAY, room, presence).room.call_off.cause == "absent"
    assert at(DAY, replace(room, yet_to_move=("yellow",)), presence).step == TimedOut()


@pytest.mark.parametrize("action", [HandOverAction("id", "red"), RemoveAction("id", "red")])
def test_nobody_loses_their_seat_for_being_away(action):
    room = game(turn_seconds=3_600, rated=isinstance(action, RemoveAction))
    with pytest.raises(RefusedError, match="being away"):
        after(room, "ben", action, DAY, away_since_ms={"red": 0})


def test_a_waiting_table_keeps_its_host_and_its_listing_until_14_idle_days_have_passed():
    room = table("ada", "ben", seats=3, turn_seconds=86_400, listed=True)
    assert due_ms(room, bot_pace=1, now_ms=0) == 14 * DAY
    assert at(13 * DAY, room) is None
    assert at(13 * DAY, room, RoomPresence({"yellow": 13 * DAY})) is None
    assert at(14 * DAY, room).room.call_off.cause == "idle"


@pytest.mark.parametrize(
    ("waiting", "playing", "gives_way"), [(60, 60, True), (3_600, 60, False), (60, 3_600, False)]
)
def test_only_live_games_make_way_for_each_other(waiting, playing, gives_way):
    room, started = table("ada", turn_seconds=waiting), game(turn_seconds=playing)
    assert bool(make_way(room, "ada", started, {started.code: 5})) == gives_way
