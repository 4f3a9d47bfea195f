import asyncio
import os
import signal
import sys
from contextlib import AsyncExitStack
from types import SimpleNamespace

import pytest
from hypothesis import settings
from redis.asyncio import Redis

from labyrinth.store.redis.embedded import embedded_redis
from tests.support.processes import Processes
from tests.support.world import World

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# Many container images turn the bytecode cache off. Every worker and every `labyrinth` subprocess
# would then compile all that it imports, which takes longer than most tests do.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

# A shell starts a background job with Ctrl-C ignored, which the tests' subprocesses would inherit.
signal.signal(signal.SIGINT, signal.default_int_handler)

# A test gets a marker if its id starts with one of the marker's prefixes. `scripts/check` selects
# its tiers by these markers, and a test with none runs in every tier.
MARKED_PREFIXES = {
    "browser": ("tests/browser/",),
    "slow": (
        "tests/accounts/test_name_filter.py::test_each_language_has_thousands",
        "tests/bots/test_master.py::test_it_beats",
        "tests/bots/test_series.py",
        "tests/bots/test_training.py",
        "tests/cli/test_scheduled_backups.py",
        "tests/lobby/test_front_page.py",
        "tests/lobby/test_quick_match.py",
        "tests/notifications/test_sending.py",
        "tests/protocol/test_client.py",
        "tests/puzzles/test_against_the_rules.py",
        "tests/records/test_verifying.py::test_any_change_to_an_action",
        "tests/rooms/live/test_damaged_games.py",
        "tests/store/backup/test_damage.py",
        "tests/store/redis/test_access.py",
        "tests/store/redis/test_embedded.py",
        "tests/store/test_outage.py",
        "tests/tournaments/test_evening.py",
        "tests/web/http/test_header_limit.py",
        "tests/web/test_fuzz.py",
        "tests/web/test_limits.py",
        "tests/web/test_near_misses.py",
    ),
    "extended": (
        "tests/bots/test_win_odds.py::test_the_stored_tables",
        "tests/faults/",
        "tests/lobby/test_random_visitors.py",
        "tests/shipping/test_caddy.py",
        "tests/shipping/test_containers.py",
        "tests/shipping/test_install.py",
        "tests/shipping/test_last_release.py",
        "tests/shipping/test_lowest_versions.py",
        "tests/store/redis/test_cluster.py",
        "tests/store/redis/test_redirections.py",
    ),
}
# A browser or a `labyrinth` process costs a test several seconds. Of the tests that need one,
# `scripts/check` has time for those with one of these in their id, and the others are `extended`.
SMOKE_TESTS = (
    "[en-320]",
    "tests/browser/days/test_throws.py",
    "tests/browser/test_whole_game.py",
    "tests/browser/tournament/test_evening.py::test_a_whole_evening",
    "tests/cli/test_serve.py",
)


def pytest_itemcollected(item):
    for marker, prefixes in MARKED_PREFIXES.items():
        if item.nodeid.startswith(prefixes):
            item.add_marker(marker)
    if "processes" in item.fixturenames or item.get_closest_marker("browser"):
        is_smoke_test = any(part in item.nodeid for part in SMOKE_TESTS)
        item.add_marker("slow" if is_smoke_test else "extended")


def pytest_collection_modifyitems(items):
    """Start the longest test first, so that it does not run on alone at the end."""
    items.sort(key=lambda item: not item.nodeid.startswith("tests/browser/test_whole_game.py"))


@pytest.fixture(scope="session", autouse=True)
def quick_uvicorn_polling():
    """uvicorn polls every 0.1 s, which would add 0.2 s to the stop of each in-process node."""
    quick = vars(asyncio) | {"sleep": lambda seconds: asyncio.sleep(seconds / 5)}
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("uvicorn.server.asyncio", SimpleNamespace(**quick))
        yield


@pytest.fixture(scope="session")
def redis_url(tmp_path_factory):
    with embedded_redis(tmp_path_factory.mktemp("redis")) as url:
        yield url


@pytest.fixture
async def world(redis_url):
    """An empty Redis, and one node on it."""
    async with Redis.from_url(redis_url) as redis, AsyncExitStack() as stack:
        await redis.flushall()
        world = World(redis_url, redis, stack)
        world.site = await world.start_node()
        yield world


@pytest.fixture
async def processes(tmp_path):
    async with AsyncExitStack() as stack:
        yield Processes(tmp_path, stack)


@pytest.fixture
async def bare_world():
    """No Redis and no node: the test starts its own."""
    async with AsyncExitStack() as stack:
        yield World(None, None, stack)
