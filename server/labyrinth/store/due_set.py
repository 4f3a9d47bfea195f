"""A queue of jobs by their due times, from which any node may take one for a while."""

from labyrinth.store.redis.client import RedisClient
from labyrinth.store.redis.scripts import Script

_CLAIM = Script(__file__, "claim_due", "claim")


class DueSet:
    """A job whose node dies is due again when its lease ends, so each must be safe to repeat."""

    def __init__(self, redis: RedisClient, key: str, lease_ms: int) -> None:
        self._redis = redis
        self._key = key
        self._lease_ms = lease_ms

    async def claim(self, now_ms: int, most: int) -> list[str]:
        found = await self._redis.run(_CLAIM, (self._key,), (now_ms, self._lease_ms, most))
        return [member.decode() for member in found]

    async def drop(self, member: str) -> None:
        await self._redis.call("ZREM", self._key, member)
