"""Keeps one `LiveRoom` for each room that this node is using, and runs their background jobs."""

import asyncio
from collections import Counter
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager

from labyrinth import metrics
from labyrinth.errors import RefusedError
from labyrinth.rooms.live.cached_room import Decide
from labyrinth.rooms.live.live_room import Job, LiveRoom
from labyrinth.rooms.model.room import Room
from labyrinth.store.database import Database
from labyrinth.store.keys import RoomKeys
from labyrinth.tasks import Jobs, TaskSet, attempt
from labyrinth.throttle import Throttles

_DRAIN_SECONDS = 1


class RoomRegistry:
    def __init__(
        self,
        database: Database,
        throttles: Throttles,
        bot_pace: float,
        on_outbox_entry: Callable[[str], object],
    ) -> None:
        """`on_outbox_entry` gets each entry that this node puts in an outbox."""
        self._database = database
        self._throttles = throttles
        self._bot_pace = bot_pace
        self._on_outbox_entry = on_outbox_entry
        self._rooms: dict[str, LiveRoom] = {}
        self._users: Counter[str] = Counter()
        self.tasks = TaskSet()
        self.waking = Jobs(self.tasks, "waking a room", self._wake)

    @property
    def in_use(self) -> Collection[LiveRoom]:
        return self._rooms.values()

    def acquire(self, code: str) -> LiveRoom:
        """The node keeps its copy of a room until each `acquire` has had its `release`."""
        self._users[code] += 1
        if code not in self._rooms:
            self._rooms[code] = LiveRoom(
                code,
                self._database,
                self._throttles,
                self._bot_pace,
                self.spawn,
                self._on_outbox_entry,
            )
            metrics.ROOMS.inc()
        return self._rooms[code]

    def release(self, code: str) -> None:
        self._users[code] -= 1
        if not self._users[code]:
            del self._users[code]
            # Redis may still list the sockets of a stale room, so it stays until a sweep's refresh.
            if not self._rooms[code].needs_refresh:
                self._rooms.pop(code).close()
                metrics.ROOMS.dec()

    async def create(self, room: Room) -> bool:
        """Store a room's first version. Return False if its code is taken."""
        with self._using(room.code) as live:
            return await live.create(room)

    async def read(self, code: str) -> Room:
        with self._using(code) as live:
            return await live.current()

    async def find(self, code: str) -> Room | None:
        """Return None if the room has expired, or has yet to be made."""
        try:
            return await self.read(code)
        except RefusedError:
            return None

    async def change(self, code: str, decide: Decide) -> None:
        with self._using(code) as live:
            await live.change(decide)

    async def change_unless_expired(self, code: str, decide: Decide) -> None:
        try:
            await self.change(code, decide)
        except RefusedError as refusal:
            if refusal.code != "unknown_room":
                raise

    def follow(self, code: str, on_version: Callable[[str], None]) -> LiveRoom:
        """Keep this node's copy of a room current, and report each version, until `unfollow`."""
        live = self.acquire(code)
        live.add_follower(on_version)
        return live

    def unfollow(self, code: str, on_version: Callable[[str], None]) -> None:
        self._rooms[code].followers.remove(on_version)
        self.release(code)

    def spawn(self, code: str, job: Job) -> asyncio.Task[None]:
        """Run a job in the background, and keep the room in use until the job has ended."""

        async def run() -> None:
            await attempt(self.work_on(code, job), "room", code)

        self.acquire(code)
        task = self.tasks.start(run(), f"room {code}")
        task.add_done_callback(lambda _: self.release(code))
        return task

    async def work_on(self, code: str, job: Job) -> None:
        """Keep the room in use during a job. If it has expired, it is taken off the schedule."""
        try:
            with self._using(code):
                await job()
        except RefusedError as refusal:
            if refusal.code != "unknown_room":
                raise
            await self._database.schedule.drop(RoomKeys(code))

    async def drain(self) -> None:
        """Give the last jobs a moment to finish, since they report this node's sockets as gone."""
        await self.tasks.stop(_DRAIN_SECONDS)

    async def _wake(self, code: str) -> None:
        await self.work_on(code, lambda: self._rooms[code].wake())

    @contextmanager
    def _using(self, code: str) -> Iterator[LiveRoom]:
        try:
            yield self.acquire(code)
        finally:
            self.release(code)
