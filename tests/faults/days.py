"""Plays games over days through faults, on a moved clock, and checks their clocks and pushes.

For a long run: python -m tests.faults.days --games 30 --faults 40
In each round, every game has one decision. Its player must be told of it, and later that time is
nearly out. An outage must add its length to their clock. They then move, or miss the move.
"""

import argparse
import asyncio
import secrets
import sys
import tempfile
import time
from collections import Counter
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

import httpx
from redis.exceptions import RedisError
from websockets.exceptions import WebSocketException

from labyrinth.store.keys import ALL_SHARDS, PUSH_JOBS
from tests.faults import moved_clock
from tests.faults.deployment import Deployment
from tests.faults.harness import Plan
from tests.support.clients import Site
from tests.support.push_service import PushService

MINUTE, HOUR, DAY = 60_000, 3_600_000, 86_400_000
PATIENCE_SECONDS = 120
FAILURES = OSError, httpx.HTTPError, WebSocketException, RedisError


class FindingError(Exception):
    pass


@dataclass
class Game:
    code: str
    guests: dict
    devices: dict
    state: dict | None = None
    """The state at the start of the round."""
    missed: Counter = field(default_factory=Counter)


@dataclass
class Outcome:
    rounds: int = 0
    missed: int = 0
    notices: int = 0
    repeats: int = 0
    faults: Counter = field(default_factory=Counter)
    findings: list[str] = field(default_factory=list)


async def persistently(what, attempt):
    """Repeat an attempt through any fault, until it returns a true value."""
    with suppress(TimeoutError):
        async with asyncio.timeout(PATIENCE_SECONDS):
            while True:
                with suppress(*FAILURES):
                    if value := await attempt():
                        return value
                await asyncio.sleep(0.2)
    raise FindingError(f"waited in vain for {what}")


class Run:
    def __init__(self, deployment, site, ahead_ms, random):
        self.deployment, self.site, self.ahead_ms, self.random = deployment, site, ahead_ms, random
        self.games, self.outcome = [], Outcome(faults=deployment.faults)

    def now_ms(self):
        return round(time.time() * 1000) + self.ahead_ms[0]

    async def open_game(self, service, rated):
        guests = {seat: await self.site.guest() for seat in ("red", "yellow")}
        devices = {seat: await service.subscribe(self.site, who) for seat, who in guests.items()}
        code = await self.site.room(guests["red"], turn_seconds=86_400, rounds=500, rated=rated)
        self.games.append(game := Game(code, guests, devices))
        for seat in guests:
            await self.visit(game, seat, "join")

    async def visit(self, game, seat, t, **fields):
        """Connect, act and go. The page is hidden, so that a lingering socket hides no push."""
        action = {"id": secrets.token_hex(6)} | fields

        async def attempt():
            client = await self.site.connect(game.code, game.guests[seat])
            try:
                is_in = (await client.hello(hidden=True))["t"] == "welcome"
                return is_in and (await client.attempt(t, **action))["t"] == "ack"
            finally:
                client.socket.transport.abort()

        await persistently(f"the ack of {t} in {game.code}", attempt)

    async def until_state(self, game, what, check=bool):
        async def attempt():
            state = (await self.site.read(game.code))["state"]
            return check(state) and state

        return await persistently(f"{what} in {game.code}", attempt)

    async def until_told(self, game, seat, *kinds):
        """Wait for a push about the round's decision, whose deadline only outages have moved."""
        earliest_ms = game.state["deadline"] - HOUR // 2

        async def attempt():
            return any(
                push.payload["kind"] in kinds
                and (kinds == ("over",) or push.payload.get("deadline", 0) > earliest_ms)
                for push in game.devices[seat].received
            )

        await persistently(f"the push {kinds} to {seat} in {game.code}", attempt)
        self.outcome.notices += 1

    async def pass_time_until(self, at_ms):
        """Move the clock, with the heartbeats that the nodes would have written meanwhile."""

        async def write_heartbeats():
            for shard in ALL_SHARDS:
                await self.deployment.redis.admin.hset(shard.heartbeat, "beat", at_ms)
            return True

        async def has_no_lease():
            return not await self.deployment.redis.admin.exists(PUSH_JOBS)

        if not self.outcome.rounds:  # A jump ends every lease, which is a fault of its own.
            await persistently("the senders", has_no_lease)
        await persistently("Redis", write_heartbeats)
        self.ahead_ms[0] += at_ms - self.now_ms()

    async def in_all_games(self, work, games=None):
        return await asyncio.gather(*map(work, self.games if games is None else games))

    async def play_round(self):
        for game in self.games:
            game.state = await self.until_state(game, "the state")
        await self.in_all_games(lambda g: self.until_told(g, g.state["turn"], "turn", "started"))
        await self.pass_time_until(self.now_ms() + HOUR)
        self.ahead_ms[0] += 2 * HOUR
        deadlines = await self.in_all_games(self.check_outage)
        await self.pass_time_until(max(deadlines) - 5 * HOUR)
        await self.in_all_games(lambda game: self.until_told(game, game.state["turn"], "hurry"))
        await self.pass_time_until(min(deadlines) - 10 * MINUTE)
        sleepers = [game for game in self.games if self.oversleeps(game)]
        await self.in_all_games(self.move, [game for game in self.games if game not in sleepers])
        await self.pass_time_until(max(deadlines) + 10 * MINUTE)
        await self.in_all_games(self.check_turn_passed)
        self.outcome.rounds += 1

    async def check_outage(self, game):
        """The faults are outages too, but of seconds. A restart of the clock would add more."""
        least_ms = game.state["deadline"] + 2 * HOUR - MINUTE
        state = await self.until_state(game, "an outage's time", lambda s: s["deadline"] > least_ms)
        if state["deadline"] > least_ms + 5 * MINUTE:
            raise FindingError(f"an outage added more than its length in {game.code}")
        return state["deadline"]

    def oversleeps(self, game):
        """Nobody misses a first move, or so many that their game would end."""
        seat = game.state["turn"]
        if self.outcome.rounds < 2 or game.missed[seat] == 2 or self.random.random() < 0.5:
            return False
        game.missed[seat] += 1
        self.outcome.missed += 1
        return True

    async def move(self, game):
        seat = game.state["turn"]
        await self.visit(game, seat, "move", rotate=[0, 0, 0], to=game.state["players"][seat]["at"])
        if (await self.until_state(game, "the state"))["phase"] == "after":
            await self.visit(game, seat, "end")

    async def check_turn_passed(self, game):
        state = await self.until_state(
            game, "the next turn", lambda s: s["turn"] != game.state["turn"]
        )
        missed = Counter({seat: who.get("missed", 0) for seat, who in state["players"].items()})
        if missed != game.missed:
            raise FindingError(f"{game.code} counts {missed} missed moves, not {game.missed}")

    async def finish(self, game):
        await self.visit(game, "red", "resign")
        await self.until_told(game, "yellow", "over")

    def count_repeats(self):
        """Messages are copies if they have one kind and, give or take outages, one deadline."""
        repeats = 0
        for device in (device for game in self.games for device in game.devices.values()):
            last = {}
            for payload in (push.payload for push in device.received):
                kind, deadline = payload["kind"], payload.get("deadline", 0)
                repeats += kind in last and abs(deadline - last[kind]) < 3 * HOUR
                last[kind] = deadline
        return repeats


