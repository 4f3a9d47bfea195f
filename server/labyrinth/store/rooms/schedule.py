"""Stores when each room is next due, and each shard's heartbeat, whose gaps reveal outages."""

import asyncio
from dataclasses import dataclass, field

from labyrinth.errors import StoreError
from labyrinth.store.keys import ALL_SHARDS, RoomKeys, ShardKeys
from labyrinth.store.redis.client import RedisClient
from labyrinth.store.redis.scripts import Script, as_numbers

OUTAGE_GAP_MS = 3_000
_LONGEST_CLOCK_MS = 600_000
_LEASE_MS = 1_500
_BATCH = 100
_SLEEPING_BATCH = 2  # After a long outage, most games over days are overdue at once.
_SWEEP = Script(__file__, "../../lua/claim_due", "heartbeat", "sweep")
_LAST_OUTAGE = Script(__file__, "heartbeat", "last_outage")
_POSTPONE = Script(__file__, "postpone")


@dataclass(slots=True)
class Sweep:
    due: list[str] = field(default_factory=list)
    in_outbox: list[str] = field(default_factory=list)
    failures: dict[ShardKeys, StoreError] = field(default_factory=dict)
    """The shards that could not be swept. In a cluster, the other shards are still swept."""


class ScheduleStore:
    def __init__(self, redis: RedisClient) -> None:
        self._redis = redis
        # A cluster's script must stay within one slot. On one server, one call sweeps them all.
        groups = [(shard,) for shard in ALL_SHARDS] if redis.is_cluster else [ALL_SHARDS]
        self._swept_together = {
            shards: [key for s in shards for key in (s.due, s.sleeping, s.heartbeat, s.outbox)]
            for shards in groups
        }

    async def sweep(self, now_ms: int) -> Sweep:
        """Find overdue rooms and outbox entries. After an outage, all live clocks are due."""
        args = (now_ms, OUTAGE_GAP_MS, _LONGEST_CLOCK_MS, _LEASE_MS, _BATCH, _SLEEPING_BATCH)
        sweeps = (self._redis.run(_SWEEP, keys, args) for keys in self._swept_together.values())
        found = Sweep()
        outcomes = await asyncio.gather(*sweeps, return_exceptions=True)
        for shards, outcome in zip(self._swept_together, outcomes, strict=True):
            if isinstance(outcome, StoreError):
                found.failures |= dict.fromkeys(shards, outcome)
            elif isinstance(outcome, BaseException):
                raise outcome
            else:
                found.due += map(bytes.decode, outcome[0])
                found.in_outbox += map(bytes.decode, outcome[1])
        return found

    async def last_outage_ms(self, keys: RoomKeys, now_ms: int) -> int:
        args = (now_ms, OUTAGE_GAP_MS)
        return int(await self._redis.run(_LAST_OUTAGE, (keys.shard.heartbeat,), args))

    async def outages(self, keys: RoomKeys) -> list[tuple[int, int]]:
        """Return the start and end of each recent outage that has been noticed in the shard."""
        fields = as_numbers(await self._redis.call("HGETALL", keys.shard.heartbeat))
        return [(int(start), end_ms) for start, end_ms in fields.items() if start.isdecimal()]

    async def postpone(self, keys: RoomKeys, v: int, until_ms: int, sleeps: bool) -> None:
        """Move the room's due time, unless its version is no longer `v`."""
        due = keys.shard.sleeping if sleeps else keys.shard.due
        await self._redis.run(_POSTPONE, (keys.room, due), (keys.code, v, until_ms))

    async def drop(self, keys: RoomKeys) -> None:
        """Remove a room whose keys no longer exist from the schedule and the outbox."""
        for key in keys.shard.due, keys.shard.sleeping, keys.shard.outbox:
            await self._redis.call("ZREM", key, keys.code, keys.news_entry)
