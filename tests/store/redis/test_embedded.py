import fcntl
import os
import signal
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote

import pytest
from redis import Redis
from redis.exceptions import ConnectionError as RedisConnectionError
from structlog.testing import capture_logs

from labyrinth import binaries
from labyrinth.errors import StoreError
from labyrinth.store.redis.embedded import embedded_redis, process, shared_embedded_redis
from labyrinth.store.redis.embedded.folder import locked
from tests.support.clients import eventually

pytestmark = pytest.mark.slow


def test_it_keeps_its_data_on_a_private_socket_and_ends_with_its_owner(tmp_path):
    data = tmp_path / ("a long name with spaces, ü and 'quotes' " * 4)
    with embedded_redis(data) as url, Redis.from_url(url) as redis:
        redis.set("kept", "yes")
        assert redis.config_get("appendfsync", "port") == {"appendfsync": "always", "port": "0"}
    with pytest.raises(RedisConnectionError):
        Redis.from_url(url).ping()
    with embedded_redis(data) as url, Redis.from_url(url) as redis:
        assert redis.get("kept") == b"yes"


@pytest.mark.parametrize("is_shared", [False, True])
def test_a_folder_that_existed_becomes_private_apart_from_what_is_not_ours(tmp_path, is_shared):
    with embedded_redis(tmp_path):
        pass
    others = [tmp_path, tmp_path / "notes.txt"] if is_shared else []
    if is_shared:
        others[1].touch()
    for path in tmp_path, *tmp_path.rglob("*"):
        path.chmod(0o755)
    with embedded_redis(tmp_path):
        paths = [tmp_path, *tmp_path.rglob("*")]
        assert [path for path in paths if path.stat().st_mode & 0o077] == others


def test_redis_log_is_bounded(tmp_path):
    (tmp_path / "redis.log").write_bytes(bytes(1_000_000))
    with embedded_redis(tmp_path):
        pass
    assert (tmp_path / "redis.log").stat().st_size < 100_000


def test_a_second_owner_is_told_and_the_first_is_unharmed(tmp_path):
    with embedded_redis(tmp_path) as url:
        with pytest.raises(StoreError, match="Another server is using"), embedded_redis(tmp_path):
            pass
        with Redis.from_url(url) as redis:
            assert redis.ping()


async def test_a_leftover_redis_is_taken_over(tmp_path):
    with embedded_redis(tmp_path) as url:
        socket = unquote(url.removeprefix("unix://"))
    flags = ["--port", "0", "--unixsocket", socket, "--dir", tmp_path, "--appendonly", "yes"]
    with (tmp_path / "redis.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        leftover = subprocess.Popen(  # noqa: ASYNC220
            [binaries.provide(binaries.REDIS), *flags],
            pass_fds=[lock.fileno()],
            stdout=subprocess.DEVNULL,
        )

    async def write():
        try:
            return Redis.from_url(url).set("from", "before")
        except RedisConnectionError:
            return False

    try:
        await eventually(write)
        with embedded_redis(tmp_path), Redis.from_url(url) as redis:
            assert redis.get("from") == b"before"
        assert leftover.wait(20) == 0
    finally:
        leftover.kill()


async def test_a_redis_that_crashes_is_started_again_with_its_data(tmp_path):
    with embedded_redis(tmp_path) as url, Redis.from_url(url) as redis:
        redis.set("kept", "yes")
        first = redis.info()["process_id"]
        os.kill(first, signal.SIGKILL)

        async def is_back():
            with suppress(RedisConnectionError):
                return redis.info()["process_id"] != first and redis.get("kept")

        assert await eventually(is_back) == b"yes"


@pytest.mark.parametrize("name", ["d", "long" * 30], ids=["in the folder", "outside it"])
async def test_a_removed_socket_comes_back_and_is_found_under_any_tmpdir(name, monkeypatch):
    with tempfile.TemporaryDirectory(dir="/tmp") as short:
        data = Path(short) / name
        with embedded_redis(data) as url:
            with Redis.from_url(url) as redis:
                redis.set("kept", "yes")
            socket = Path(unquote(url.removeprefix("unix://")))
            assert socket.is_relative_to(data) == (name == "d")
            os.unlink(socket)  # noqa: PTH108

            async def is_back():
                with suppress(RedisConnectionError), Redis.from_url(url) as redis:
                    return redis.get("kept")

            assert await eventually(is_back) == b"yes"
            monkeypatch.setattr(tempfile, "tempdir", short)
            with shared_embedded_redis(data) as found:
                assert found == url


def test_a_command_is_told_when_the_servers_redis_does_not_answer(tmp_path):
    (tmp_path / "appendonlydir").mkdir()
    with (
        locked(tmp_path),
        pytest.raises(StoreError, match="may still be loading"),
        shared_embedded_redis(tmp_path),
    ):
        pass


def test_a_slow_load_is_announced_once_and_an_unfinished_rewrite_is_removed(tmp_path, monkeypatch):
    with embedded_redis(tmp_path) as url, Redis.from_url(url) as redis:
        redis.set("large", bytes(20_000_000))
    (rewrite := tmp_path / "temp-rewriteaof-123.aof").touch()
    monkeypatch.setattr(process, "_QUIET_LOADING_SECONDS", 0)
    with capture_logs() as logs, embedded_redis(tmp_path):
        assert [line["event"].partition(" from")[0] for line in logs] == ["Loading 20 MB"]
    assert not rewrite.exists()
