"""A proxy between a master and its replica holds writes back, as a slow network does."""

import asyncio
from types import SimpleNamespace

import pytest
from structlog.testing import capture_logs

from labyrinth.errors import StoreError
from labyrinth.store.database import StoreSettings, open_redis
from labyrinth.store.keys import RoomKeys
from labyrinth.store.redis import replicas
from tests.support.clients import eventually
from tests.support.proxy import Proxy
from tests.support.redis_servers import REDIS_BUILDS, RedisServer

pytestmark = pytest.mark.slow


@pytest.fixture(params=REDIS_BUILDS)
async def pair(request, bare_world, tmp_path, monkeypatch):
    monkeypatch.setattr(replicas, "_WATCH_SECONDS", 0.05)
    enter = bare_world.stack.enter_async_context
    master, replica = [await enter(RedisServer(tmp_path, request.param)) for _ in range(2)]
    await replica.follow((link := await enter(Proxy(master.port))).port)
    await master.until_replicated()
    redis = await enter(open_redis(StoreSettings(master.url)))
    return SimpleNamespace(master=master, replica=replica, link=link, redis=redis)


async def held_write(pair):
    """Return a write that the master has applied, and for which the client is waiting."""
    pair.link.stall()
    write = asyncio.ensure_future(pair.redis.call("SET", "lab:move", 1))

    async def is_waiting():
        return b"blocked_clients:1" in await pair.master.execute("INFO", "clients")

    await eventually(is_waiting)
    return write


async def test_a_write_waits_for_a_replica_and_holds_up_no_read(pair):
    write = await held_write(pair)
    assert (await pair.redis.call("GET", "lab:move"), write.done()) == (b"1", False)
    pair.link.restore()
    await write
    assert await pair.replica.admin.get("lab:move") == b"1"


async def test_another_node_shows_a_move_only_once_a_replica_has_it(pair, bare_world):
    sites = [await bare_world.start_node(redis_url=pair.master.url) for _ in range(2)]
    red, yellow = await bare_world.table(sites)
    room, v = RoomKeys(red.state["code"]).room, yellow.v
    pair.link.stall()
    move = asyncio.ensure_future(red.stay())

    async def is_applied():
        return int(await pair.master.admin.hget(room, "v")) > v

    await eventually(is_applied)
    await yellow.ping()
    assert (yellow.v, move.done()) == (v, False)
    pair.link.restore()
    await move
    await yellow.until(lambda: yellow.v > v)


async def test_a_write_that_no_replica_has_fails_with_its_master(pair):
    write = await held_write(pair)
    await pair.master.kill()
    with pytest.raises(StoreError):
        await write


async def test_a_write_fails_if_its_master_is_demoted_meanwhile(pair):
    write = await held_write(pair)
    await pair.replica.execute("REPLICAOF", "NO", "ONE")
    await pair.master.execute("REPLICAOF", "127.0.0.1", pair.replica.port)
    with pytest.raises(StoreError):
        await write


@pytest.mark.parametrize("fate", ["killed", "silent"])
async def test_without_a_replica_writes_go_on_with_one_warning(pair, monkeypatch, fate):
    with capture_logs() as logs:
        write = await held_write(pair)
        if fate == "killed":
            pair.link.cut()
        else:
            monkeypatch.setattr(replicas, "_SILENT_SECONDS", 1)
        await write
        await pair.redis.call("SET", "lab:move", 2)
        assert [line["event"] for line in logs] == [replicas.NONE_LEFT]
        pair.link.restore()

        async def is_back():
            return len(logs) > 1

        await eventually(is_back)
    await pair.redis.call("SET", "lab:move", 3)
    assert await pair.replica.admin.get("lab:move") == b"3"


async def test_a_user_who_may_not_wait_is_told_and_served(pair):
    await pair.master.execute("ACL", "SETUSER", "default", "-wait")
    replicas._warn_of_refusal.cache_clear()
    with capture_logs() as logs:
        await pair.redis.call("SET", "lab:move", 1)
        async with open_redis(StoreSettings(pair.master.url)) as another:
            await another.call("SET", "lab:move", 2)
    assert ["+wait" in line["error"] for line in logs] == [True]


async def test_a_master_that_never_had_a_replica_gets_no_wait_and_no_warning(tmp_path):
    with capture_logs() as logs:
        async with RedisServer(tmp_path) as server, open_redis(StoreSettings(server.url)) as redis:
            await redis.call("SET", "lab:move", 1)
            counts = await server.admin.info("commandstats")
    assert ("cmdstat_wait" in counts, counts["cmdstat_set"]["calls"], logs) == (False, 2, [])
