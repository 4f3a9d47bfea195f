"""What is due in each shard, and the heartbeat by which an outage is noticed."""

from dataclasses import dataclass

from redis.asyncio import Redis

from labyrinth.store.connection import fallible, load_script
from labyrinth.store.keys import ALL_SHARDS, RoomKeys

OUTAGE_GAP_MS = 3_000
FINISHED_ROOM_DAYS = 90
_LONGEST_CLOCK_MS = 600_000
_LEASE_MS = 1_500
_BATCH = 100


@dataclass(frozen=True, slots=True)
class Sweep:
    due: list[str]
    unfiled: list[str]


class Schedule:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._sweep = load_script(redis, "pulse", "sweep")
        self._last_outage = load_script(redis, "pulse", "last_outage")
        self._filed = load_script(redis, "filed")
        self._postpone = load_script(redis, "postpone")

    @fallible
    async def sweep(self, now_ms: int) -> Sweep:
        """Find overdue rooms or, after an outage, all whose clock is running."""
        args = (now_ms, OUTAGE_GAP_MS, _LONGEST_CLOCK_MS, _LEASE_MS, _BATCH)
        async with self._redis.pipeline(transaction=False) as pipeline:
            for shard in ALL_SHARDS:
                await self._sweep((shard.due, shard.pulse, shard.outbox), args, client=pipeline)
            shards = await pipeline.execute()
        return Sweep(
            due=[code.decode() for due, _ in shards for code in due],
            unfiled=[code.decode() for _, unfiled in shards for code in unfiled],
        )

    @fallible
    async def last_outage_ms(self, keys: RoomKeys, now_ms: int) -> int:
        return int(await self._last_outage((keys.shard.pulse,), (now_ms, OUTAGE_GAP_MS)))

    @fallible
    async def postpone(self, keys: RoomKeys, v: int, until_ms: int) -> None:
        """Wake the room later instead, unless it has moved on from version `v`."""
        await self._postpone((keys.room, keys.shard.due), (keys.code, v, until_ms))

    @fallible
    async def mark_filed(self, keys: RoomKeys, v: int, is_over: bool) -> None:
        """The lobby has heard of version `v`. A room that is over then gets its expiry."""
        await self._filed(
            keys=(
                keys.shard.outbox,
                *(
                    keys.room,
                    keys.steps,
                    keys.patches,
                    keys.events,
                    keys.acks,
                    keys.here,
                    keys.away,
                ),
            ),
            args=(keys.code, v, FINISHED_ROOM_DAYS * 86_400_000 if is_over else ""),
        )

    @fallible
    async def drop(self, keys: RoomKeys) -> None:
        """Forget a room that no longer exists."""
        await self._redis.zrem(keys.shard.due, keys.code)
        await self._redis.zrem(keys.shard.outbox, keys.code)
