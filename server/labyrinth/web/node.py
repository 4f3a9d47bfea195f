"""One node: HTTP and sockets on a listening port, over one Redis."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from functools import partial
from typing import cast

import uvicorn
from starlette.applications import Starlette
from starlette.exceptions import HTTPException

from labyrinth.lobby.people import People
from labyrinth.rooms.hall import Hall
from labyrinth.rules.refusal import RefusedError
from labyrinth.store.clock import Clock
from labyrinth.store.connection import StoreError
from labyrinth.store.database import open_database
from labyrinth.web.api import Api, answer_problem
from labyrinth.web.limits import Limits
from labyrinth.web.pages import page_routes
from labyrinth.web.room_socket import RoomSession
from labyrinth.web.services import Services
from labyrinth.web.sockets import Session, Socket

_ROOM_SOCKETS = "/ws/rooms/"
_SHUTDOWN_SECONDS = 3


@dataclass(frozen=True)
class NodeSettings:
    redis_url: str
    limits: Limits = field(default_factory=Limits)
    clock: Clock = field(default_factory=Clock)
    bot_pace: float = 1
    """Scales the bots' pauses."""


@dataclass(frozen=True)
class Node:
    services: Services
    server: uvicorn.Server


@asynccontextmanager
async def open_node(settings: NodeSettings) -> AsyncIterator[Node]:
    """Connect to Redis and start keeping time. The caller runs `node.server`."""
    async with open_database(settings.redis_url, settings.clock) as database:
        hall = Hall(database, settings.bot_pace)
        services = Services(database, People(database), hall, settings.limits)
        async with hall.running():
            yield Node(services, uvicorn.Server(_configure(services)))


def _configure(services: Services) -> uvicorn.Config:
    def route_socket(path: str, socket: Socket) -> Session | None:
        if path.startswith(_ROOM_SOCKETS):
            return RoomSession(services, path.removeprefix(_ROOM_SOCKETS), socket)
        return None

    app = Starlette(
        routes=[*Api(services).routes(), *page_routes()],
        exception_handlers=dict.fromkeys((RefusedError, StoreError, HTTPException), answer_problem),
    )
    return uvicorn.Config(
        app,
        http="httptools",
        ws=cast("type[asyncio.Protocol]", partial(Socket, route_socket)),
        lifespan="off",
        log_config=None,
        access_log=False,
        server_header=False,
        timeout_graceful_shutdown=_SHUTDOWN_SECONDS,
    )
