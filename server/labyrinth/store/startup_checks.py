"""Checks a Redis's version, mode, rights, stored format and durability before a node uses it."""

import secrets
from collections.abc import Iterator
from contextlib import closing, contextmanager

from labyrinth.errors import StoreError
from labyrinth.store import keys
from labyrinth.store.formats import require_known_format
from labyrinth.store.redis.address import Endpoint
from labyrinth.store.redis.client import RedisClient
from labyrinth.store.redis.connection import Command, connect
from labyrinth.store.redis.refusals import AccessError, reply_error

_OLDEST_REDIS = 7  # Sharded pub/sub needs this version.


async def check_redis(redis: RedisClient, refuses_loss: bool) -> None:
    """Connect, and raise `StoreError` if this release cannot use the server or its data."""
    with _naming(redis, redis.address.endpoint):
        info = await redis.open()
        version = info.get("redis_version", "0")
        if int(version.split(".")[0]) < _OLDEST_REDIS:
            raise StoreError(f"it is version {version}, and {_OLDEST_REDIS} or later is needed.")
        if redis.is_cluster != (info.get("cluster_enabled") == "1"):
            raise StoreError(
                "it is not a cluster. Leave out --cluster."
                if redis.is_cluster
                else "it is part of a cluster. Add --cluster."
            )
        await redis.refresh_slots()
    # Each server of a cluster has its own users and its own certificate.
    for endpoint in dict.fromkeys(map(redis.owner, keys.PROBES)):
        with _naming(redis, endpoint):
            await _check_access(redis, endpoint)
    if refuses_loss and (risks := await durability_warnings(redis)):
        raise StoreError(
            f"Cannot use Redis at {redis.address.shown}: {' '.join(risks)} "
            "If these games may be lost, add --accept-data-loss."
        )
    with _naming(redis, redis.owner(keys.FORMAT)):
        await check_format(redis)


async def check_format(redis: RedisClient) -> None:
    require_known_format(await redis.call("GET", keys.FORMAT) or 0)


async def durability_warnings(redis: RedisClient) -> list[str]:
    """Return a warning for each setting, on any master, with which Redis can lose games."""
    found = set()
    for shard in keys.ALL_SHARDS:
        with _naming(redis, redis.owner(shard.due)):
            info = await redis.info(shard.due)
        if info.get("aof_enabled") == "0":
            found.add(
                "Persistence is off in Redis: a crash loses every write since the last snapshot, "
                "if there is one. Set `appendonly yes`."
            )
        if (policy := info.get("maxmemory_policy", "noeviction")) != "noeviction":
            found.add(
                f"Eviction is on in Redis ({policy}): when it is full, it deletes games. "
                "Set `maxmemory-policy noeviction`."
            )
    return sorted(found)


async def _check_access(redis: RedisClient, endpoint: Endpoint) -> None:
    """Try the commands without which a node would seem to work, and yet miss the others' moves.

    A server that is down passes, because the rooms on a cluster's others can still be served.
    """
    # The first two include the lobby's, if it is here, and a shard's. With the random ending, no
    # other node's message arrives among the replies.
    owned = [probe for probe in keys.PROBES if redis.owner(probe) == endpoint]
    channels = [f"{probe}:{secrets.token_hex(8)}" for probe in owned[:2]]
    commands: list[Command] = [("PING",)]
    if redis.is_cluster:
        commands += [("CLUSTER", "SLOTS"), ("ASKING",)]
    for channel in channels:
        commands += [
            ("SPUBLISH", channel, ""),
            ("PUBSUB", "SHARDNUMSUB", channel),
            ("SSUBSCRIBE", channel),
            ("SUNSUBSCRIBE", channel),
        ]
    try:
        with closing(await connect(redis.address, endpoint)) as connection:
            for command in commands:
                reply = await connection.request(command)
                if isinstance(reply, Exception):
                    raise reply_error(reply)
    except AccessError:
        raise
    except StoreError:
        return


@contextmanager
def _naming(redis: RedisClient, endpoint: Endpoint) -> Iterator[None]:
    """Add to an error which server it came from."""
    place = redis.address.shown
    if endpoint != redis.address.endpoint:
        place += f", whose cluster includes {endpoint[0]}:{endpoint[1]}"
    try:
        yield
    except StoreError as error:
        raise StoreError(f"Cannot use Redis at {place}: {error}") from None