async def run(plan, folder):
    """The first round has no faults, so any repeated message there is a finding."""
    async with AsyncExitStack() as stack:
        service = await stack.enter_async_context(PushService())
        command, ahead_ms = moved_clock.install(folder)
        random, flags = Random(plan.seed), ("--push-origins", service.origin)
        deployment = Deployment(Random(plan.seed), plan.longest_fault_seconds, flags, command)
        await deployment.start(folder, stack)
        run = Run(deployment, Site(deployment.balancer.url, stack), ahead_ms, random)
        outcome, is_done = run.outcome, False

        async def inject_faults():
            while not is_done:
                await deployment.inject_fault()
                await asyncio.sleep(plan.seconds_between_faults)

        try:
            for number in range(plan.games):
                await run.open_game(service, rated=number % 2 == 0)
            await run.play_round()
            if run.count_repeats():
                raise FindingError("a message was repeated without any fault")
            service.delay_seconds = 0.5  # So faults often hit a node while it holds a lease.
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(inject_faults())
                while outcome.rounds < 3 or deployment.faults.total() < plan.faults:
                    await run.play_round()
                await run.in_all_games(run.finish)
                is_done = True
        except* FindingError as found:
            outcome.findings += map(str, found.exceptions)
        outcome.repeats = run.count_repeats()
    outcome.findings += deployment.logged_errors()
    return outcome


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in {"games": 30, "faults": 40, "seed": 1, "minutes": 30}.items():
        parser.add_argument(f"--{name}", type=int, default=default)
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        running = run(Plan(given.games, given.faults, given.seed), Path(folder))
        outcome = asyncio.run(asyncio.wait_for(running, given.minutes * 60))
    print(f"{outcome.rounds} rounds of {given.games} games, with {outcome.missed} missed moves")
    print(f"{outcome.notices} notifications arrived, and {outcome.repeats} repeats")
    print(f"{outcome.faults.total()} faults: {dict(outcome.faults)}")
    print(*outcome.findings or ["No notification was lost, and no clock went wrong."], sep="\n")
    sys.exit(bool(outcome.findings))


if __name__ == "__main__":
    main()
