"""The name of every key and channel.

The part in braces is a cluster's hash tag. A room's keys share theirs with their shard's, so every
script stays in one slot. The number of shards is part of the stored format.
"""

from zlib import crc32

SHARDS = 64


class ShardKeys:
    def __init__(self, shard: int) -> None:
        self.prefix = f"lab:{{s{shard}}}"
        self.due = f"{self.prefix}:due"
        """Sorted set: room code -> when the room next needs waking."""
        self.pulse = f"{self.prefix}:pulse"
        """Hash: the last sweep's time (`beat`), and the end of the last outage (`resumed`)."""
        self.outbox = f"{self.prefix}:outbox"
        """Sorted set: room code -> when its game ended, until that has been dealt with."""


ALL_SHARDS = tuple(ShardKeys(shard) for shard in range(SHARDS))


class RoomKeys:
    def __init__(self, code: str) -> None:
        self.code = code
        self.shard = ALL_SHARDS[crc32(code.encode()) % SHARDS]
        self.room = f"{self.shard.prefix}:room:{code}"
        """Hash: `format`, `v`, `tag` and the private `room`."""
        self.steps = f"{self.room}:steps"
        """List: the private log of everything that the rules applied."""
        self.patches = f"{self.room}:patches"
        """List: the latest public patches, for catching up."""
        self.acks = f"{self.room}:acks"
        """Hash: guest and action id -> the answer that it got."""
        self.here = f"{self.room}:here"
        """Hash: node -> who is connected there."""
        self.news = f"{self.room}:news"
        """Channel: hints that the room, or who is in it, has changed."""


NODES = "lab:{lobby}:nodes"
"""Sorted set: node -> when it last reported."""
IDLE_CHANNEL = "lab:{lobby}:idle"
"""Channel that nothing is sent on. It keeps a listener in subscribed mode."""


def guest(guest_id: str) -> str:
    """Hash: `format`, `name`, and a field `token:HASH` for each token."""
    return f"lab:{{lobby}}:guest:{guest_id}"
