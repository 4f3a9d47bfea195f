"""Creates rooms, each with a fresh seed and a free code: tables, matches and offers."""

import secrets
from collections.abc import Callable, Sequence
from itertools import chain

from msgspec.structs import replace

from labyrinth.errors import RefusedError
from labyrinth.rooms.live.registry import RoomRegistry
from labyrinth.rooms.model import reservations
from labyrinth.rooms.model.codes import new_code
from labyrinth.rooms.model.room import Room
from labyrinth.rooms.model.seating import open_room
from labyrinth.store.database import Database
from labyrinth.store.keys import RoomKeys
from labyrinth.store.lobby.queue import Match
from labyrinth_protocol.bodies import RoomRequest
from labyrinth_protocol.state import Options


class RoomFactory:
    def __init__(self, database: Database, rooms: RoomRegistry) -> None:
        self._database = database
        self._rooms = rooms

    async def create_table(self, host_id: str, request: RoomRequest) -> str:
        while True:
            code = new_code()
            room = open_room(code, host_id, request.options, request.bots, *self._seed_and_now())
            if await self._rooms.create(room):
                return code

    async def unused_code(self) -> str:
        while await self._database.rooms.exists(RoomKeys(code := new_code())):
            pass
        return code

    async def open_match(self, match: Match) -> Room:
        """Return a quick match's room, and create it unless another node has."""
        queued_ms = {ticket.guest_id: ticket.since_ms for ticket in match.tickets}
        room = reservations.quick_match(match.code, queued_ms, *self._seed_and_now())
        seated_ms = {ticket.guest_id: ticket.lobby_ms for ticket in match.tickets}
        await self._rooms.create(replace(room, seated_ms=seated_ms))
        return await self._rooms.read(match.code)

    async def open_challenge(self, code: str, guest_ids: Sequence[str], options: Options) -> None:
        """Create a challenge's room, unless another request has."""
        await self._rooms.create(
            reservations.challenge(code, guest_ids, options, *self._seed_and_now())
        )

    async def open_rematch(
        self, old_code: str, guest_id: str, before_creating: Callable[[], None]
    ) -> str | None:
        """Return the code of a game's rematch. The first of its players to ask creates it.

        A rematch that is no longer on is followed by a new one. `before_creating` may refuse.
        """
        old = await self._rooms.read(old_code)
        if (
            not (old.game and old.game.result)
            or guest_id not in old.people
            or old.policy.is_fixture
        ):
            return None
        for code in chain(filter(None, [old.rematch]), reservations.rematch_codes(old)):
            if not await self._database.rooms.exists(RoomKeys(code)):
                before_creating()
                await self._create_rematch(old, code, guest_id)
            if reservations.is_rematch_on(await self._rooms.read(code), old):
                return code
        raise RefusedError("not_allowed", "Too many rematches of this game have been offered.")

    async def _create_rematch(self, old: Room, code: str, maker_id: str) -> None:
        guests = await self._database.guests.by_id(old.people)
        able = {guest.id for guest in guests.values() if not guest.is_banned}
        keeps_host = old.host in able or await self._database.channels.is_on_site(old.host)
        host = old.host if keeps_host else maker_id
        await self._rooms.create(reservations.rematch(old, code, host, able, *self._seed_and_now()))

    def _seed_and_now(self) -> tuple[str, int]:
        return secrets.token_hex(32), self._database.clock.now_ms()
