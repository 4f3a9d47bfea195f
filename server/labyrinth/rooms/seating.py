"""Opening a room, and taking and leaving its seats."""

from msgspec.structs import replace

from labyrinth.records.record import Participant
from labyrinth.rooms.room import Change, Room, revised
from labyrinth.rules.board import SEATING_ORDER
from labyrinth.rules.catalogue import MAZES
from labyrinth.rules.deal import RULES_VERSION, Setup, deal
from labyrinth.rules.refusal import RefusedError
from labyrinth_protocol.bodies import Guest, RoomRequest
from labyrinth_protocol.events import Event, Joined, Left, Started
from labyrinth_protocol.words import Colour

_BOT_NAMES: dict[Colour, str] = {
    "red": "Minos",
    "yellow": "Ariadne",
    "blue": "Daedalus",
    "green": "Icarus",
}


def open_room(code: str, host: str, request: RoomRequest, seed: str, now_ms: int) -> Room:
    options = request.options
    # Bots take the last seats, so that the first person is red.
    bot_seats = SEATING_ORDER[options.seats - len(request.bots) : options.seats]
    room = Room(
        code=code,
        v=0,
        host=host,
        options=options,
        seed=seed,
        rules=RULES_VERSION,
        catalogue_size=len(MAZES),
        seats={
            seat: Participant(_BOT_NAMES[seat], bot=level)
            for seat, level in zip(bot_seats, request.bots, strict=True)
        },
        entropies=dict.fromkeys(bot_seats, ""),
        active_ms=now_ms,
    )
    return _started_if_full(room, []).with_fresh_clock(now_ms)


def join(room: Room, guest: Guest, entropy: str, now_ms: int) -> Change:
    if room.phase != "waiting":
        raise RefusedError("wrong_phase", "No seat is free at this table. You can watch.")
    if guest.id in room.people:
        raise RefusedError("already_seated", "You already have a seat at this table.")
    seat = next(colour for colour in SEATING_ORDER if colour not in room.seats)
    events: list[Event] = [Joined(seat)]
    seated = replace(
        room,
        seats={**room.seats, seat: Participant(guest.name, guest.id)},
        entropies={**room.entropies, seat: entropy},
        active_ms=now_ms,
    )
    return Change(revised(room, _started_if_full(seated, events), now_ms), events, seat=seat)


def leave(room: Room, seat: Colour, now_ms: int) -> Change:
    if room.phase != "waiting":
        raise RefusedError("wrong_phase", "A seat can be given up only before the start.")
    vacated = replace(
        room,
        seats={colour: who for colour, who in room.seats.items() if colour != seat},
        entropies={colour: e for colour, e in room.entropies.items() if colour != seat},
        active_ms=now_ms,
    )
    return Change(revised(room, vacated, now_ms), [Left(seat)])


def update_name(room: Room, guest: Guest, now_ms: int) -> Change | None:
    """Show a seated guest under the name that they have now."""
    seat = room.people.get(guest.id)
    if seat is None or room.phase == "over" or room.seats[seat].name == guest.name:
        return None
    renamed = replace(room, seats={**room.seats, seat: Participant(guest.name, guest.id)})
    return Change(revised(room, renamed, now_ms), [])


def _started_if_full(room: Room, events: list[Event]) -> Room:
    options = room.options
    if len(room.seats) < options.seats:
        return room
    game = deal(
        Setup(
            code=room.code,
            seed=room.seed,
            entropies=room.entropies,
            catalogue_size=room.catalogue_size,
            rounds=options.rounds,
            overtime=options.overtime,
        )
    )
    events.append(Started(game.turn))
    return replace(room, game=game)
