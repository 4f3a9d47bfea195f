"""Sweeps all shards once a second for overdue rooms and outbox entries.

The sweep is what lets any node finish the work of a node that has died.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from labyrinth.errors import StoreError
from labyrinth.rooms.live.outbox import OutboxWorker
from labyrinth.rooms.live.registry import RoomRegistry
from labyrinth.store.database import Database
from labyrinth.store.keys import ALL_SHARDS
from labyrinth.store.rooms.schedule import Sweep
from labyrinth.tasks import repeating

_SWEEP_SECONDS = 1
_SIGN_OFF_SECONDS = 1


class Sweeper:
    def __init__(self, database: Database, rooms: RoomRegistry, outbox: OutboxWorker) -> None:
        self._database = database
        self._rooms = rooms
        self._outbox = outbox

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Report this node as alive and sweep, and sign the node off at the end."""
        await self._database.nodes.report(self._database.clock.now_ms())
        try:
            async with repeating("sweep", _SWEEP_SECONDS, self.sweep):
                yield
        finally:
            await self._rooms.drain()
            await self._database.pubsub.close()
            with suppress(StoreError, TimeoutError):
                async with asyncio.timeout(_SIGN_OFF_SECONDS):
                    await self._database.nodes.sign_off()

    async def sweep(self) -> list[asyncio.Task[None]]:
        """Start a job for each overdue room and each outbox entry, and return the jobs."""
        database = self._database
        try:
            await database.set_clock()
            nodes_changed = await database.nodes.report(database.clock.now_ms())
        except StoreError as error:
            nodes_changed, found = False, Sweep(failures=dict.fromkeys(ALL_SHARDS, error))
        else:
            found = await database.schedule.sweep(database.clock.now_ms())
        for live in self._rooms.in_use:
            live.on_sweep(found.failures, nodes_changed)
        jobs = [
            *map(self._rooms.waking.run, found.due),
            *map(self._outbox.jobs.run, found.in_outbox),
        ]
        for failure in found.failures.values():
            raise failure
        return jobs
