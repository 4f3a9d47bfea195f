"""Reaching Redis, and the one error that all its failures become."""

from collections.abc import Awaitable, Callable, Coroutine
from functools import wraps
from importlib.resources import files
from typing import Any, ParamSpec, TypeVar
from urllib.parse import urlsplit

from redis.asyncio import BlockingConnectionPool, Redis
from redis.commands.core import AsyncScript
from redis.exceptions import RedisError

STORED_FORMAT = 1
OLDEST_REDIS = 7  # For sharded pub/sub.
_TIMEOUT_SECONDS = 4

P = ParamSpec("P")
T = TypeVar("T")


class StoreError(Exception):
    """Redis did not do what was asked, or did it without our learning so."""


def fallible(method: Callable[P, Awaitable[T]]) -> Callable[P, Coroutine[Any, Any, T]]:
    @wraps(method)
    async def guarded(*args: P.args, **kwargs: P.kwargs) -> T:
        try:
            return await method(*args, **kwargs)
        except (RedisError, OSError) as error:
            raise StoreError(str(error) or type(error).__name__) from error

    return guarded


def require_known_format(stored: bytes) -> None:
    if int(stored) > STORED_FORMAT:
        raise StoreError(f"This was stored by a newer version (format {int(stored)}). Upgrade.")


def load_script(redis: Redis, *names: str) -> AsyncScript:
    """Join files from lua/ into one script."""
    folder = files("labyrinth.store") / "lua"
    return redis.register_script("\n".join((folder / f"{n}.lua").read_text() for n in names))


async def connect(url: str) -> Redis:
    """Connect, and make sure that what answers will do."""
    try:
        # A pool made from a URL never resends a command, and this kind waits when it is empty.
        pool = BlockingConnectionPool.from_url(
            url,
            max_connections=64,
            timeout=_TIMEOUT_SECONDS,
            socket_timeout=_TIMEOUT_SECONDS,
            socket_connect_timeout=_TIMEOUT_SECONDS,
        )
        place = _without_secrets(url)
    except ValueError:
        raise StoreError(
            "The Redis address must look like redis://HOST:PORT, rediss://HOST:PORT or unix://PATH."
        ) from None
    redis = Redis.from_pool(pool)
    try:
        version = str((await redis.info("server"))["redis_version"])
    except (RedisError, OSError, TypeError) as error:  # TypeError: an unknown option in the URL.
        await redis.aclose()
        raise StoreError(f"Cannot use Redis at {place}: {error}") from None
    if int(version.split(".")[0]) < OLDEST_REDIS:
        await redis.aclose()
        raise StoreError(f"Redis at {place} is {version}; {OLDEST_REDIS} or later is needed.")
    return redis


def _without_secrets(url: str) -> str:
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}"


def as_dict(flat: list[bytes]) -> dict[str, bytes]:
    """Read a hash as a script returns it: names and values in turn."""
    return {name.decode(): value for name, value in zip(flat[::2], flat[1::2], strict=True)}
