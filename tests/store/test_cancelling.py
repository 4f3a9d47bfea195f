import asyncio
from contextlib import suppress

from labyrinth.store.cancelling import stop_tasks


async def test_a_task_that_swallows_one_cancellation_is_stopped_all_the_same():
    started = asyncio.Event()

    async def stubborn():
        with suppress(asyncio.CancelledError):
            started.set()
            await asyncio.Future()
        await asyncio.Future()

    task = asyncio.create_task(stubborn())
    await started.wait()
    await stop_tasks([task])
    assert task.cancelled()
