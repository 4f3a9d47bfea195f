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
    patches_kept: int = PATCHES_KEPT
    for_lobby: bool = True
    """Whether the lobby must hear of it."""
    step: bytes = b""
    events: bytes = b""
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
    events: bytes


class RoomStore:
    def __init__(self, redis: Redis, node: str) -> None:
        self._redis = redis
        self._node = node
        self._commit = load_script(redis, "commit")
        self._read = load_script(redis, "read")

    @fallible
    async def commit(self, keys: RoomKeys, revision: Revision, now_ms: int) -> bool:
        """Store a revision, unless the room has moved on or its action is a repeat."""
        shard, patch = keys.shard, revision.patch
        stored = await self._commit(
            keys=(
                *(keys.room, keys.steps, keys.patches, keys.events, keys.acks),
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
                revision.events,
                patch.encode() if patch else b"",
                revision.patches_kept,
                revision.action_key,
                revision.ack,
                now_ms,
                "" if revision.due_ms is None else revision.due_ms,
                int(revision.for_lobby),
                self._node,
            ),
        )
        return bool(stored)

    @fallible
    async def read(
        self, keys: RoomKeys, known_tag: bytes, since: int | None, action_key: str, with_log: bool
    ) -> Reading | None:
        found = await self._read(
            keys=(keys.room, keys.patches, keys.acks, keys.events),
            args=(known_tag, "" if since is None else since, action_key, int(with_log)),
        )
        if not found:
            return None
        stored_format, v, tag, body, entries, ack, events = found
        require_known_format(stored_format)
        patches = [LoggedPatch.decode(entry) for entry in entries]
        return Reading(int(v), tag, body, patches, ack, events)

    @fallible
    async def steps(self, keys: RoomKeys) -> list[bytes | str]:
        return await self._redis.lrange(keys.steps, 0, -1)

    @fallible
    async def exists(self, keys: RoomKeys) -> bool:
        return bool(await self._redis.exists(keys.room))
