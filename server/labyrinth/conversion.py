"""Converts the data of earlier stored formats while the server serves.

Games and histories of format 1 are packed. Finished rooms and tournaments of formats 1 and 2 lose
their copies of people's names, which a deletion no longer visits.

Each value is converted by one atomic script, and the server reads both forms. So a crash can
interrupt the work anywhere, and the next node skips what has been done.
"""

from contextlib import suppress

import structlog

from labyrinth.errors import RefusedError, StoreError
from labyrinth.results.history_entries import decode_entry, encode_entry
from labyrinth.rooms.live.packed_games import pack_game, room_of
from labyrinth.rooms.live.registry import RoomRegistry
from labyrinth.rooms.model.room import Change
from labyrinth.store.database import Database
from labyrinth.store.formats import STORED_FORMAT
from labyrinth.store.keys import RoomKeys
from labyrinth.store.rooms.versions import ReadQuery
from labyrinth.throttle import Throttle
from labyrinth.tournaments.model.entries import without_names
from labyrinth.tournaments.service import Tournaments

RETRY_SECONDS = 5

log = structlog.get_logger()


class Conversion:
    def __init__(
        self, database: Database, rooms: RoomRegistry, tournaments: Tournaments, throttle: Throttle
    ) -> None:
        self._database = database
        self._rooms = rooms
        self._tournaments = tournaments
        self._throttle = throttle
        self._is_done = False

    async def run(self) -> None:
        """Convert everything, unless that has been done or another node is doing it."""
        store = self._database.conversion
        self._is_done = self._is_done or await store.is_done()
        if self._is_done:
            return
        count = 0
        for batches, convert in (
            (store.room_codes(), self._convert_room),
            (store.tournament_codes(), self._convert_tournament),
            (store.guests_with_history(), self._convert_history),
        ):
            async for batch in batches:
                if not await store.claim():
                    return
                for name in batch:
                    try:
                        count += await convert(name)
                    except StoreError:
                        raise
                    except Exception:
                        log.exception("a value stays in its old format", name=name)
        await store.mark_done()
        if count:
            log.info("the data of an earlier release has been converted", values=count)

    async def _convert_room(self, code: str) -> bool:
        database, keys = self._database, RoomKeys(code)
        stored = await database.rooms.read(keys, b"", ReadQuery())
        if stored is None or stored.format == STORED_FORMAT:
            return False
        room = room_of(stored)
        if room.game is None:
            # The commit also lists a table of format 1 under its host and its expected guests.
            await self._rooms.change_unless_expired(code, lambda current, _: Change(current))
        # Old patches may hold any earlier name. A client that misses them gets a snapshot.
        await database.conversion.drop_patches(keys)
        if room.game and room.rating_changes is not None:
            if stored.format == 1:
                await database.outbox.renew_lifetime(keys, database.clock.now_ms() - room.active_ms)
            await pack_game(self._throttle, database, room)
        return True

    async def _convert_tournament(self, code: str) -> bool:
        with suppress(RefusedError):  # The tournament has expired.
            old = await self._tournaments.read(code)
            return await self._tournaments.change(code, without_names) != old
        return False

    async def _convert_history(self, guest_id: str) -> bool:
        results = self._database.results
        while True:
            old = await results.past_games(guest_id)
            new = await self._throttle.collect(
                (encode_entry(decode_entry(entry, ended_ms)), ended_ms) for entry, ended_ms in old
            )
            if new == old:
                return False
            if await results.replace_history(guest_id, old, new):
                return True
