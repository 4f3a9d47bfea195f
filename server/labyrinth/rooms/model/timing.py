"""Decides when a room is next due, and what time and its people's absence do to it."""

from collections.abc import Iterable
from dataclasses import dataclass

from msgspec.structs import replace

from labyrinth.rooms.model import leaving, tournament_tables
from labyrinth.rooms.model.bot_turns import bot_due_ms
from labyrinth.rooms.model.presence import RoomPresence
from labyrinth.rooms.model.room import Change, Room
from labyrinth.rooms.model.steps import call_off, take_step
from labyrinth.rules.clocks import IDLE_DAYS
from labyrinth.rules.engine import Abandoned, TimedOut
from labyrinth.rules.game import Game

PRESENCE_CHECK_MS = 60_000
_FIRST_CHECK_MS = 2_000
_OFFER_GRACE_MS = 15_000  # A reload or a restart of the server takes less.
_OFFER_CHECK_MS = 5_000
_SHORTEST_WARNING_MS, _LONGEST_WARNING_MS = 5_000, 43_200_000
_IDLE_MS = IDLE_DAYS * 86_400_000


@dataclass(frozen=True, slots=True)
class Circumstances:
    """The facts from outside the room that say whether someone's absence counts against them."""

    presence: RoomPresence
    last_outage_ms: int
    host_left_ms: int | None = None
    """When the host's last socket on the whole site closed. None while they have one."""
    last_departure_ms: int = 0
    """When the last of the seated people who are now disconnected left this room."""


def due_ms(room: Room, bot_pace: float, now_ms: int) -> int | None:
    """Return when the room next needs waking, or None once it is over."""
    if room.phase == "over":
        return None
    if due := bot_due_ms(room, bot_pace) or room.deadline_ms:
        warning_ms = hurry_ms(room) or 0
        due = min(due, warning_ms) if warning_ms > now_ms else due
        return min(due, tournament_tables.due_ms(room) or due)
    if waits_for_host(room) or _is_live_offer(room):
        return _not_after_reservations(room, room.active_ms + _FIRST_CHECK_MS)
    wait_ms = PRESENCE_CHECK_MS if needs_presence_check(room) else _IDLE_MS
    return _not_after_reservations(room, room.active_ms + wait_ms)


def hurry_ms(room: Room) -> int | None:
    """Time is nearly out when a quarter of it is left, or half a day if that is less."""
    if room.game is None or (deadline_ms := room.deadline_ms) is None:
        return None
    quarter_ms = room.clock.seconds_for(room.phase, room.options.turn_seconds) * 250
    if quarter_ms < _SHORTEST_WARNING_MS:
        return None
    return deadline_ms - min(quarter_ms, _LONGEST_WARNING_MS)


def next_check_ms(room: Room, circumstances: Circumstances, now_ms: int) -> int | None:
    """Return when to wake a room again that was woken for a presence check and did not change."""
    if not needs_presence_check(room):
        return None
    if _is_live_offer(room):
        return _not_after_reservations(room, now_ms + _OFFER_CHECK_MS)
    starts = _host_gone_since_ms(room, circumstances) or now_ms, room.active_ms, now_ms
    checks = (start + PRESENCE_CHECK_MS for start in starts)
    return _not_after_reservations(room, min(at_ms for at_ms in checks if at_ms > now_ms))


def waits_for_host(room: Room) -> bool:
    """Whether someone is seated who could take the table over if its host has gone."""
    is_hosted = room.phase == "waiting" and room.host and not room.dormant
    return bool(is_hosted and room.clock.expects_presence and room.people.keys() - {room.host})


def needs_presence_check(room: Room) -> bool:
    """Without a deadline, only a check every minute would notice that people have left."""
    if room.phase == "over" or room.deadline_ms or room.dormant or room.deserted:
        return False
    is_listed = room.options.listed and room.clock.expects_presence
    return is_listed or _is_live_offer(room) or waits_for_host(room)


def apply_time(room: Room, circumstances: Circumstances, now_ms: int) -> Change | None:
    """Return the change that is due at `now_ms`, if any. Bots' turns are handled elsewhere."""
    if room.phase == "over":
        return None
    deadline_ms, presence = room.deadline_ms, circumstances.presence
    if deadline_ms is None:
        return _without_clock(room, circumstances, now_ms)
    if not room.clock.sleeps and circumstances.last_outage_ms > room.clock_started_ms:
        return Change(room.with_fresh_clock(now_ms))
    if now_ms < deadline_ms:
        return None
    if room.game is None and room.tournament:
        return tournament_tables.start_with_those_present(room)
    if room.game is None:
        return call_off(room, "no_show", tuple(h.seat for h in room.reservations if h.seat))
    return _missed(room, room.game, deadline_ms, presence, now_ms)


