"""Guests as Redis holds them. Tokens and codes are stored only as hashes."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from redis.asyncio import Redis

from labyrinth.store import keys
from labyrinth.store.connection import STORED_FORMAT, fallible, load_script, require_known_format
from labyrinth.store.keys import GuestKeys

TRANSFER_SECONDS = 600
_FIELDS = ("format", "name", "skill", "recovery", "banned")


@dataclass(frozen=True, slots=True)
class StoredGuest:
    id: str
    name: str
    skill: bytes
    recovery_hash: str
    is_banned: bool


def _read(guest_id: str, values: Any) -> StoredGuest | None:
    stored_format, name, skill, recovery, banned = values
    if stored_format is None:
        return None
    require_known_format(stored_format)
    return StoredGuest(
        guest_id, name.decode(), skill or b"", (recovery or b"").decode(), bool(banned)
    )


class GuestStore:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._amend = load_script(redis, "amend_guest")

    @fallible
    async def add(self, guest_id: str, name: str, token_hash: str, now_ms: int) -> None:
        await self._redis.hset(
            GuestKeys(guest_id).guest,
            mapping={"format": STORED_FORMAT, "name": name, f"token:{token_hash}": now_ms},
        )

    @fallible
    async def by_token(self, guest_id: str, token_hash: str) -> StoredGuest | None:
        fields = (*_FIELDS, f"token:{token_hash}")
        *values, issued = await self._redis.hmget(GuestKeys(guest_id).guest, fields)
        return _read(guest_id, values) if issued else None

    @fallible
    async def by_id(self, guest_ids: Iterable[str]) -> dict[str, StoredGuest]:
        """Those who exist."""
        wanted = list(guest_ids)
        async with self._redis.pipeline(transaction=False) as pipeline:
            for guest_id in wanted:
                pipeline.hmget(GuestKeys(guest_id).guest, _FIELDS)
            guests = map(_read, wanted, await pipeline.execute())
        return {guest.id: guest for guest in guests if guest}

    async def rename(self, guest_id: str, name: str) -> None:
        await self._set(guest_id, "name", name)

    async def add_token(self, guest_id: str, token_hash: str, now_ms: int) -> None:
        await self._set(guest_id, f"token:{token_hash}", now_ms)

    async def set_recovery(self, guest_id: str, code_hash: str) -> None:
        await self._set(guest_id, "recovery", code_hash)

    @fallible
    async def ban(self, guest_id: str) -> None:
        await self._set(guest_id, "banned", 1)
        await self._redis.zrem(keys.LEADERS, guest_id)

    @fallible
    async def unban(self, guest_id: str) -> None:
        await self._redis.hdel(GuestKeys(guest_id).guest, "banned")

    @fallible
    async def delete(self, guest_id: str) -> None:
        own = GuestKeys(guest_id)
        async with self._redis.pipeline() as pipeline:
            pipeline.delete(own.guest, own.history, own.strikes, own.match, own.place)
            pipeline.zrem(keys.LEADERS, guest_id)
            await pipeline.execute()

    @fallible
    async def offer_transfer(self, guest_id: str, code_hash: str) -> None:
        await self._redis.set(keys.transfer(code_hash), guest_id, ex=TRANSFER_SECONDS)

    @fallible
    async def take_transfer(self, code_hash: str) -> str | None:
        guest_id: Any = await self._redis.getdel(keys.transfer(code_hash))
        return guest_id.decode() if guest_id else None

    @fallible
    async def _set(self, guest_id: str, field: str, value: str | int) -> None:
        await self._amend((GuestKeys(guest_id).guest,), (field, value))
