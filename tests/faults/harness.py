"""Plays games and tournaments through faults, and then checks them.

For a long run: python -m tests.faults.harness --games 1000 --faults 100
The seed fixes the faults and the players' choices. It does not fix the deals or the timing.
"""

import argparse
import asyncio
import logging
import sys
import tempfile
import time
from collections import Counter
from contextlib import AsyncExitStack
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from random import Random

from labyrinth_protocol.client import Server
from tests.faults.checker import check
from tests.faults.deployment import Deployment, ReplicatedDeployment
from tests.faults.play import Seating, play_game
from tests.faults.tournaments import check_evenings, play_evening


@dataclass(frozen=True)
class Plan:
    games: int
    faults: int
    seed: int = 1
    at_once: int = 20
    longest_fault_seconds: float = 12
    seconds_between_faults: float = 1.5
    has_failovers: bool = False


@dataclass
class Outcome:
    games: int
    tournaments: int
    acks: int
    repeats: int
    faults: Counter
    findings: list[str]


async def run(plan, folder):
    """Play and inject faults until the plan's numbers of games and of faults are both reached."""
    async with AsyncExitStack() as stack:
        kind = ReplicatedDeployment if plan.has_failovers else Deployment
        deployment, games, seeds = kind(Random(plan.seed), plan.longest_fault_seconds), [], count()
        await deployment.start(folder, stack)
        server, seating = Server(deployment.balancer.url), Seating()
        guests = [
            await server.new_guest(f"Player {n}", program=False) for n in range(plan.at_once + 4)
        ]

        def goes_on():
            return len(games) < plan.games or deployment.faults.total() < plan.faults

        async def play():
            while goes_on():
                games.append(await play_game(server, guests, f"{plan.seed} {next(seeds)}", seating))

        evenings = []

        async def organise():
            while goes_on():
                evenings.append(await play_evening(server, f"{plan.seed} {len(evenings)}"))

        async def inject_faults():
            while goes_on():
                await asyncio.sleep(plan.seconds_between_faults)
                await deployment.inject_fault()

        async with asyncio.TaskGroup() as tasks:
            for work in inject_faults, organise, *[play] * plan.at_once:
                tasks.create_task(work())
        await deployment.sites[0].until_ready()
        findings = await check(deployment.sites[0], games)
        findings += await check_evenings(deployment.sites[0], deployment.redis.admin, evenings)
    findings += deployment.logged_errors()
    acks = sum(len({answer.ack.id for answer in game.answers}) for game in games)
    repeats = sum(len(game.answers) for game in games) - acks
    return Outcome(len(games), len(evenings), acks, repeats, deployment.faults, findings)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in {"games": 1000, "faults": 100, "seed": 1, "minutes": 45}.items():
        parser.add_argument(f"--{name}", type=int, default=default)
    parser.add_argument("--failovers", action="store_true")
    given, began = parser.parse_args(), time.monotonic()
    logging.getLogger("labyrinth_protocol.client").setLevel(logging.ERROR)
    with tempfile.TemporaryDirectory() as folder:
        plan = Plan(given.games, given.faults, given.seed, has_failovers=given.failovers)
        running = run(plan, Path(folder))
        outcome = asyncio.run(asyncio.wait_for(running, given.minutes * 60))
    seconds = time.monotonic() - began
    print(f"{outcome.games} games and {outcome.tournaments} tournaments in {seconds:.0f} s")
    print(f"{outcome.acks} acknowledged actions, and {outcome.repeats} deliberate repeats")
    print(f"{outcome.faults.total()} faults: {dict(outcome.faults)}")
    print(*outcome.findings or ["Nothing was lost, doubled or left behind."], sep="\n")
    sys.exit(bool(outcome.findings))


if __name__ == "__main__":
    main()
