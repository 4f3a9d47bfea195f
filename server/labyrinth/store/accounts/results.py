"""Stores the results of finished games: skills, histories and the leaderboard."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from labyrinth.store import keys
from labyrinth.store.keys import GuestKeys
from labyrinth.store.lifetimes import DAY_MS, GUEST_MS
from labyrinth.store.redis.client import RedisClient
from labyrinth.store.redis.scripts import Script, as_numbers

_OLD_GAMES_KEPT = 500
_LEADERS_KEPT = 1_000
_SETTLE = Script(__file__, "settle")


@dataclass(frozen=True, slots=True)
class PlayerResult:
    """What one game changes for one guest."""

    guest_id: str
    skill_before: bytes
    skill_after: bytes
    """The new skill, which is empty if the game was unrated."""
    points: int | None
    past_game: bytes


class ResultStore:
    def __init__(self, redis: RedisClient, record_life_ms: int) -> None:
        self._redis = redis
        self._record_life_ms = record_life_ms

    async def settle(
        self, code: str, player_results: Sequence[PlayerResult], changes: bytes, ended_ms: int
    ) -> bytes | None:
        """Apply a game's results once, and return the rating `changes` that were applied.

        Return None if a player's skill has changed since it was read.
        """
        names = [keys.settled(code), keys.LEADERS]
        keep_after_ms = ended_ms - self._record_life_ms - DAY_MS if self._record_life_ms else 0
        args: list[bytes | str | int] = [
            *(changes, ended_ms, keep_after_ms, _OLD_GAMES_KEPT, _LEADERS_KEPT, GUEST_MS),
        ]
        for result in player_results:
            own = GuestKeys(result.guest_id)
            names += own.guest, own.history
            points = "" if result.points is None else result.points
            args += result.guest_id, result.skill_before, result.skill_after, points
            args.append(result.past_game)
        applied: bytes | None = await self._redis.run(_SETTLE, names, args)
        return applied

    async def expire_settled_mark(self, code: str) -> None:
        """The room now holds its rating changes. The mark stays a day, for any slow node."""
        await self._redis.call("PEXPIRE", keys.settled(code), DAY_MS, "NX")

    async def past_games(
        self, guest_id: str, most: int = -1, before_ms: int | None = None
    ) -> list[tuple[bytes, int]]:
        """Return history entries with their games' ends, newest first. A `most` of -1 is all."""
        newest = "+inf" if before_ms is None else f"({before_ms}"
        options = ("BYSCORE", "REV", "LIMIT", 0, most, "WITHSCORES")
        flat = await self._redis.call("ZRANGE", GuestKeys(guest_id).history, newest, 0, *options)
        return [(entry, int(float(ms))) for entry, ms in zip(flat[::2], flat[1::2], strict=True)]

    async def count_between(self, guest_id: str, from_ms: int, before_ms: int) -> int:
        history = GuestKeys(guest_id).history
        return int(await self._redis.call("ZCOUNT", history, from_ms, f"({before_ms}"))

    async def end_of_nth(self, guest_id: str, from_ms: int, skipped: int) -> int | None:
        """Return when a game ended: the first from `from_ms` on, after skipping some."""
        options = ("BYSCORE", "LIMIT", skipped, 1, "WITHSCORES")
        history = GuestKeys(guest_id).history
        found = await self._redis.call("ZRANGE", history, from_ms, "+inf", *options)
        return int(float(found[1])) if found else None

    async def leaders(self, most: int) -> dict[str, int]:
        top = await self._redis.call("ZREVRANGE", keys.LEADERS, 0, most - 1, "WITHSCORES")
        return as_numbers(top)

    async def drop_leaders(self, guest_ids: Collection[str]) -> None:
        if guest_ids:
            await self._redis.call("ZREM", keys.LEADERS, *guest_ids)
