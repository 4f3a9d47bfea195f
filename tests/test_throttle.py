import asyncio
from types import SimpleNamespace

from labyrinth.throttle import Throttle


async def test_the_event_loop_runs_between_any_two_slices():
    throttle, happened = Throttle(rest_factor=0), []

    def work():
        happened.append("slice")
        asyncio.get_running_loop().call_soon(happened.append, "other work")

    await asyncio.gather(*(throttle.run(work) for _ in range(3)))
    assert happened == ["slice", "other work"] * 3


async def test_a_slice_is_followed_by_a_rest_in_proportion(monkeypatch):
    clock, rests = iter([0, 0, 1, 1, 3, 3]), []

    async def sleep(seconds):
        rests.append(seconds)

    throttle = Throttle(rest_factor=2)
    with monkeypatch.context() as patched:
        patched.setattr("labyrinth.throttle.time", SimpleNamespace(perf_counter=clock.__next__))
        patched.setattr("labyrinth.throttle.asyncio", SimpleNamespace(sleep=sleep))
        await throttle.run(list)
        await throttle.run(list)
    assert rests == [0, 2]


async def test_the_event_loop_runs_during_work_in_a_thread_but_the_next_slice_waits():
    throttle, loop, happened = Throttle(rest_factor=0), asyncio.get_running_loop(), []

    def work():
        asyncio.run_coroutine_threadsafe(asyncio.sleep(0), loop).result(timeout=60)
        happened.append("long")

    await asyncio.gather(
        throttle.run_in_thread(work), throttle.run(lambda: happened.append("next"))
    )
    assert happened == ["long", "next"]
