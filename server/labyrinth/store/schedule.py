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
    finished: list[str]


class Schedule:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._sweep = load_script(redis, "pulse", "sweep")
        self._last_outage = load_script(redis, "pulse", "last_outage")
        self._retire = load_script(redis, "retire")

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
            finished=[code.decode() for _, finished in shards for code in finished],
        )

    @fallible
    async def last_outage_ms(self, keys: RoomKeys, now_ms: int) -> int:
        return int(await self._last_outage((keys.shard.pulse,), (now_ms, OUTAGE_GAP_MS)))

    @fallible
    async def retire(self, keys: RoomKeys) -> None:
        """Let a room that is over, or is gone, leave the schedule and in time expire."""
        await self._retire(
            keys=(
                *(keys.shard.outbox, keys.shard.due),
                *(keys.room, keys.steps, keys.patches, keys.acks, keys.here),
            ),
            args=(keys.code, FINISHED_ROOM_DAYS * 86_400_000),
        )
