"""Skills, past games and the leaderboard."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from redis.asyncio import Redis

from labyrinth.store import keys
from labyrinth.store.connection import fallible, load_script
from labyrinth.store.keys import GuestKeys
from labyrinth.store.schedule import FINISHED_ROOM_DAYS

_OLD_GAMES_KEPT = 500
_DAY_MS = 86_400_000


@dataclass(frozen=True, slots=True)
class Posting:
    """What one game changes for one guest."""

    guest_id: str
    skill_before: bytes
    skill_after: bytes
    """Empty if it does not change."""
    points: int | None
    past_game: bytes


class LedgerStore:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._settle = load_script(redis, "settle")

    @fallible
    async def settle(
        self, code: str, postings: Sequence[Posting], note: bytes, ended_ms: int
    ) -> bytes | None:
        """Returns the `note` of the first settling, or None if a skill must be read again."""
        names = [keys.settled(code), keys.LEADERS]
        args: list[bytes | str | int] = [
            *(note, ended_ms, ended_ms - (FINISHED_ROOM_DAYS + 1) * _DAY_MS, _OLD_GAMES_KEPT)
        ]
        for posting in postings:
            own = GuestKeys(posting.guest_id)
            names += own.guest, own.history
            points = "" if posting.points is None else posting.points
            args += posting.guest_id, posting.skill_before, posting.skill_after, points
            args.append(posting.past_game)
        first_note: bytes | None = await self._settle(names, args)
        return first_note

    @fallible
    async def release(self, code: str) -> None:
        """The room itself now says that it is settled. A slow node may still need the note."""
        await self._redis.pexpire(keys.settled(code), _DAY_MS, nx=True)

    @fallible
    async def past_games(self, guest_id: str, most: int = 0) -> list[bytes]:
        """Newest first. A `most` of 0 is all."""
        games: Any = await self._redis.zrevrange(GuestKeys(guest_id).history, 0, most - 1)
        return list(games)

    @fallible
    async def leaders(self, most: int) -> dict[str, int]:
        top: Any = await self._redis.zrevrange(keys.LEADERS, 0, most - 1, withscores=True)
        return {guest_id.decode(): int(points) for guest_id, points in top}
