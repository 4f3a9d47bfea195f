"""Who is in a room, and what they say. None of it is part of the room's state."""

from collections.abc import Collection
from dataclasses import dataclass

from redis.asyncio import Redis

from labyrinth.store.connection import as_dict, fallible, load_script
from labyrinth.store.keys import RoomKeys

_PAUSE_BETWEEN_PHRASES_MS = 3_000


@dataclass(frozen=True, slots=True)
class Roll:
    companies: dict[str, bytes]
    """By node."""
    away_since_ms: dict[str, int]
    """By seat."""


class CompanyStore:
    def __init__(self, redis: Redis, node: str) -> None:
        self._redis = redis
        self._node = node
        self._attend = load_script(redis, "attend")
        self._say = load_script(redis, "say")

    @fallible
    async def attend(self, keys: RoomKeys, node: str, company: bytes) -> Roll:
        """Say who is connected on `node` (empty for nobody), and learn that of every node."""
        here, away = await self._attend(
            keys=(keys.room, keys.here, keys.away, keys.news), args=(node, company, self._node)
        )
        return Roll(as_dict(here), {seat: int(ms) for seat, ms in as_dict(away).items()})

    @fallible
    async def note_absences(
        self, keys: RoomKeys, gone: Collection[str], back: Collection[str], now_ms: int
    ) -> None:
        for seat in gone:
            await self._redis.hsetnx(keys.away, seat, now_ms)
        if back:
            await self._redis.hdel(keys.away, *back)

    @fallible
    async def say(self, keys: RoomKeys, seat: str, message: bytes) -> bool:
        """False if the seat has spoken too recently."""
        args = (_PAUSE_BETWEEN_PHRASES_MS, self._node, message)
        return bool(await self._say((keys.hush(seat), keys.news), args))
