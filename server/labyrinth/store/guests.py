"""Guests as Redis holds them."""

from redis.asyncio import Redis

from labyrinth.store import keys
from labyrinth.store.connection import STORED_FORMAT, fallible, require_known_format


class GuestStore:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis

    @fallible
    async def add(self, guest_id: str, name: str, token_hash: str, now_ms: int) -> None:
        await self._redis.hset(
            keys.guest(guest_id),
            mapping={"format": STORED_FORMAT, "name": name, f"token:{token_hash}": now_ms},
        )

    @fallible
    async def name_of(self, guest_id: str, token_hash: str) -> str | None:
        """The guest's name, if the token is theirs."""
        stored_format, name, issued = await self._redis.hmget(
            keys.guest(guest_id), ("format", "name", f"token:{token_hash}")
        )
        if not (isinstance(stored_format, bytes) and isinstance(name, bytes) and issued):
            return None
        require_known_format(stored_format)
        return name.decode()

    @fallible
    async def rename(self, guest_id: str, name: str) -> None:
        await self._redis.hset(keys.guest(guest_id), "name", name)
