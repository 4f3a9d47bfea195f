"""The outbox handlers that keep the listings, the queue and other rooms in step with a room."""

from functools import partial

from msgspec.structs import replace

from labyrinth.rooms.live.registry import RoomRegistry
from labyrinth.rooms.model.clock_policy import clock_policy
from labyrinth.rooms.model.double_booking import is_playing_on_a_clock, make_way
from labyrinth.rooms.model.listing import is_live_game, is_open_table, listing_of
from labyrinth.rooms.model.origins import QuickMatch
from labyrinth.rooms.model.room import Change, Room
from labyrinth.rules.board import SEATING_ORDER
from labyrinth.store.database import Database
from labyrinth.store.lobby.listings import Entry

_RECENT_START_MS = 60_000  # An older game has been compared with its rivals already.


async def update_listing(database: Database, room: Room) -> None:
    entry = None
    if room.phase != "over":
        entry = Entry(listing_of(room), is_open_table(room), is_live_game(room))
    await database.listings.put(room.code, room.v, entry)


async def close_quick_match(database: Database, room: Room) -> None:
    """Whoever is blamed for a call-off gets a strike. Those who wanted to play keep their place."""
    if not isinstance(room.origin, QuickMatch):
        return
    for guest_id in room.blamed:
        await database.queue.strike(guest_id, room.code, room.active_ms)
    if room.phase == "waiting":
        return
    dropped_out = room.call_off.seats if room.call_off else ()
    for (guest_id, since_ms), seat in zip(
        room.origin.queued_ms.items(), SEATING_ORDER, strict=False
    ):
        keeps_place = room.called_off and guest_id not in room.blamed and seat not in dropped_out
        await database.queue.close_match(guest_id, room.code, since_ms if keeps_place else None)


async def retract_rematch(rooms: RoomRegistry, database: Database, room: Room) -> None:
    """Once a rematch has been called off, the earlier game no longer offers it."""

    def retract(old: Room, now_ms: int) -> Change | None:
        return Change(replace(old, rematch=None)) if old.rematch == room.code else None

    if room.called_off and room.rematch_of:
        await rooms.change_unless_expired(room.rematch_of, retract)


async def prevent_double_booking(rooms: RoomRegistry, database: Database, room: Room) -> None:
    """Compare the room with its people's other rooms, and end their earlier searches.

    This runs after the room has been listed. So of two rooms that change at the same moment, at
    least one finds the other.
    """
    if room.phase == "over" or not room.clock.is_exclusive:
        return
    if room.game and database.clock.now_ms() > (room.started_ms or 0) + _RECENT_START_MS:
        return
    for guest_id in room.names:
        if room.started_ms and is_playing_on_a_clock(room, guest_id):
            await database.queue.end_earlier_searches(guest_id, room.started_ms)
        for listing in await database.listings.of_guest(guest_id):
            is_rival = clock_policy(listing.options).is_exclusive and (listing.started or room.game)
            is_person = any(p.id == guest_id and not p.program for p in listing.players)
            if is_rival and listing.code != room.code and (is_person or listing.matched):
                await _compare(rooms, guest_id, room, listing.code)


async def _compare(rooms: RoomRegistry, guest_id: str, room: Room, other_code: str) -> None:
    if (other := await rooms.find(other_code)) is None:
        return
    for loser, game in (room, other), (other, room):
        if make_way(loser, guest_id, game):
            await rooms.change(loser.code, partial(_make_way, guest_id, game))


def _make_way(guest_id: str, game: Room, room: Room, now_ms: int) -> Change | None:
    return make_way(room, guest_id, game)
