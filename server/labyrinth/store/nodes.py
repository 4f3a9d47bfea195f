"""Tracks which nodes are alive, and how many people are connected to each."""

import secrets
from collections.abc import Iterable

from labyrinth.store import keys
from labyrinth.store.redis.client import RedisClient
from labyrinth.store.redis.scripts import Script, as_dict, as_numbers

SILENT_MS = 5_000
_REPORT = Script(__file__, "report_people")


class NodeStore:
    def __init__(self, redis: RedisClient) -> None:
        self.own = secrets.token_hex(6)
        self.reported_ms: dict[str, int] = {}
        """When each living node last reported. A node that has stopped reporting is removed."""
        self._redis = redis
        self._known: set[str] = set()

    async def report(self, now_ms: int) -> bool:
        """Report this node as alive. Return whether any node, this one included, came or went."""
        was_silent = now_ms - self.reported_ms.get(self.own, 0) >= SILENT_MS
        await self._redis.call("ZADD", keys.NODES, now_ms, self.own)
        await self._redis.call("ZREMRANGEBYSCORE", keys.NODES, "-inf", now_ms - SILENT_MS)
        await self.refresh()
        before, self._known = self._known, set(self.reported_ms)
        return was_silent or before != self._known

    async def sign_off(self) -> None:
        await self._redis.call("ZREM", keys.NODES, self.own)

    async def refresh(self) -> None:
        reports = await self._redis.call("ZRANGE", keys.NODES, 0, -1, "WITHSCORES")
        self.reported_ms = as_numbers(reports)

    async def living_people(self, now_ms: int) -> list[tuple[int, list[str]]]:
        """Return the count and fingerprints of each living node, without reporting as one."""
        await self.refresh()
        counts = as_numbers(await self._redis.call("HGETALL", keys.PEOPLE_BY_NODE))
        prints = as_dict(await self._redis.call("HGETALL", keys.FINGERPRINTS_BY_NODE))
        living = (node for node, ms in self.reported_ms.items() if ms > now_ms - SILENT_MS)
        return [(counts.get(n, 0), prints.get(n, b"").decode().split()) for n in living]

    async def report_people(
        self, count: int, fingerprints: Iterable[str]
    ) -> list[tuple[int, list[str]]]:
        """Store this node's people, and return the count and fingerprints of each living node."""
        hashes = keys.PEOPLE_BY_NODE, keys.FINGERPRINTS_BY_NODE
        found = await self._redis.run(_REPORT, hashes, (self.own, count, " ".join(fingerprints)))
        counts, prints = as_numbers(found[0]), as_dict(found[1])
        if counts.keys() - self.reported_ms.keys():
            await self.refresh()
        dead = counts.keys() - self.reported_ms.keys() - {self.own}
        for key in hashes if dead else ():
            await self._redis.call("HDEL", key, *dead)
        return [(counts[n], prints.get(n, b"").decode().split()) for n in counts.keys() - dead]
