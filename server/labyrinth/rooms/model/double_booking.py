"""Keeps a person from ending up in two live games without having agreed to it.

Taking a seat while a game is running counts as agreeing, and the browser asks before it does that.
A seat that was taken before the game began does not count, nor does one taken as `only_game`.

All times here are on the lobby's clock: that of the one Redis server with the lobby's keys. A game
gets its start when it is first listed, and no two games of one person get the same.
"""

from collections.abc import Mapping

from labyrinth.rooms.model import leaving
from labyrinth.rooms.model.reservations import hold_again
from labyrinth.rooms.model.room import Change, Room
from labyrinth.rooms.model.steps import call_off


def people_on_the_clock(room: Room) -> list[str]:
    if not room.clock.is_exclusive or room.game is None or room.game.result:
        return []
    players = (room.seats[seat] for seat in room.game.pieces)
    return [who.id for who in players if who.id and not who.program]


def make_way(room: Room, guest_id: str, game: Room, starts_ms: Mapping[str, int]) -> Change | None:
    """Give up the guest's earlier claim on `room`, if they are now playing in `game`.

    `starts_ms` holds the starts of those of the two that are listed as begun.
    """
    if guest_id not in people_on_the_clock(game) or not _is_before(room, guest_id, game, starts_ms):
        return None
    if room.phase == "waiting" and room.policy.is_fixture:
        # A seat that was given up would cost the round, so the guest is only asked again.
        return hold_again(room, guest_id, "other_game", room.deadline_ms)
    if room.phase == "waiting":
        return leaving.leave(room, guest_id, "other_game")
    # Of two tables that filled at nearly the same moment the later gives way, or else the one that
    # is no fixture. A game in which anything has been played goes on.
    is_untouched = room.game is not None and room.game.decision == 1 and room.code in starts_ms
    if room.policy.is_fixture or not is_untouched or guest_id not in people_on_the_clock(room):
        return None
    yields = game.policy.is_fixture and _is_before(game, guest_id, room, starts_ms)
    if yields or starts_ms[room.code] > starts_ms[game.code]:
        return call_off(room, "other_game", (room.people[guest_id],), is_excused=True)
    return None


def _is_before(room: Room, guest_id: str, game: Room, starts_ms: Mapping[str, int]) -> bool:
    """Whether the guest asked for their seat in `room` before `game` began."""
    if guest_id not in room.seated_ms or game.code not in starts_ms:
        return False
    return room.clock.is_exclusive and room.seated_ms[guest_id] < starts_ms[game.code]
