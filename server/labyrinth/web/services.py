"""What routes and sockets work with."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from labyrinth.lobby import front_page, matchmaker
from labyrinth.lobby.filing import file_room
from labyrinth.lobby.people import People
from labyrinth.rooms.hall import Hall
from labyrinth.rules.refusal import RefusedError
from labyrinth.store.database import Database
from labyrinth.store.repeating import repeating
from labyrinth.web.limits import Limits


class Services:
    def __init__(self, database: Database, limits: Limits, bot_pace: float = 1) -> None:
        self.database = database
        self.limits = limits
        self.hall = Hall(database, partial(file_room, database), bot_pace)
        self.people = People(database, self.hall)
        self.matchmaker = matchmaker.Matchmaker(database, self.hall)
        self.front_desk = front_page.FrontDesk(database)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        async with (
            self.hall.running(),
            repeating("front page", front_page.TICK_SECONDS, self.front_desk.tick),
            repeating("quick match", matchmaker.TICK_SECONDS, self.matchmaker.tick),
        ):
            yield


def as_refusal(error: Exception) -> RefusedError:
    """What a client is told. The details of a `StoreError` are the host's business."""
    if isinstance(error, RefusedError):
        return error
    return RefusedError("unavailable", "The server cannot reach its store. Try again shortly.")
