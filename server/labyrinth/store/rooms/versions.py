"""Creates, commits and reads rooms, which Redis holds as versioned bytes with their logs."""

from collections.abc import Awaitable
from dataclasses import dataclass

from labyrinth.store.keys import RoomKeys
from labyrinth.store.redis.client import RedisClient
from labyrinth.store.redis.scripts import Script
from labyrinth_protocol.words import Value

PATCHES_KEPT = 64
_CREATE = Script(__file__, "create")
_COMMIT = Script(__file__, "commit")
_PACK = Script(__file__, "pack")
_READ = Script(__file__, "read")


class LoggedPatch(Value, frozen=True):
    """An encoded `patch` message, and the tag of the version that it applies to."""

    base_tag: bytes
    message: bytes

    def encode(self) -> bytes:
        return self.base_tag + b" " + self.message

    @classmethod
    def decode(cls, entry: bytes) -> "LoggedPatch":
        return cls(*entry.split(b" ", 1))


class Revision(Value, frozen=True):
    """The next version of a room."""

    v: int
    tag: bytes
    body: bytes
    due_ms: int | None
    """When the room next needs waking. None means that its game is over."""
    sleeps: bool
    """Whether the room is on the slow schedule. That never changes."""
    was_on_clock: bool
    """Whether the previous version had a deadline, in which case the shard has a heartbeat."""
    patch: LoggedPatch
    patches_kept: int
    outbox_entry: str
    """What the commit also puts in its shard's outbox, if anything."""
    step: bytes
    events: bytes
    action_key: str
    ack: bytes


@dataclass(frozen=True, slots=True)
class ReadQuery:
    """What to read of a room besides its latest version."""

    since: int | None = None
    action_key: str = ""
    with_log: bool = False
    with_steps: bool = False
    is_subscribed: bool = False
    """Whether this node has subscribed to the room, so that later commits must be published."""


@dataclass(frozen=True, slots=True)
class ReadResult:
    code: str
    v: int
    tag: bytes
    body: bytes
    """The encoded room, which is empty if the reader's tag is current or the game is packed."""
    packed: bytes
    players: bytes
    """These two are set for a packed game, if the reader needs anything from it."""
    patches: list[LoggedPatch]
    """The patches from `since` up to `v`. The earliest may be missing, if no longer kept."""
    ack: bytes
    events: bytes
    steps: list[bytes]
    may_have_forked: bool
    """Whether Redis has restarted or failed over since the room was made. Versions that were lost
    then had their numbers issued again, so a client's version number cannot be trusted."""


class RoomStore:
    def __init__(self, redis: RedisClient) -> None:
        self._redis = redis

    async def create(
        self, keys: RoomKeys, tag: bytes, body: bytes, due_ms: int, sleeps: bool, now_ms: int
    ) -> bool:
        """Store version 0, unless the code is taken."""
        due = keys.shard.sleeping if sleeps else keys.shard.due
        stored = await self._redis.run(
            _CREATE,
            (keys.room, due, keys.shard.heartbeat, keys.shard.outbox),
            (keys.code, tag, body, await self._replication_id(keys), now_ms, due_ms),
        )
        return bool(stored)

    def commit(self, keys: RoomKeys, revision: Revision, now_ms: int) -> Awaitable[int]:
        """Store a revision. Return 0 if the room has changed meanwhile or the action repeats."""
        shard = keys.shard
        return self._redis.run(
            _COMMIT,
            keys=(
                keys.room,
                keys.steps,
                keys.patches,
                keys.events,
                keys.acks,
                shard.sleeping if revision.sleeps else shard.due,
                shard.heartbeat,
                shard.outbox,
                keys.channel,
            ),
            args=(
                keys.code,
                revision.patch.base_tag,
                revision.tag,
                revision.v,
                revision.body,
                revision.step,
                revision.events,
                revision.patch.encode(),
                revision.patches_kept,
                revision.action_key,
                revision.ack,
                "" if revision.was_on_clock else now_ms,
                "" if revision.due_ms is None else revision.due_ms,
                revision.outbox_entry,
                self._redis.publisher_id,
            ),
        )

    async def read(self, keys: RoomKeys, known_tag: bytes, query: ReadQuery) -> ReadResult | None:
        found = await self._redis.run(
            _READ,
            keys=(keys.room, keys.patches, keys.acks, keys.events, keys.steps),
            args=(
                known_tag,
                "" if query.since is None else str(query.since),
                query.action_key,
                int(query.with_log),
                int(query.with_steps),
                self._redis.publisher_id if query.is_subscribed else "",
            ),
        )
        if not found:
            return None
        v, tag, body, packed, players, replication_id, entries, ack, events, steps = found
        patches = [LoggedPatch.decode(entry) for entry in entries]
        may_have_forked = replication_id != await self._replication_id(keys)
        return ReadResult(
            *(keys.code, int(v), tag, body, packed, players),
            *(patches, ack, events, steps, may_have_forked),
        )

    async def peek(self, keys: RoomKeys) -> bytes | None:
        """Return the encoded room, unless it has expired or is packed."""
        body: bytes | None = await self._redis.call("HGET", keys.room, "room")
        return body

    async def ack(self, keys: RoomKeys, action_key: str) -> bytes:
        """Return the stored `ack` of an action, or empty bytes if it has not been applied."""
        return await self._redis.call("HGET", keys.acks, action_key) or b""

    async def pack(self, keys: RoomKeys, tag: bytes, packed: bytes, players: bytes) -> None:
        """Store a finished game's packed form, unless `tag` is no longer its current version."""
        await self._redis.run(_PACK, (keys.room, keys.steps, keys.events), (tag, packed, players))

    async def exists(self, keys: RoomKeys) -> bool:
        return bool(await self._redis.call("EXISTS", keys.room))

    async def _replication_id(self, keys: RoomKeys) -> bytes:
        """Redis draws a new replication id whenever it starts or becomes a master."""
        return (await self._redis.info(keys.room)).get("master_replid", "")[:16].encode()
