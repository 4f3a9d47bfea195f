"""Changes a room when one of its guests is banned or deleted."""

from msgspec.structs import replace

from labyrinth.rooms.model import leaving
from labyrinth.rooms.model.room import Change, Room
from labyrinth.rooms.model.steps import take_step
from labyrinth.rules.engine import Played
from labyrinth_protocol.plays import Resign


def withdraw(room: Room, guest_id: str, now_ms: int) -> Change | None:
    """Take the guest out of the room: resign their game, or free their seat and host's role."""
    if room.phase == "waiting":
        left = leaving.leave(room, guest_id) if guest_id in room.names else None
        after = left.room if left else room
        if after.phase != "waiting" or after.host != guest_id:
            return left
        passed = leaving.pass_host(after)
        return replace(passed, events=(left.events if left else []) + passed.events)
    seat = room.seat_of(guest_id)
    if room.phase != "over" and room.game and seat and seat in room.game.pieces:
        return take_step(room, Played(seat, Resign()), now_ms)
    return None
