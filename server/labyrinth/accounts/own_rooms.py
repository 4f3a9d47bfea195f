"""Reads a guest's unfinished rooms, with whose turn it is in each.

A listing is stored only when a room's seats change. The rest is read from the room itself, so a
move costs nothing extra unless somebody follows the game from another page.
"""

import asyncio
import math
from collections.abc import Callable, Collection

from msgspec.structs import replace

from labyrinth.errors import RefusedError
from labyrinth.rooms.live.names import listings_with_names, read_names
from labyrinth.rooms.live.packed_games import decode_room
from labyrinth.rooms.model.clock_policy import clock_policy
from labyrinth.rooms.model.listing import guests_in, own_listing
from labyrinth.rooms.model.timing import credit_outages
from labyrinth.store.database import Database
from labyrinth.store.keys import RoomKeys
from labyrinth_protocol.lobby import Listing, OwnTournament
from labyrinth_protocol.state import Options

_MOST_ROOMS_READ = 200
_MOST_IDLE_ROOMS = 20


async def own_rooms(
    database: Database, guest_id: str, blocked: Collection[str], follows: Callable[[str], bool]
) -> list[Listing]:
    """Return the rooms for `yours`. The guest's channel is told when a followed game next moves."""

    async def completed(stored: Listing) -> Listing:
        listing = replace(stored, your_turn=False)
        if not listing.started:
            return listing
        keys = RoomKeys(listing.code)
        if not (body := await database.rooms.peek(keys, follows=follows(listing.code))):
            return listing
        room = decode_room(body)
        # A sleeping game learns of an outage only when it wakes, but its deadline has moved.
        credited = room.clock.sleeps and credit_outages(room, await database.schedule.outages(keys))
        return own_listing(listing, credited.room if credited else room, guest_id)

    listings = await database.listings.of_guest(guest_id)
    wanted = (each for each in listings if not _is_blocked_offer(each, guest_id, blocked))
    stored = sorted(wanted, key=_importance, reverse=True)
    rooms = await asyncio.gather(*map(completed, stored[:_MOST_ROOMS_READ]))
    shown = [
        room
        for n, room in enumerate(rooms)
        if n < _MOST_IDLE_ROOMS or room.your_turn or clock_policy(room.options).sleeps
    ]
    shown.sort(key=lambda room: (not room.your_turn, room.deadline or math.inf))
    return await listings_with_names(database, shown)


async def own_tournaments(database: Database, guest_id: str) -> tuple[OwnTournament, ...]:
    labels = await database.tournaments.labels(await database.tournaments.current_codes(guest_id))
    names = await read_names(database, (), labels)
    return tuple(
        OwnTournament(code, names.titles.get(code, ""), each.organiser)
        for code, each in labels.items()
    )


async def require_room_for(
    database: Database, guest_id: str, options: Options, most: int | None, code: str = ""
) -> None:
    """Refuse a guest one more table over days, if they have the `most` besides the room `code`.

    A seat that is only held for them does not count, so nobody else can use up their number.
    """
    if most is None or not clock_policy(options).sleeps:
        return
    count = sum(
        guest_id
        in (listing.host, *(player.id for player in listing.players if not player.resigned))
        for listing in await database.listings.of_guest(guest_id)
        if clock_policy(listing.options).sleeps and listing.code != code
    )
    if count >= most:
        raise RefusedError("not_allowed", f"You can have {most} games over days at a time.")


def _is_blocked_offer(listing: Listing, guest_id: str, blocked: Collection[str]) -> bool:
    """Such an offer stays open until it runs out, so its maker cannot tell that it is unseen."""
    expected = {held.id for held in listing.expected}
    is_offer = guest_id in expected and not listing.matched and not listing.tournament
    return is_offer and not guests_in(listing).isdisjoint(blocked)


def _importance(listing: Listing) -> tuple[bool, bool, bool, int]:
    """Invitations, running clocks and waiting tables are shown however many games a guest has."""
    is_on_clock = listing.started and listing.options.turn_seconds > 0
    return bool(listing.expected), is_on_clock, not listing.started, listing.rank
