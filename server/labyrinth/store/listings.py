"""The lobby's index of the rooms that are not over."""

from collections.abc import AsyncIterator
from dataclasses import dataclass
from typing import Any

import msgspec
from redis.asyncio import Redis

from labyrinth.store import keys
from labyrinth.store.connection import fallible, load_script
from labyrinth_protocol.lobby import Listing

_decode = msgspec.json.Decoder(Listing).decode


@dataclass(frozen=True, slots=True)
class Entry:
    """A room's listing, and which lists it goes on."""

    listing: Listing
    is_open: bool
    is_live: bool


@dataclass(frozen=True, slots=True)
class Top:
    open: list[Listing]
    live: list[Listing]
    games: int
    touched: list[str]
    """Guests whose own listings have changed."""


class ListingStore:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._list = load_script(redis, "list")
        self._front = load_script(redis, "front")

    @fallible
    async def put(self, code: str, v: int, entry: Entry | None, now_ms: int) -> None:
        await self._list(
            keys=(
                *(keys.filed(code), keys.LISTINGS, keys.OPEN, keys.LIVE),
                *(keys.PLAYING, keys.SEATED, keys.TOUCHED),
            ),
            args=(
                code,
                v,
                msgspec.json.encode(entry.listing) if entry else "",
                entry.listing.rank if entry and entry.is_open else "",
                entry.listing.rank if entry and entry.is_live else "",
                int(entry is not None and entry.listing.started),
                now_ms,
            ),
        )

    @fallible
    async def top(self, count: int, touched_since_ms: int) -> Top:
        open_, live, games, touched = await self._front(
            (keys.LISTINGS, keys.OPEN, keys.LIVE, keys.PLAYING, keys.TOUCHED),
            (count, touched_since_ms),
        )
        guests = [guest.decode() for guest in touched]
        return Top([*map(_decode, open_)], [*map(_decode, live)], games, guests)

    @fallible
    async def of_guest(self, guest_id: str) -> list[Listing]:
        seats: Any = await self._redis.zrangebylex(keys.SEATED, f"[{guest_id}:", f"({guest_id};")
        codes = [seat.partition(b":")[2] for seat in seats]
        found = await self._redis.hmget(keys.LISTINGS, codes) if codes else []
        return [_decode(listing) for listing in found if listing]

    @fallible
    async def everything(self) -> list[Listing]:
        pairs: AsyncIterator[tuple[bytes, bytes]] = self._redis.hscan_iter(keys.LISTINGS, count=500)
        return [*{code: _decode(listing) async for code, listing in pairs}.values()]
