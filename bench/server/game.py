"""A table of four on any of the servers, as the load sees it."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from random import Random

from bench.server.wire import PATIENCE_SECONDS, BenchError, Wire

SEATS = 4


class Group:
    """Sockets that should all get the same updates."""

    def __init__(self) -> None:
        self.wires: list[Wire] = []
        self._changed = asyncio.Event()

    async def add(self, wire: Wire) -> None:
        wire.on_change = self._changed.set
        self.wires.append(wire)
        await wire.open()

    async def reach(self, version: int) -> None:
        """Wait until every socket has had every update up to `version`."""
        await self.until(lambda wire: wire.version >= version, f"update {version}")

    async def until(self, has_arrived: Callable[[Wire], object], what: str) -> None:
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                for wire in self.wires:
                    while not (wire.fault or has_arrived(wire)):
                        self._changed.clear()
                        await self._changed.wait()
                    wire.check()
        except TimeoutError:
            raise BenchError(f"{wire.url}: {what} never arrived") from None

    async def close(self) -> None:
        await asyncio.gather(*(wire.close() for wire in self.wires))


class Game(ABC):
    def __init__(self, number: int) -> None:
        self.players = Group()
        self.code = str(number)
        self.version = 0
        self.random = Random(number)

    @abstractmethod
    async def open(self, urls: Sequence[str]) -> None:
        """Make the room and seat its players, on each of the nodes in turn."""

    @abstractmethod
    def send_action(self) -> None:
        """As whoever is to move."""

    @staticmethod
    @abstractmethod
    async def spectator(url: str, code: str) -> Wire: ...

    async def act(self) -> None:
        """Take one action, and wait until the last player has its update."""
        self.send_action()
        self.version += 1
        await self.players.reach(self.version)

    async def audit(self) -> None:
        """Check that each player got exactly the updates that the actions called for."""
        for wire in self.players.wires:
            wire.check()
            if wire.version != self.version:
                raise BenchError(f"{wire.url}: at update {wire.version}, not {self.version}")
