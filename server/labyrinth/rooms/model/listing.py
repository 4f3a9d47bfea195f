"""Says how the lobby lists a room, and which changes of a room must go through the outbox."""

from collections.abc import Collection

from msgspec.structs import replace

from labyrinth.rooms.model.bot_turns import waits_for_person
from labyrinth.rooms.model.names import NO_NAMES, named_room
from labyrinth.rooms.model.origins import Challenge, QuickMatch
from labyrinth.rooms.model.room import Room
from labyrinth.rules.view import public_duel
from labyrinth_protocol.lobby import GameSummary, Listing, Sitter
from labyrinth_protocol.words import Colour


def listing_of(room: Room) -> Listing:
    """Return the listing as it is stored, without people's names."""
    room = named_room(room, NO_NAMES)
    resigned = room.game.resigned if room.game else ()
    players = tuple(
        Sitter(seat, who.name, who.id, who.bot, who.rating, who.program, seat in resigned)
        for seat, who in room.seats.items()
    )
    return Listing(
        room.code,
        room.options,
        players,
        started=room.game is not None,
        rank=_rank(room),
        host=room.host if room.host and room.admits(room.host) else None,
        expected=room.reservations,
        matched=isinstance(room.origin, QuickMatch),
        challenge=isinstance(room.origin, Challenge),
        tournament=room.tournament,
    )


def guests_in(listing: Listing) -> set[str]:
    """Return the ids of those who are seated or expected."""
    return {who.id for who in listing.players if who.id} | {held.id for held in listing.expected}


def own_listing(listing: Listing, room: Room, guest_id: str) -> Listing:
    """Add what changes with each move, and so is not stored, to the listing of a guest's game."""
    game, seat = room.game, room.seat_of(guest_id)
    if game is None or not room.admits(guest_id):
        return listing
    summary = GameSummary(
        v=room.v,
        phase=game.phase,
        maze=game.maze,
        rings=game.rings,
        pieces=game.pieces,
        turn=game.turn,
        round=game.round,
        card=game.card,
        duel=public_duel(game.duels, game.duel) if game.duel else None,
        sealed=room.sealed_choices.get(seat) if seat else None,
        quiet=game.quiet if game.rules.stir else None,
    )
    your_turn = seat is not None and waits_for_person(room, seat)
    return replace(listing, your_turn=your_turn, deadline=room.deadline_ms, game=summary)


def is_open_table(room: Room) -> bool:
    return _is_shown(room) and room.game is None and room.free_seats > 0


def is_live_game(room: Room) -> bool:
    return _is_shown(room) and room.game is not None and room.options.spectators


def needs_outbox(old: Room, new: Room) -> bool:
    """This runs for every action, so it is cheap. It must cover all that the listing shows."""
    return (
        new.phase == "over"
        or (old.game is None or new.game is None or old.seats is not new.seats)
        or (old.origin is not new.origin or old.news is not new.news)
        or old.game.resigned is not new.game.resigned
        or (old.dormant, old.paused) != (new.dormant, new.paused)
        or len(new.sealed_choices) > len(old.sealed_choices)
    )


def has_news(old: Room, new: Room, looking: Collection[Colour]) -> bool:
    """Whether the game waits, or has waited, for a person who is not looking at it."""
    if old.game is None or new.game is None:
        return False
    for seat in old.game.awaited + new.game.awaited:
        if seat not in looking and new.seats[seat].id:
            return True
    return False


def _is_shown(room: Room) -> bool:
    return room.options.listed and not room.dormant and not room.paused


def _rank(room: Room) -> int:
    """Newer tables rank higher. Games rank by average rating, or else by their number of people."""
    if room.game is None:
        return room.created_ms
    if not room.clock.expects_presence:
        return 0  # A game over days is no sight for a spectator, so every live game ranks above it.
    ratings = [who.rating for who in room.seats.values() if who.rating]
    return sum(ratings) // len(ratings) if ratings else len(room.people)
