"""Stores what is looked up later: the operators' acts, deletions, errors and the day's games."""

from typing import Literal

import msgspec

from labyrinth.store import keys
from labyrinth.store.lifetimes import DAY_MS, DELETION_MS, ERROR_MS, OPERATOR_LOG_MS
from labyrinth.store.redis.client import RedisClient
from labyrinth.store.redis.scripts import Script, as_numbers
from labyrinth_protocol.words import Value

MOST_ERRORS = 50
_MOST_ACTS = 10_000
_MOST_DELETIONS = 100_000
_LONGEST_DAY_MS = DAY_MS * 25 // 24  # Summer time ends with a day of 25 hours.
_NOTE_LATEST = Script(__file__, "note_latest")
_NOTE_RECENT = Script(__file__, "note_recent")

ActKind = Literal["ban", "unban", "rename", "dismiss_reports", "end_room"]


class OperatorAct(Value, frozen=True):
    """An act holds no player's name, so that a deletion need not change the log."""

    at_ms: int
    user: str
    """The operating system's user who ran the command."""
    kind: ActKind
    target: str
    """A player's id, or a room's code."""


_decode_act = msgspec.json.Decoder(OperatorAct).decode


class JournalStore:
    def __init__(self, redis: RedisClient) -> None:
        self._redis = redis

    async def note_act(self, act: OperatorAct) -> None:
        args = (msgspec.json.encode(act), act.at_ms, OPERATOR_LOG_MS, _MOST_ACTS)
        await self._redis.run(_NOTE_LATEST, (keys.OPERATOR_LOG,), args)

    async def acts(self, now_ms: int) -> list[OperatorAct]:
        """Return the operators' acts, oldest first."""
        return [*map(_decode_act, await self._since(keys.OPERATOR_LOG, now_ms - OPERATOR_LOG_MS))]

    async def note_deletion(self, guest_id: str, at_ms: int) -> None:
        args = (guest_id, at_ms, DELETION_MS, _MOST_DELETIONS)
        await self._redis.run(_NOTE_LATEST, (keys.DELETED,), args)

    async def note_error(self, message: str, at_ms: int) -> None:
        # Stored zeros would look like damage to the append-only file.
        args = (message.replace("\0", "\\0"), at_ms, ERROR_MS, MOST_ERRORS)
        await self._redis.run(_NOTE_LATEST, (keys.ERRORS,), args)

    async def errors(self, now_ms: int) -> dict[str, int]:
        """Return when each recent error last happened, oldest first."""
        return await self._since(keys.ERRORS, now_ms - ERROR_MS)

    async def note_game(self, code: str, ended_ms: int) -> None:
        await self._redis.run(_NOTE_RECENT, (keys.GAMES_ENDED,), (code, ended_ms, _LONGEST_DAY_MS))

    async def games_since(self, since_ms: int) -> int:
        return int(await self._redis.call("ZCOUNT", keys.GAMES_ENDED, since_ms, "+inf"))

    async def _since(self, key: str, since_ms: int) -> dict[str, int]:
        found = await self._redis.call("ZRANGEBYSCORE", key, since_ms, "+inf", "WITHSCORES")
        return as_numbers(found)
