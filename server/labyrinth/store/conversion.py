"""Finds the keys that the conversion of older data visits, and lets one node do it at a time."""

from collections.abc import AsyncIterator

from labyrinth.store import keys
from labyrinth.store.formats import STORED_FORMAT
from labyrinth.store.redis.client import RedisClient

_DONE = b"format %d" % STORED_FORMAT
_DONE_IN_FORMAT_2 = b"done"
_LEASE_MS = 10_000


class ConversionStore:
    def __init__(self, redis: RedisClient, node: str) -> None:
        self._redis = redis
        self._node = node.encode()

    async def is_done(self) -> bool:
        return bool(await self._redis.call("GET", keys.CONVERSION) == _DONE)

    async def claim(self) -> bool:
        """Take or renew the lease. It only saves work, since two nodes may convert at once."""
        holder = await self._redis.call("GET", keys.CONVERSION)
        if holder not in (None, _DONE_IN_FORMAT_2, self._node):
            return False
        await self._redis.call("SET", keys.CONVERSION, self._node, "PX", _LEASE_MS)
        return True

    async def mark_done(self) -> None:
        await self._redis.call("DEL", *keys.ONLY_IN_FORMAT_2)
        await self._redis.call("SET", keys.CONVERSION, _DONE)

    async def drop_patches(self, room: keys.RoomKeys) -> None:
        await self._redis.call("DEL", room.patches)

    async def room_codes(self) -> AsyncIterator[list[str]]:
        """Yield the codes of all rooms in batches, which may be empty, from every master."""
        by_master = {self._redis.owner(shard.due): shard.due for shard in keys.ALL_SHARDS}
        for key_there in by_master.values():
            async for names in self._redis.scan(key_there, keys.ROOM_PATTERN):
                yield [name.rpartition(":")[2] for name in names]

    async def tournament_codes(self) -> AsyncIterator[list[str]]:
        async for names in self._redis.scan(keys.FORMAT, keys.TOURNAMENT_PATTERN):
            yield [name.rpartition(":")[2] for name in names]

    async def guests_with_history(self) -> AsyncIterator[list[str]]:
        async for names in self._redis.scan(keys.FORMAT, keys.HISTORY_PATTERN):
            yield [name.split(":")[-2] for name in names]
