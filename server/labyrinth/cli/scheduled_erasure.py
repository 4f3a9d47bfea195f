"""Erases deleted players from Redis's files for `labyrinth serve`.

A thread of the main process does it, since the process that supervises workers has no event loop.
"""

import asyncio
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from labyrinth.errors import StoreError
from labyrinth.store.database import StoreSettings, open_redis
from labyrinth.store.erasure import erase_deleted

_CHECK_SECONDS = 20.0
# The server's own Redis stops with it. An external one finishes a rewrite by itself.
_OWN_STOP_SECONDS = 45
_EXTERNAL_STOP_SECONDS = 1


@contextmanager
def scheduled_erasure(store: StoreSettings, data: Path | None) -> Iterator[None]:
    """Erase at once at the start and at the end, and in between with the pause that nodes share."""
    stopping = threading.Event()

    async def erase(may_wait: bool) -> None:
        with suppress(StoreError):  # The nodes log an outage, and the erasure stays due.
            async with open_redis(store) as redis:
                await erase_deleted(redis, data, may_wait=may_wait)

    def run() -> None:
        asyncio.run(erase(may_wait=False))
        while not stopping.wait(_CHECK_SECONDS):
            asyncio.run(erase(may_wait=True))
        asyncio.run(erase(may_wait=False))

    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        thread.join(_OWN_STOP_SECONDS if data else _EXTERNAL_STOP_SECONDS)
