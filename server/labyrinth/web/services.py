"""What routes and sockets work with."""

from dataclasses import dataclass

from labyrinth.lobby.people import People
from labyrinth.rooms.hall import Hall
from labyrinth.rules.refusal import RefusedError
from labyrinth.store.database import Database
from labyrinth.web.limits import Limits


@dataclass(frozen=True, slots=True)
class Services:
    database: Database
    people: People
    hall: Hall
    limits: Limits


def unavailable() -> RefusedError:
    """What a client is told of a `StoreError`, whose details are the host's business."""
    return RefusedError("unavailable", "The server cannot reach its store. Try again shortly.")
