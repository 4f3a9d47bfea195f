"""All the rooms that one node has in use, and the sweep that wakes the others."""

import asyncio
import secrets
from collections import Counter
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

import msgspec
import structlog

from labyrinth.records.record import RECORD_FORMAT, Record
from labyrinth.rooms.codes import new_code
from labyrinth.rooms.live import Job, LiveRoom
from labyrinth.rooms.room import CALLED_OFF, Room
from labyrinth.rooms.seating import open_room
from labyrinth.rules.engine import Step
from labyrinth.rules.refusal import RefusedError
from labyrinth.store.cancelling import stop_tasks
from labyrinth.store.connection import StoreError
from labyrinth.store.database import Database
from labyrinth.store.keys import RoomKeys
from labyrinth_protocol.bodies import Guest, RoomRequest

_SWEEP_SECONDS = 1
_DRAIN_SECONDS = 1
_decode_step = msgspec.json.Decoder(Step).decode

log = structlog.get_logger()


class Hall:
    def __init__(self, database: Database, bot_pace: float) -> None:
        self._database = database
        self._bot_pace = bot_pace
        self._rooms: dict[str, LiveRoom] = {}
        self._users: Counter[str] = Counter()
        self._jobs: set[asyncio.Task[None]] = set()

    def acquire(self, code: str) -> LiveRoom:
        """The node keeps its copy of a room until each `acquire` has had its `release`."""
        self._users[code] += 1
        if code not in self._rooms:
            self._rooms[code] = LiveRoom(code, self._database, self._bot_pace, self._spawn)
        return self._rooms[code]

    def release(self, code: str) -> None:
        self._users[code] -= 1
        if not self._users[code]:
            del self._users[code]
            # One in doubt stays for the sweep: Redis may still list its sockets as connected.
            if not self._rooms[code].is_in_doubt:
                self._rooms.pop(code).close()

    @contextmanager
    def _using(self, code: str) -> Iterator[LiveRoom]:
        try:
            yield self.acquire(code)
        finally:
            self.release(code)

    async def create(self, host: Guest, request: RoomRequest) -> str:
        while True:
            code, now_ms = new_code(), self._database.clock.now_ms()
            with self._using(code) as live:
                if await live.create(
                    open_room(code, host.id, request, secrets.token_hex(32), now_ms)
                ):
                    return code

    async def read(self, code: str) -> Room:
        with self._using(code) as live:
            return await live.current()

    async def record(self, code: str) -> Record:
        room = await self.read(code)
        if room.phase != "over":
            raise RefusedError("not_over", "The record is published when the game is over.")
        return Record(
            format=RECORD_FORMAT,
            rules=room.rules,
            catalogue_size=room.catalogue_size,
            code=code,
            options=room.options,
            players=room.seats,
            seed=room.seed,
            entropies=room.entropies,
            actions=[_decode_step(s) for s in await self._database.rooms.steps(RoomKeys(code))],
            result=room.view().result or CALLED_OFF,
        )

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Keep time and listen to the other nodes."""
        await self._database.nodes.report(self._database.clock.now_ms())
        loops = [
            asyncio.create_task(self._database.news.run(), name="news"),
            asyncio.create_task(self._keep_sweeping(), name="sweep"),
        ]
        try:
            yield
        finally:
            await stop_tasks(loops)
            # Lets the last roll calls report that this node's sockets are gone.
            if self._jobs:
                await asyncio.wait(self._jobs, timeout=_DRAIN_SECONDS)
            await stop_tasks(self._jobs)

    async def sweep(self) -> list[asyncio.Task[None]]:
        """Start on all that is due in any room, and return those jobs."""
        database = self._database
        await database.set_clock()
        nodes_changed = await database.nodes.report(database.clock.now_ms())
        for live in self._rooms.values():
            if nodes_changed or live.is_in_doubt:
                live.on_gap()
        found = await database.schedule.sweep(database.clock.now_ms())
        for code in found.finished:
            await database.schedule.retire(RoomKeys(code))
        return [self._wake(code) for code in found.due]

    async def _keep_sweeping(self) -> None:
        was_failing = False
        while True:
            try:
                await self.sweep()
            except StoreError as error:
                if not was_failing:
                    log.warning("Redis is unavailable", error=str(error))
                was_failing = True
            else:
                if was_failing:
                    log.info("Redis is back")
                was_failing = False
            await asyncio.sleep(_SWEEP_SECONDS)

    def _wake(self, code: str) -> asyncio.Task[None]:
        async def wake() -> None:
            try:
                await self._rooms[code].wake()
            except RefusedError as refusal:
                if refusal.code != "unknown_room":
                    raise
                await self._database.schedule.retire(RoomKeys(code))

        return self._spawn(code, wake)

    def _spawn(self, code: str, job: Job) -> asyncio.Task[None]:
        async def run() -> None:
            try:
                await job()
            except StoreError as error:
                log.debug("left for the next sweep", room=code, error=str(error))
            except Exception:
                log.exception("a room's job failed", room=code)

        def done(task: asyncio.Task[None]) -> None:
            self._jobs.discard(task)
            self.release(code)

        self.acquire(code)
        task = asyncio.create_task(run(), name=f"room {code}")
        self._jobs.add(task)
        task.add_done_callback(done)
        return task
