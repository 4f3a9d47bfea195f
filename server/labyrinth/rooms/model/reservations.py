"""Creates the rooms whose seats are reserved: matches, offers and tournaments' tables.

Their people get their names when the room is stored.
"""

from collections.abc import Collection, Iterator, Sequence
from hashlib import sha256

from msgspec.structs import replace

from labyrinth.records.record import Participant
from labyrinth.rooms.model.codes import code_from
from labyrinth.rooms.model.leaving import vacate
from labyrinth.rooms.model.origins import Challenge, InTournament, QuickMatch, Rematch
from labyrinth.rooms.model.room import Change, Room
from labyrinth.rooms.model.seating import open_room, start_if_full
from labyrinth.rules.board import SEATING_ORDER
from labyrinth_protocol.bodies import RoomRequest, for_new_table
from labyrinth_protocol.state import Expected, Options, TournamentLink
from labyrinth_protocol.words import Colour, UnseatCause

_MOST_OFFERS = 10


def quick_match(code: str, queued_ms: dict[str, int], seed: str, now_ms: int) -> Room:
    """`queued_ms` holds the matched guests, each with the time at which they joined the queue."""
    options = RoomRequest(seats=len(queued_ms), rated=True, listed=True).options
    reservations = (
        Expected(guest_id, "", seat)
        for guest_id, seat in zip(queued_ms, SEATING_ORDER, strict=False)
    )
    return replace(
        open_room(code, "", options, (), seed, now_ms),
        reservations=tuple(reservations),
        origin=QuickMatch(queued_ms),
    ).with_fresh_clock(now_ms)


def tournament_table(
    code: str,
    link: TournamentLink,
    players: Sequence[Participant],
    options: Options,
    seed: str,
    now_ms: int,
) -> Room:
    """The bots among the `players` sit down at once, and a seat is held for each of the others."""
    seats = dict(zip(SEATING_ORDER, players, strict=False))
    bots = {seat: who for seat, who in seats.items() if who.bot}
    room = replace(
        open_room(code, "", replace(options, seats=len(players)), (), seed, now_ms),
        seats=bots,
        entropies=dict.fromkeys(bots, ""),
        reservations=tuple(Expected(who.id, "", s) for s, who in seats.items() if who.id),
        origin=InTournament(link),
    )
    return start_if_full(Change(room.with_fresh_clock(now_ms))).room


def rematch(
    old: Room, code: str, host: str, guest_ids: Collection[str], seed: str, now_ms: int
) -> Room:
    """Every seat keeps its bot or its person. `guest_ids` are those who can still play."""
    bots = {seat: who for seat, who in old.seats.items() if who.bot}
    reservations = (
        Expected(guest_id, "", seat, now_ms + old.clock.rematch_hold_ms)
        for guest_id, seat in old.people.items()
        if guest_id in guest_ids
    )
    return replace(
        open_room(code, host, for_new_table(old.options), (), seed, now_ms),
        seats=bots,
        entropies=dict.fromkeys(bots, ""),
        reservations=tuple(reservations),
        origin=Rematch(old.code),
    )


def challenge(
    code: str, guest_ids: Sequence[str], options: Options, seed: str, now_ms: int
) -> Room:
    """`guest_ids` are the challenger and their opponent. Both still join, with their entropy."""
    room = open_room(code, guest_ids[0], options, (), seed, now_ms)
    reservations = (
        Expected(guest_id, "", seat, now_ms + room.clock.challenge_hold_ms)
        for guest_id, seat in zip(guest_ids, SEATING_ORDER, strict=False)
    )
    return replace(room, reservations=tuple(reservations), origin=Challenge())


def is_rematch_on(room: Room, old: Room) -> bool:
    """Whether `room` is a rematch of `old` that each of its players may still go to."""
    has_all = room.game is None or old.people.keys() <= room.people.keys()
    return room.rematch_of == old.code and room.phase != "over" and has_all


def rematch_codes(old: Room) -> Iterator[str]:
    """Every node derives the same codes, so players who ask at once get the same table."""
    return (
        code_from(sha256(f"rematch|{old.seed}|{n}".encode()).digest()) for n in range(_MOST_OFFERS)
    )


def hold_for_absent(change: Change, absent: Collection[Colour], now_ms: int) -> Change:
    """Turn the seats of those who do not have an offer's page in sight into reservations again.

    The game then does not start without them, and a notice calls them back.
    """
    room, events = change.room, change.events
    for guest_id, seat in room.people.items():
        if seat in absent and seat != change.seat and not room.seats[seat].program:
            held = hold_again(room, guest_id, "absent", now_ms + room.clock.rematch_hold_ms)
            room, events = held.room, events + held.events
    return replace(change, room=room, events=events)


def hold_again(room: Room, guest_id: str, cause: UnseatCause, until_ms: int | None) -> Change:
    """Turn a guest's seat back into a reservation."""
    seat = room.people[guest_id]
    held = Expected(guest_id, room.seats[seat].name, seat, until_ms)
    vacated = vacate(room, seat, cause)
    return replace(vacated, room=replace(vacated.room, reservations=(*room.reservations, held)))
