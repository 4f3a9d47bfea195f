"""Which nodes are alive."""

from typing import Any

from redis.asyncio import Redis

from labyrinth.store import keys
from labyrinth.store.connection import fallible

_SILENT_MS = 5_000


class Nodes:
    def __init__(self, redis: Redis, own: str) -> None:
        self.own = own
        self.reported_ms: dict[str, int] = {}
        """When each living node last reported. One that has fallen silent is absent."""
        self._redis = redis
        self._known: set[str] = set()

    @fallible
    async def report(self, now_ms: int) -> bool:
        """Say that this node lives. Returns whether any node, this one too, has come or gone."""
        was_silent = now_ms - self.reported_ms.get(self.own, 0) >= _SILENT_MS
        async with self._redis.pipeline(transaction=False) as pipeline:
            pipeline.zadd(keys.NODES, {self.own: now_ms})
            pipeline.zremrangebyscore(keys.NODES, "-inf", now_ms - _SILENT_MS)
            await pipeline.execute()
        await self.look()
        before, self._known = self._known, set(self.reported_ms)
        return was_silent or before != self._known

    @fallible
    async def look(self) -> None:
        reports: Any = await self._redis.zrange(keys.NODES, 0, -1, withscores=True)
        self.reported_ms = {node.decode(): int(at_ms) for node, at_ms in reports}
