"""Measures what sleeping games over days cost a node and Redis: `python -m bench.sleeping`."""

import argparse
import asyncio
import secrets
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import structlog
import uvloop
from redis.asyncio import Redis

from bench.server.processes import LABYRINTH, started
from labyrinth.records.record import Participant
from labyrinth.rooms.model.actions import Request, act
from labyrinth.rooms.model.room import Change, Room
from labyrinth.store.clock import Clock
from labyrinth.store.database import StoreSettings, open_database
from labyrinth.store.keys import ALL_SHARDS
from labyrinth.store.redis.embedded import embedded_redis
from labyrinth.store.rooms.schedule import OUTAGE_GAP_MS
from labyrinth.web.limits import NO_LIMITS
from labyrinth.web.services import Services
from labyrinth_protocol.bodies import RoomRequest
from labyrinth_protocol.to_server import JoinAction, MoveAction

_TABLE = RoomRequest(turn_seconds=3 * 86_400)
_GAMES_A_PAIR = 10
_AT_ONCE = 50


def _join(person: Participant, room: Room, now_ms: int) -> Change:
    return act(room, Request(JoinAction("join", secrets.token_hex(32)), person), now_ms)


def _move(room: Room, now_ms: int) -> Change:
    assert room.game
    action = MoveAction((1, 0, 0), room.game.pieces[room.game.turn], id="move", v=room.v)
    return act(room, Request(action, room.seats[room.game.turn]), now_ms)


async def _fill(url: str, games: int) -> None:
    """Start the games and make a move in each, with the server's own code but without sockets."""

    async def start_games(services: Services, numbers: Iterator[int]) -> None:
        for first in numbers:
            guests = [await services.accounts.create(name, False) for name in ("Ada", "Ben")]
            for _ in range(min(_GAMES_A_PAIR, games - first)):
                code = await services.factory.create_table(guests[0].id, _TABLE)
                for guest in guests:
                    await services.rooms.change(
                        code, partial(_join, Participant(guest.name, guest.id))
                    )
                await services.rooms.change(code, _move)
                await services.outbox.jobs.run(code)

    async with open_database(StoreSettings(url), Clock()) as database:
        services, numbers = Services(database, NO_LIMITS), iter(range(0, games, _GAMES_A_PAIR))
        await asyncio.gather(*(start_games(services, numbers) for _ in range(_AT_ONCE)))
        await services.rooms.drain()


async def _redis_cpu_seconds(redis: Redis) -> float:
    used = await redis.info("cpu")
    return float(used["used_cpu_sys"] + used["used_cpu_user"])


async def _measure(url: str, redis: Redis, seconds: int) -> None:
    """Print a row for a node that starts after an outage, so that any reaction to that counts."""
    await asyncio.sleep(OUTAGE_GAP_MS / 1000)
    async with started(LABYRINTH, "serve", "--port", "0", "--redis", url) as node:
        await node.until_serving()
        node_before, redis_before = node.cpu_seconds(), await _redis_cpu_seconds(redis)
        await asyncio.sleep(seconds)
        node_share = (node.cpu_seconds() - node_before) / seconds
        redis_share = (await _redis_cpu_seconds(redis) - redis_before) / seconds
        games = sum([await redis.zcard(shard.sleeping) for shard in ALL_SHARDS])
        stored = (await redis.info("memory"))["used_memory"]
        print(
            f"| {games:,} | {node_share:.2%} | {node.memory_bytes() / 1e6:.1f} MB "
            f"| {redis_share:.2%} | {stored / 1e6:.0f} MB |"
        )


async def _report(url: str, games: int, seconds: int) -> None:
    print("| Sleeping games | Node's CPU | Node's memory | Redis's CPU | Redis's memory |")
    print("|---|---|---|---|---|")
    async with Redis.from_url(url) as redis:
        await _measure(url, redis, seconds)
        await _fill(url, games)
        await _measure(url, redis, seconds)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=50_000)
    parser.add_argument("--seconds", type=int, default=60, help="how long each row is measured")
    given = parser.parse_args()
    structlog.configure(wrapper_class=structlog.make_filtering_bound_logger("warning"))
    with TemporaryDirectory() as folder, embedded_redis(Path(folder)) as url:
        uvloop.run(asyncio.wait_for(_report(url, given.games, given.seconds), 3600))
