"""One node's view of Redis, as the parts that the layers above use."""

import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from redis.asyncio import Redis

from labyrinth.store.clock import Clock
from labyrinth.store.company import CompanyStore
from labyrinth.store.connection import connect, fallible
from labyrinth.store.guests import GuestStore
from labyrinth.store.ledger import LedgerStore
from labyrinth.store.listings import ListingStore
from labyrinth.store.news import News
from labyrinth.store.nodes import Nodes
from labyrinth.store.queue import QueueStore
from labyrinth.store.rooms import RoomStore
from labyrinth.store.schedule import Schedule


class Database:
    def __init__(self, redis: Redis, clock: Clock) -> None:
        node = secrets.token_hex(6)
        self._redis = redis
        self.clock = clock
        self.guests = GuestStore(redis)
        self.company = CompanyStore(redis, node)
        self.ledger = LedgerStore(redis)
        self.listings = ListingStore(redis)
        self.queue = QueueStore(redis)
        self.news = News(redis, node)
        self.nodes = Nodes(redis, node)
        self.rooms = RoomStore(redis, node)
        self.schedule = Schedule(redis)

    async def set_clock(self) -> None:
        await self.clock.set_from(self._redis)

    @fallible
    async def ping(self) -> None:
        await self._redis.ping()


@asynccontextmanager
async def open_database(url: str, clock: Clock) -> AsyncIterator[Database]:
    redis = await connect(url)
    try:
        database = Database(redis, clock)
        await database.set_clock()
        yield database
    finally:
        await redis.aclose()
