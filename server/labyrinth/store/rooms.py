"""Rooms as Redis holds them: versioned bytes, with their logs."""

from dataclasses import dataclass

from redis.asyncio import Redis

from labyrinth.store.connection import STORED_FORMAT, fallible, load_script, require_known_format
from labyrinth.store.keys import RoomKeys

PATCHES_KEPT = 64


@dataclass(frozen=True, slots=True)
class LoggedPatch:
    """An encoded `patch` message, and the tag of the version that it applies to."""

    base_tag: bytes
    message: bytes

    def encode(self) -> bytes:
        return self.base_tag + b" " + self.message

    @classmethod
    def decode(cls, entry: bytes) -> "LoggedPatch":
        return cls(*entry.split(b" ", 1))


@dataclass(frozen=True, slots=True)
class Revision:
    """The next version of a room. Without a patch, it is the first."""

    v: int
    tag: bytes
    body: bytes
    due_ms: int | None
    """When the room next needs waking. None means that its game is over."""
    patch: LoggedPatch | None = None
    step: bytes = b""
    action_key: str = ""
    ack: bytes = b""


@dataclass(frozen=True, slots=True)
class Reading:
    v: int
    tag: bytes
    body: bytes
    """Empty if the reader's tag is current."""
    patches: list[LoggedPatch]
    """All those asked for, up to `v`, or none if some are no longer kept."""
    ack: bytes


class RoomStore:
    def __init__(self, redis: Redis, node: str) -> None:
        self._redis = redis
        self._node = node
        self._commit = load_script(redis, "commit")
        self._read = load_script(redis, "read")
        self._attend = load_script(redis, "attend")

    @fallible
    async def commit(self, keys: RoomKeys, revision: Revision, now_ms: int) -> bool:
        """Store a revision, unless the room has moved on or its action is a repeat."""
        shard, patch = keys.shard, revision.patch
        stored = await self._commit(
            keys=(
                *(keys.room, keys.steps, keys.patches, keys.acks),
                *(shard.due, shard.pulse, shard.outbox, keys.news),
            ),
            args=(
                keys.code,
                patch.base_tag if patch else b"",
                revision.tag,
                revision.v,
                STORED_FORMAT,
                revision.body,
                revision.step,
                patch.encode() if patch else b"",
                PATCHES_KEPT,
                revision.action_key,
                revision.ack,
                now_ms,
                "" if revision.due_ms is None else revision.due_ms,
                self._node,
            ),
        )
        return bool(stored)

    @fallible
    async def read(
        self, keys: RoomKeys, known_tag: bytes, since: int | None, action_key: str
    ) -> Reading | None:
        found = await self._read(
            keys=(keys.room, keys.patches, keys.acks),
            args=(known_tag, "" if since is None else since, action_key),
        )
        if not found:
            return None
        stored_format, v, tag, body, entries, ack = found
        require_known_format(stored_format)
        return Reading(int(v), tag, body, [LoggedPatch.decode(entry) for entry in entries], ack)

    @fallible
    async def steps(self, keys: RoomKeys) -> list[bytes | str]:
        return await self._redis.lrange(keys.steps, 0, -1)

    @fallible
    async def attend(self, keys: RoomKeys, node: str, company: bytes) -> dict[str, bytes]:
        """Say who is connected on `node` (empty for nobody), and learn that of every node."""
        flat = await self._attend(
            keys=(keys.room, keys.here, keys.news), args=(node, company, self._node)
        )
        return {name.decode(): entry for name, entry in zip(flat[::2], flat[1::2], strict=True)}
