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
    async def sign_off(self) -> None:
        await self._redis.zrem(keys.NODES, self.own)

    @fallible
    async def look(self) -> None:
        reports: Any = await self._redis.zrange(keys.NODES, 0, -1, withscores=True)
        self.reported_ms = {node.decode(): int(at_ms) for node, at_ms in reports}

    @fallible
    async def count_people(self, here: int) -> int:
        """Say how many people are on this node, and learn how many are on all."""
        stored: Any = await self._redis.hgetall(keys.CROWDS)
        crowds = {node.decode(): int(count) for node, count in stored.items()}
        if crowds.pop(self.own, 0) != here:
            await self._redis.hset(keys.CROWDS, self.own, here)
        if crowds.keys() - self.reported_ms.keys():
            await self.look()
        if dead := crowds.keys() - self.reported_ms.keys():
            await self._redis.hdel(keys.CROWDS, *dead)
        return here + sum(count for node, count in crowds.items() if node not in dead)
