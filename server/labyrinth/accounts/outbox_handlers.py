"""The outbox handler that takes banned and deleted guests out of a room.

A ban or a deletion changes the rooms that the guest's index names. This handler covers the room
that the guest entered at the same moment, which that index did not name yet.
"""

from labyrinth.rooms.live.cached_room import Decide
from labyrinth.rooms.model import account_changes
from labyrinth.rooms.model.room import Change, Room
from labyrinth.store.database import Database


async def withdraw_the_gone(database: Database, room: Room) -> Decide | None:
    if room.phase == "over":
        return None
    ids = {*room.names, *([room.host] if room.phase == "waiting" and room.host else [])}
    names, banned = await database.guests.names(ids)
    gone = sorted(ids - names.keys() | banned)

    def first_change(current: Room, now_ms: int) -> Change | None:
        """Each change puts the room in the outbox again, which brings about the next one."""
        changes = (account_changes.withdraw(current, guest_id, now_ms) for guest_id in gone)
        return next(filter(None, changes), None)

    return first_change if first_change(room, database.clock.now_ms()) else None
