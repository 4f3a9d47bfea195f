"""Each of a cluster's redirections is provoked, and Redis's own error counts prove that it was."""

import asyncio
import re

import pytest

from labyrinth.errors import StoreError
from labyrinth.store.database import StoreSettings, open_redis
from tests.support.clients import eventually
from tests.support.redis_servers import REDIS_BUILDS, Cluster

pytestmark = pytest.mark.extended

FIRST, SECOND = "{a}:first", "{a}:second"
BOTH = ("MGET", FIRST, SECOND)


@pytest.fixture(params=REDIS_BUILDS)
async def cluster(request, bare_world, tmp_path):
    return await Cluster().start(tmp_path, request.param, bare_world.stack, has_replicas=False)


@pytest.fixture
async def redis(cluster):
    async with open_redis(StoreSettings(cluster.url, is_cluster=True)) as client:
        await client.call("MSET", FIRST, 1, SECOND, 2)
        yield client


async def errors_sent(cluster, kind):
    reports = [(await master.execute("INFO", "errorstats")).decode() for master in cluster.masters]
    return sum(map(int, re.findall(rf"errorstat_{kind}:count=(\d+)", "".join(reports))))


async def test_moved_is_followed_and_the_slot_map_is_refreshed(cluster, redis):
    old_owner = redis.owner(FIRST)
    await cluster.move_slot_of(FIRST, halfway=lambda: asyncio.sleep(0))
    assert await redis.call("INCR", FIRST) == 2
    assert await errors_sent(cluster, "MOVED") == 1

    async def knows_the_new_owner():
        redis.refresh_slots_soon()
        return redis.owner(FIRST) != old_owner

    await eventually(knows_the_new_owner)
    assert await redis.call("INCR", FIRST) == 3
    assert await errors_sent(cluster, "MOVED") == 1


async def test_ask_is_followed_for_one_command_and_leaves_the_slot_map_alone(cluster, redis):
    owner = redis.owner(FIRST)

    async def use_both_keys():
        counts = await asyncio.gather(*(redis.call("INCR", key) for key in (FIRST, SECOND, FIRST)))
        assert sorted(counts) == [2, 3, 3]
        # Without ASKING, the importing server would have answered MOVED.
        assert [await errors_sent(cluster, kind) for kind in ("ASK", "MOVED")] == [2, 0]
        assert redis.owner(FIRST) == owner

    await cluster.move_slot_of(FIRST, use_both_keys)
    assert await redis.send(FIRST, BOTH) == [b"3", b"3"]


async def test_tryagain_is_retried_until_all_keys_have_moved(cluster, redis):
    reading = None

    async def start_reading():
        nonlocal reading
        reading = asyncio.create_task(redis.send(FIRST, BOTH))
        await eventually(lambda: errors_sent(cluster, "TRYAGAIN"))
        assert not reading.done()

    with pytest.MonkeyPatch.context() as patched:  # The migration may take any time here.
        patched.setattr("labyrinth.store.redis.client._MOST_TRIES", 1000)
        await cluster.move_slot_of(FIRST, start_reading)
    assert await reading == [b"1", b"2"]


async def test_a_migration_that_stalls_gives_an_error_and_writes_nothing(cluster, redis):
    async def write_both():
        with pytest.raises(StoreError, match="TRYAGAIN"):
            await redis.call("MSET", FIRST, 7, SECOND, 7)

    await cluster.move_slot_of(FIRST, write_both)
    assert await redis.send(FIRST, BOTH) == [b"1", b"2"]
