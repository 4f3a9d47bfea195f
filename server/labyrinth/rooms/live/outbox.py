"""Works off the outbox, through which a room's commit reaches keys outside the room's shard.

A room stays in the outbox until every handler has run. Any node may run them, also twice or at the
same time as another node, so each handler must be idempotent.

A move only has news for whoever is not looking, so its entry needs only one handler.
"""

from collections.abc import Awaitable, Callable, Sequence

from labyrinth.rooms.live.cached_room import Decide
from labyrinth.rooms.live.registry import RoomRegistry
from labyrinth.rooms.model.room import Room
from labyrinth.store.database import Database
from labyrinth.store.keys import NEWS_SUFFIX, RoomKeys
from labyrinth.tasks import Jobs

OutboxHandler = Callable[[Database, Room], Awaitable[Decide | None]]
"""Acts on a room's latest version, and may return a change to apply to the room."""


class OutboxWorker:
    def __init__(
        self,
        database: Database,
        rooms: RoomRegistry,
        handlers: Sequence[OutboxHandler],
        news_handler: OutboxHandler,
    ) -> None:
        self._database = database
        self._rooms = rooms
        self._handlers = handlers
        self._news_handler = news_handler
        self.jobs = Jobs(rooms.tasks, "outbox", self._work_on)

    async def process(self, code: str) -> None:
        room = await self._rooms.read(code)
        for handler in self._handlers:
            if follow_up := await handler(self._database, room):
                await self._rooms.change(code, follow_up)
        await self._database.outbox.finish(
            RoomKeys(code), room.v, is_over=room.phase == "over", was_played=room.game is not None
        )

    async def _process_news(self, code: str) -> None:
        room = await self._rooms.read(code)
        await self._news_handler(self._database, room)
        await self._database.outbox.finish_news(RoomKeys(code), room.v)

    async def _work_on(self, entry: str) -> None:
        code = entry.removesuffix(NEWS_SUFFIX)
        process = self.process if code == entry else self._process_news
        await self._rooms.work_on(code, lambda: process(code))
