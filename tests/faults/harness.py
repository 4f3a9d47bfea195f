"""Plays games through faults, and then checks them.

For a long run: python -m tests.faults.harness --games 1000 --faults 100
The seed fixes the faults and the players' choices. Deals and timing are the server's own.
"""

import argparse
import asyncio
import json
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
from tests.faults.play import play_game
from tests.faults.rig import Rig


@dataclass(frozen=True)
class Plan:
    games: int
    faults: int
    seed: int = 1
    at_once: int = 20
    longest_fault_seconds: float = 12
    calm_seconds: float = 1.5


@dataclass
class Outcome:
    games: int
    acks: int
    repeats: int
    faults: Counter
    findings: list[str]


async def run(plan, folder):
    """Goes on until there have been both that many games and that many faults."""
    async with AsyncExitStack() as stack:
        rig, games, seeds = Rig(Random(plan.seed), plan.longest_fault_seconds), [], count()
        await rig.start(folder, stack)
        server = Server(rig.balancer.url)
        guests = [await server.new_guest(f"P{n}", program=False) for n in range(plan.at_once + 4)]

        def goes_on():
            return len(games) < plan.games or rig.faults.total() < plan.faults

        async def play():
            while goes_on():
                games.append(await play_game(server, guests, f"{plan.seed} {next(seeds)}"))

        async def disturb():
            while goes_on():
                await asyncio.sleep(plan.calm_seconds)
                await rig.strike()

        async with asyncio.TaskGroup() as tasks:
            for work in disturb, *[play] * plan.at_once:
                tasks.create_task(work())
        await rig.sites[0].until_ready()
        findings = await check(rig.sites[0], rig.redis.admin, games)
    logged = rig.log.read_text().splitlines()
    findings += [f"a node logged {line}" for line in logged if not _is_harmless(line)]
    acks = sum(len({answer.ack.id for answer in game.answers}) for game in games)
    repeats = sum(len(game.answers) for game in games) - acks
    return Outcome(len(games), acks, repeats, rig.faults, findings)


def _is_harmless(line):
    return line.startswith("{") and json.loads(line)["level"] != "error"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in {"games": 1000, "faults": 100, "seed": 1, "minutes": 45}.items():
        parser.add_argument(f"--{name}", type=int, default=default)
    given, began = parser.parse_args(), time.monotonic()
    logging.getLogger("labyrinth_protocol.client").setLevel(logging.ERROR)
    with tempfile.TemporaryDirectory() as folder:
        running = run(Plan(given.games, given.faults, given.seed), Path(folder))
        outcome = asyncio.run(asyncio.wait_for(running, given.minutes * 60))
    print(f"{outcome.games} games in {time.monotonic() - began:.0f} s")
    print(f"{outcome.acks} acknowledged actions, and {outcome.repeats} deliberate repeats")
    print(f"{outcome.faults.total()} faults: {dict(outcome.faults)}")
    print(*outcome.findings or ["Nothing was lost, doubled or left behind."], sep="\n")
    sys.exit(bool(outcome.findings))


if __name__ == "__main__":
    main()
