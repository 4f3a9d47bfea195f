"""Frees seats and reservations before the start, and keeps the table from being left hostless."""

from collections.abc import Iterable

from msgspec.structs import replace

from labyrinth.errors import RefusedError
from labyrinth.rooms.model.room import Change, Room
from labyrinth.rooms.model.steps import call_off
from labyrinth_protocol.events import Event, Left, ReleaseCause, Released
from labyrinth_protocol.state import Expected
from labyrinth_protocol.words import Colour, UnseatCause


def require_waiting(room: Room) -> None:
    if room.phase != "waiting":
        raise RefusedError("wrong_phase", "Seats change only before the start.")


def leave(
    room: Room, guest_id: str, cause: UnseatCause | None = None, *, is_excused: bool = False
) -> Change:
    """Give up a seat or a reservation."""
    require_waiting(room)
    held = room.reservation_of(guest_id)
    seat = held.seat if held else room.seat_of(guest_id)
    if seat is None:
        raise RefusedError("not_seated", "You are not playing at this table.")
    if room.policy.needs_everyone:
        if guest_id == room.host:
            return call_off(room, "withdrawn")
        if cause == "other_game":
            return call_off(room, cause, (seat,), is_excused=True)
        return call_off(room, "declined", (seat,), is_excused=is_excused)
    if held:
        return release(room, [held], "declined")
    change = vacate(room, seat, cause)
    if room.policy.is_offer and not change.room.people:
        # The last person has left, so nobody stands behind the offer any more.
        ended = call_off(change.room, "withdrawn")
        return replace(ended, events=change.events + ended.events)
    return change


def remove(room: Room, seat: Colour) -> Change:
    """Free a seat on the host's behalf. A person who sat there cannot join again."""
    if room.policy.needs_everyone:
        return call_off(room, "withdrawn")
    if held := [held for held in room.reservations if held.seat == seat]:
        return release(room, held, "removed")
    if seat not in room.seats:
        raise RefusedError("no_such_seat", "Nobody sits there.")
    guest_id = room.seats[seat].id
    if guest_id is None or guest_id == room.host:
        return vacate(room, seat)
    return vacate(replace(room, removed=(*room.removed, guest_id)), seat, "removed")


def release(room: Room, ended: Iterable[Expected], cause: ReleaseCause) -> Change:
    """End reservations. A host who does not come to their own rematch passes the table on."""
    seats = {held.id: held.seat for held in ended if held.seat}
    if room.policy.needs_everyone and cause == "expired":
        return call_off(room, "no_show", tuple(seats.values()))
    events: list[Event] = [Released(seat, cause) for seat in seats.values()]
    room = replace(room, reservations=tuple(h for h in room.reservations if h.id not in seats))
    if not room.names and not room.policy.is_fixture:
        return call_off(room, "withdrawn")
    if room.host in seats and cause != "removed":
        return replace(pass_host(room), events=events)
    return Change(room, events)


def vacate(room: Room, seat: Colour, cause: UnseatCause | None = None) -> Change:
    guest_id = room.seats[seat].id
    seats = {colour: who for colour, who in room.seats.items() if colour != seat}
    room = replace(
        room,
        seats=seats,
        entropies={colour: room.entropies[colour] for colour in seats},
        seated_ms={who: at_ms for who, at_ms in room.seated_ms.items() if who != guest_id},
    )
    return Change(room, [Left(seat, cause)])


def pass_host(room: Room, among: Iterable[str] | None = None) -> Change:
    """Make a seated guest the host, or else an expected one. With nobody left, the table ends."""
    programs = {who.id for who in room.seats.values() if who.program}
    others = (who for who in (room.names if among is None else among) if who != room.host)
    successor = min(others, key=lambda who: who in programs, default=None)
    return Change(replace(room, host=successor)) if successor else call_off(room, "withdrawn")
