"""Stopping tasks that talk to Redis."""

import asyncio
from collections.abc import Iterable


async def stop_tasks(tasks: Iterable[asyncio.Task[None]]) -> None:
    """Cancel until they have ended, whatever they end with.

    Once is not enough: redis-py writes through `asyncio.wait_for`, which before Python 3.12
    swallows a cancellation that arrives just as the write completes.
    """
    pending = set(tasks)
    while pending:
        for task in pending:
            task.cancel()
        done, pending = await asyncio.wait(pending, timeout=0.05)
        await asyncio.gather(*done, return_exceptions=True)
