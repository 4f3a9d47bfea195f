"""Relates a tournament's table to its room: how the room opens, changes and is scored."""

from labyrinth.records.record import Participant
from labyrinth.rooms.model import leaving, reservations
from labyrinth.rooms.model.room import Change, Room
from labyrinth.rooms.model.steps import call_off, take_step
from labyrinth.rules.board import SEATING_ORDER
from labyrinth.rules.endings import places
from labyrinth.rules.engine import Played
from labyrinth.tournaments.model.points import table_points
from labyrinth.tournaments.model.tournament import Entrant, StoredTournament, Table, TableResult
from labyrinth_protocol.plays import Resign
from labyrinth_protocol.words import Colour


def room_for(
    tournament: StoredTournament, number: int, table: Table, seed: str, now_ms: int
) -> Room:
    players = []
    for entrant_id in table.players:
        who = tournament.entrants[entrant_id]
        players.append(Participant(who.name, None if who.bot else entrant_id, who.bot))
    link = tournament.link(number)
    return reservations.tournament_table(
        table.code, link, players, tournament.options, seed, now_ms
    )


def is_room_of(tournament: StoredTournament, room: Room) -> bool:
    link = room.tournament
    return link is not None and (link.code, link.round) == (tournament.code, len(tournament.rounds))


def result_of(table: Table, room: Room) -> TableResult:
    """A game that was called off counts as it stood. Without a game, all who came are equal."""
    placed = places(room.game) if room.game else dict.fromkeys(room.seats, 1)
    seats = dict(zip(table.players, SEATING_ORDER, strict=False))
    points = table_points({who: placed[seat] for who, seat in seats.items() if seat in placed})
    return TableResult(
        points=tuple(points.get(who, 0) for who in table.players),
        absent=tuple(who for who in table.players if who not in points),
        was_played=room.game is not None,
    )


def bring_in_line(
    tournament: StoredTournament, table: Table, room: Room, now_ms: int
) -> Change | None:
    """Return the first change that the room owes to the organiser or to an entrant's leaving."""
    if room.phase == "over":
        return None
    if table.must_end or tournament.is_cut_short:
        return call_off(room, "operator")
    for entrant_id, seat in zip(table.players, SEATING_ORDER, strict=False):
        entrant = tournament.entrants[entrant_id]
        if entrant.out and (change := _take_out(room, entrant_id, entrant, seat, now_ms)):
            return change
    return None


def _take_out(
    room: Room, entrant_id: str, entrant: Entrant, seat: Colour, now_ms: int
) -> Change | None:
    """Someone who leaves may finish their game. Someone who is removed may only if it is rated.

    An organiser could otherwise lower anybody's rating, and raise their own.
    """
    if room.reservation_of(entrant_id):
        return leaving.leave(room, entrant_id)
    is_removed = entrant.out == "removed"
    if room.game is None and seat in room.seats:
        return leaving.vacate(room, seat, "removed" if is_removed else None)
    if room.game and seat in room.game.pieces and is_removed and not room.options.rated:
        return take_step(room, Played(seat, Resign()), now_ms)
    return None
