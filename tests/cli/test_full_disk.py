"""A limit on the size of files stands in for a full disk, since it needs no root."""

import asyncio
import json
import resource
import sys

import pytest
from redis import Redis

from labyrinth.store.redis.embedded import shared_embedded_redis
from tests.support.clients import eventually
from tests.support.processes import COMMAND

pytestmark = pytest.mark.extended

FULL = (0, resource.RLIM_INFINITY)
ROOMY = (resource.RLIM_INFINITY, resource.RLIM_INFINITY)
ON_A_FULL_DISK = (
    f"import os, resource, sys; resource.setrlimit(resource.RLIMIT_FSIZE, {FULL}); "
    "os.execv(sys.argv[1], sys.argv[1:])"
)


async def test_a_start_on_a_full_disk_names_it_and_goes_on_when_there_is_room(processes):
    server = await processes.start(
        "-c", ON_A_FULL_DISK, COMMAND, "serve", "--port", 0, command=sys.executable
    )
    line = json.loads(await asyncio.wait_for(server.stderr.readline(), 60))
    assert line["event"].startswith(f"The disk that holds {processes.data} is full")
    resource.prlimit(server.pid, resource.RLIMIT_FSIZE, ROOMY)
    assert b"http://" in await asyncio.wait_for(server.stdout.readline(), 60)


@pytest.mark.parametrize("log_is_on_the_disk", [False, True])
async def test_a_disk_that_fills_up_loses_nothing_and_does_not_flap(
    processes, tmp_path, log_is_on_the_disk
):
    with (tmp_path / "log").open("w") as log:
        site = await processes.serve(**({"log": log} if log_is_on_the_disk else {}))
    await processes.first_backup()
    code = await site.room(turn_seconds=0)
    players = [await site.sit(code) for _ in range(2)]
    with shared_embedded_redis(processes.data) as url, Redis.from_url(url) as redis:
        for pid in site.process.pid, redis.info()["process_id"]:
            resource.prlimit(pid, resource.RLIMIT_FSIZE, FULL)
    for _ in range(50):
        assert (await site.http.get("/readyz")).status_code == 503
        await asyncio.sleep(0.1)
    assert (processes.data / "redis.log").read_text().count("Ready to accept") == 1
    resource.prlimit(site.process.pid, resource.RLIMIT_FSIZE, ROOMY)

    async def is_ready():
        return (await site.http.get("/readyz")).status_code == 200

    await eventually(is_ready)
    await (await site.enter(code, players[0].guest)).act("resign")
    site.process.terminate()
    _, logged = await site.process.communicate()
    lines = (logged or (tmp_path / "log").read_bytes()).splitlines()
    levels = [json.loads(line)["level"] for line in lines if b" is full (" in line]
    assert levels == (["info"] if log_is_on_the_disk else ["error", "info"])