def credit_outages(room: Room, outages: Iterable[tuple[int, int]]) -> Change | None:
    """Add the outages during the open decision to its time. Each has a start and an end."""
    if not room.clock.sleeps or (deadline_ms := room.deadline_ms) is None:
        return None
    credit_ms, plain_deadline_ms = 0, deadline_ms - room.outage_credit_ms
    for start_ms, end_ms in sorted(outages):
        if start_ms < plain_deadline_ms + credit_ms:
            credit_ms += max(0, end_ms - max(start_ms, room.clock_started_ms))
    is_new = credit_ms > room.outage_credit_ms
    return Change(replace(room, outage_credit_ms=credit_ms)) if is_new else None


def apply_presence(room: Room, presence: RoomPresence, now_ms: int) -> Change | None:
    """Unlist a game that all its people have left. Undo that, or a pause, when one returns."""
    if room.phase == "over" or not room.clock.expects_presence:
        return None
    if room.deserted and room.game and presence.here & room.game.pieces.keys():
        return Change(replace(room.with_fresh_clock(now_ms), dormant=False))
    is_dormant = not presence.here and (room.dormant or _is_listed_game(room))
    return None if is_dormant == room.dormant else Change(replace(room, dormant=is_dormant))


def _is_live_offer(room: Room) -> bool:
    """Whether seats are held for an offer that lasts only while its people stay."""
    return room.is_offer and bool(room.reservations) and room.clock.expects_presence


def _host_gone_since_ms(room: Room, circumstances: Circumstances) -> int | None:
    if circumstances.host_left_ms is None:
        return None
    return max(circumstances.host_left_ms, circumstances.last_outage_ms, room.created_ms)


def _is_listed_game(room: Room) -> bool:
    return room.options.listed and room.game is not None and bool(room.people)


def _not_after_reservations(room: Room, at_ms: int) -> int:
    return min([at_ms, *(held.until for held in room.reservations if held.until)])


def _without_clock(room: Room, circumstances: Circumstances, now_ms: int) -> Change | None:
    here = circumstances.presence.here
    if now_ms >= room.active_ms + _IDLE_MS:
        return take_step(room, Abandoned(), now_ms) if room.game else call_off(room, "idle")
    if room.is_offer and room.reservations:
        if change := _end_of_offer(room, circumstances, now_ms):
            return change
    elif needs_presence_check(room) and not here and now_ms >= room.active_ms + PRESENCE_CHECK_MS:
        return Change(replace(room, dormant=True))
    left_ms = _host_gone_since_ms(room, circumstances)
    if waits_for_host(room) and left_ms and now_ms >= left_ms + PRESENCE_CHECK_MS:
        present = [who for who, seat in room.people.items() if seat in here and who != room.host]
        return leaving.pass_host(room, present) if present else None
    return None


def _end_of_offer(room: Room, circumstances: Circumstances, now_ms: int) -> Change | None:
    """A live offer is called off when its people have left. Otherwise each reservation runs out."""
    if now_ms < circumstances.last_outage_ms + _OFFER_GRACE_MS:
        return None
    alone_ms = now_ms - max(circumstances.last_departure_ms, room.active_ms)
    grace_ms = _OFFER_GRACE_MS if room.people else PRESENCE_CHECK_MS
    if _is_live_offer(room) and not circumstances.presence.here and alone_ms >= grace_ms:
        return call_off(room, "withdrawn")
    expired = [held for held in room.reservations if held.until and held.until <= now_ms]
    return leaving.release(room, expired, "expired") if expired else None


def _missed(
    room: Room, game: Game, deadline_ms: int, presence: RoomPresence, now_ms: int
) -> Change | None:
    is_opening = bool(room.yet_to_move) and game.phase == "move"
    if not room.clock.expects_presence:
        # An open tab says nothing about who will come back, so only a move shows that they play.
        if is_opening and game.turn in room.yet_to_move:
            return call_off(room, "absent", (game.turn,))
        return take_step(room, TimedOut(), now_ms)
    if room.clock.pauses_when_empty and not presence.here & game.pieces.keys():
        return Change(replace(room, deserted=True))
    if presence.cut_off.intersection(game.awaited):
        return Change(room.with_fresh_clock(now_ms))
    # A node that has not reported since the deadline may have died before it, so the timeout waits.
    if any(presence.last_seen_ms.get(seat, now_ms) < deadline_ms for seat in game.awaited):
        return None
    if is_opening and game.turn not in presence.here:
        return call_off(room, "absent", (game.turn,))
    return take_step(room, TimedOut(), now_ms)
