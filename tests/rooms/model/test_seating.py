import pytest
from msgspec.structs import replace

from labyrinth.errors import RefusedError
from labyrinth.rooms.model import reservations, seating
from labyrinth_protocol.to_server import (
    AddBotAction,
    JoinAction,
    LeaveAction,
    RemoveAction,
    StartAction,
)
from tests.support.rooms import SEED, after, person, table

JOIN, LEAVE, START, ADD_BOT = (
    k("id") for k in (JoinAction, LeaveAction, StartAction, AddBotAction)
)


def quick_match():
    return reservations.quick_match("K7Q2MX", {"ada": 0, "ben": 0}, SEED, 0)


def test_people_fill_seats_from_red_and_bots_from_the_last():
    room = table("ada", "ben", seats=4, bots=("easy",))
    assert room.people == {"ada": "red", "ben": "yellow"}
    assert (room.seats["green"].bot, room.free_seats, room.phase) == ("easy", 1, "waiting")


def test_the_last_seat_starts_the_game():
    assert set(table("ada", "ben", "cy", seats=3).game.order) == {"red", "yellow", "blue"}


def test_a_seat_that_is_given_up_goes_to_the_next_person_without_its_entropy():
    room = after(table("ada", seats=3), "ben", JoinAction("id", "ff"))
    room = after(after(room, "ben", LEAVE), "cy", JOIN)
    assert (room.people["cy"], room.entropies["yellow"]) == ("yellow", "")


def test_starting_early_shrinks_the_table_to_those_who_are_seated():
    room = after(table("ada", "ben", seats=4), "ada", START)
    assert (room.options.seats, room.phase) == (2, "move")


def test_a_host_who_removes_themselves_may_join_again():
    room = after(table("ada"), "ada", RemoveAction("id", "red"))
    assert after(room, "ada", JOIN).people == {"ada": "red"}


def test_ratings_are_shown_only_at_a_rated_table():
    for is_rated, shown in (True, 1600), (False, None):
        change = seating.join(table(rated=is_rated), person("ben", rating=1600), "ben", JOIN, 0)
        assert change.room.seats["red"].rating == shown


def test_a_program_cannot_join_a_rated_table():
    with pytest.raises(RefusedError, match="rated"):
        seating.join(table(rated=True), person("bot", program=True), "bot", JOIN, 0)


def test_leaving_a_quick_match_calls_it_off():
    room = after(after(quick_match(), "ada", JOIN), "ada", LEAVE)
    assert (room.phase, room.blamed) == ("over", ("ada",))


@pytest.mark.parametrize(
    ("room", "guest_id", "action", "code"),
    [
        (table("ada"), "ada", JOIN, "already_seated"),
        (table("ada", "ben"), "cy", JOIN, "wrong_phase"),
        (table("ada", "ben"), "ben", LEAVE, "wrong_phase"),
        (table("ada"), "ben", LEAVE, "not_seated"),
        (quick_match(), "cy", JOIN, "seat_held"),
        (after(table("ben"), "ada", RemoveAction("id", "red")), "ben", JOIN, "removed"),
        (table("ben"), "ben", ADD_BOT, "not_host"),
        (table("ada"), "ada", START, "too_few"),
        (table("ada"), "ada", RemoveAction("id", "blue"), "no_such_seat"),
        (table("ada", rated=True), "ada", ADD_BOT, "rated_table"),
    ],
)
def test_a_seating_action_is_refused_with_its_reason(room, guest_id, action, code):
    with pytest.raises(RefusedError) as refusal:
        after(room, guest_id, action)
    assert refusal.value.code == code


@pytest.mark.parametrize(("rated", "overtime", "stir"), [(True, 0, True), (False, 25, False)])
def test_only_a_rated_rematch_has_the_stir_in_place_of_overtime(rated, overtime, stir):
    old = table("ada", "ben", overtime=25)
    old = replace(old, rules=2, options=replace(old.options, rated=rated))
    new = reservations.rematch(old, "K7Q2MY", "ada", old.names, SEED, 0)
    assert (new.options.overtime, new.options.stir, new.setup.rules.stir) == (overtime, stir, stir)
