"""What the passing of time does to a room."""

from dataclasses import dataclass

from msgspec.structs import replace

from labyrinth.rooms.actions import take_step
from labyrinth.rooms.attendance import Attendance
from labyrinth.rooms.bot_turns import bot_due_ms
from labyrinth.rooms.room import Change, Room, revised
from labyrinth.rules.clocks import IDLE_DAYS
from labyrinth.rules.engine import Abandoned, TimedOut
from labyrinth_protocol.events import Ended

_IDLE_MS = IDLE_DAYS * 86_400_000


@dataclass(frozen=True, slots=True)
class Circumstances:
    """What decides whether a missed deadline is the player's fault."""

    attendance: Attendance
    last_outage_ms: int


def due_ms(room: Room, bot_pace: float) -> int | None:
    """When the room next needs waking: never, once it is over."""
    if room.phase == "over":
        return None
    return bot_due_ms(room, bot_pace) or room.deadline_ms or room.active_ms + _IDLE_MS


def clock_turn(room: Room, circumstances: Circumstances, now_ms: int) -> Change | None:
    if room.phase == "over":
        return None
    deadline_ms, game, attendance = room.deadline_ms, room.game, circumstances.attendance
    if deadline_ms is None or game is None:
        return _give_up(room, now_ms) if now_ms >= room.active_ms + _IDLE_MS else None
    if circumstances.last_outage_ms > room.clock_started_ms:
        return _renew(room, now_ms)
    if now_ms < deadline_ms:
        return None
    if not attendance.here & game.pieces.keys():
        return Change(revised(room, replace(room, paused=True), now_ms), [])
    if attendance.cut_off.intersection(game.awaited):
        return _renew(room, now_ms)
    # A node that has been silent since the deadline may have died just before it. Wait and see.
    if any(attendance.vouched_ms.get(seat, now_ms) < deadline_ms for seat in game.awaited):
        return None
    return take_step(room, TimedOut(), now_ms)


def resume(room: Room, attendance: Attendance, now_ms: int) -> Change | None:
    """Start a waiting clock afresh if a player has returned."""
    if room.paused and room.game and attendance.here & room.game.pieces.keys():
        return _renew(room, now_ms)
    return None


def _renew(room: Room, now_ms: int) -> Change:
    return Change(revised(room, room.with_fresh_clock(now_ms), now_ms), [])


def _give_up(room: Room, now_ms: int) -> Change:
    if room.game:
        return take_step(room, Abandoned(), now_ms)
    return Change(revised(room, replace(room, called_off=True), now_ms), [Ended()])
