"""Sends a tournament's changes, and the boards of its tables, to one node's sockets.

A node reads each tournament and each watched table once, however many sockets want it.
"""

import asyncio
from collections.abc import Collection
from contextlib import suppress
from typing import Any

import msgspec
import structlog

from labyrinth.errors import RefusedError, StoreError
from labyrinth.rooms.live.audience import Audience, RoomClient
from labyrinth.rooms.live.names import read_names, with_names
from labyrinth.rooms.live.packed_games import decode_room
from labyrinth.rooms.live.registry import RoomRegistry
from labyrinth.store import keys
from labyrinth.store.database import Database
from labyrinth.tasks import TaskSet
from labyrinth.throttle import Throttle
from labyrinth.tournaments.model.views import live_view
from labyrinth.tournaments.versions import TournamentVersions
from labyrinth_protocol import merge_patch
from labyrinth_protocol.tournaments import TournamentBoard, TournamentPatch

_REST_SECONDS = 0.25
_BOARD_SECONDS = 0.5
_NAMES_SECONDS = 3
_encode = msgspec.json.encode

log = structlog.get_logger()


class TournamentFeeds:
    def __init__(self, database: Database, rooms: RoomRegistry, throttle: Throttle) -> None:
        self._database = database
        self._rooms = rooms
        self._throttle = throttle
        self._feeds: dict[str, Feed] = {}
        self.tasks = TaskSet()

    def add(self, client: RoomClient, code: str) -> "Feed":
        if code not in self._feeds:
            feed = self._feeds[code] = Feed(code, self._database, self._rooms, self._throttle)
            feed.task = self.tasks.start(feed.run(), f"feed {code}")
            self._database.pubsub.subscribe(keys.tournament(code), feed)
        self._feeds[code].watched[client] = {}
        return self._feeds[code]

    def remove(self, client: RoomClient, code: str) -> None:
        feed = self._feeds[code]
        feed.audience.remove(client)
        del feed.watched[client]
        if not feed.watched:
            self._database.pubsub.unsubscribe(keys.tournament(code))
            self._feeds.pop(code).task.cancel()


class Feed:
    task: asyncio.Task[None]

    def __init__(
        self, code: str, database: Database, rooms: RoomRegistry, throttle: Throttle
    ) -> None:
        self._code = code
        self._database = database
        self._rooms = rooms
        self._throttle = throttle
        self._versions = TournamentVersions(database)
        self._lock = asyncio.Lock()
        self._has_work = asyncio.Event()
        self._is_stale = True
        self._read_at = 0.0
        self._v = 0
        self._state: dict[str, Any] = {}
        self._snapshot = b""
        self._boards: dict[str, tuple[bytes | None, bytes]] = {}
        """For each watched table: its room as it was stored, and the message made from that."""
        self._boards_read_at = 0.0
        self.audience = Audience()
        self.watched: dict[RoomClient, dict[str, bytes]] = {}
        """For each socket: the tables that it watches, each with the last message that it got."""

    async def greet(self, client: RoomClient) -> None:
        async with self._lock:
            if not self._state:
                await self._refresh()
            if not self._snapshot:
                self._snapshot = _encode({"t": "snapshot", "v": self._v, "state": self._state})
            client.send(self._snapshot)
            self.audience.add(client, None)

    def watch(self, client: RoomClient, codes: Collection[str]) -> None:
        self.watched[client] = dict.fromkeys((code.upper() for code in codes), b"")
        self._has_work.set()

    def on_message(self, message: bytes) -> None:
        self.on_gap()

    def on_gap(self) -> None:
        self._is_stale = True
        self._has_work.set()

    async def run(self) -> None:
        while True:
            is_polling = self._is_stale or any(self.watched.values())
            with suppress(TimeoutError):
                async with asyncio.timeout(_REST_SECONDS if is_polling else _NAMES_SECONDS):
                    await self._has_work.wait()
            self._has_work.clear()
            try:
                if self._is_stale or self._may_have_old_names():
                    async with self._lock:
                        await self._refresh()
                await self._send_boards()
            except StoreError:
                self._is_stale = True
            except RefusedError as gone:
                self.audience.dismiss(gone)
            except Exception:
                log.exception("a tournament's feed failed", tournament=self._code)
            await asyncio.sleep(_REST_SECONDS)

    def _may_have_old_names(self) -> bool:
        """A rename is announced only while its guest is in the tournament, and that is running."""
        return asyncio.get_running_loop().time() >= self._read_at + _NAMES_SECONDS

    async def _refresh(self) -> None:
        self._is_stale, self._read_at = False, asyncio.get_running_loop().time()
        tournament = await self._versions.read(self._code)
        names = await read_names(self._database, tournament.entrants, [self._code])
        state = await self._throttle.run(lambda: msgspec.to_builtins(live_view(tournament, names)))
        # A finished game's names can change while its stored form stays the same.
        self._boards = {code: board for code, board in self._boards.items() if board[0]}
        if patch := merge_patch.diff(self._state, state):
            self._v, self._state, self._snapshot = self._v + 1, state, b""
            self.audience.send(_encode(TournamentPatch(self._v, patch)))

    async def _send_boards(self) -> None:
        wanted = set().union(*self.watched.values()) & self._state.get("tables", {}).keys()
        self._boards = {code: board for code, board in self._boards.items() if code in wanted}
        now = asyncio.get_running_loop().time()
        is_due = now >= self._boards_read_at + _BOARD_SECONDS
        if is_due:
            self._boards_read_at = now
        for code in wanted:
            if is_due or code not in self._boards:
                await self._read_board(code)
            message = self._boards[code][1]
            for client, sent in self.watched.items():
                if message and sent.get(code, message) != message:
                    sent[code] = message
                    client.send(message)
            await asyncio.sleep(0)

    async def _read_board(self, code: str) -> None:
        """A finished game is packed and has no body, so it is read only once more."""
        body = await self._database.rooms.peek(keys.RoomKeys(code), follows=False)
        if code in self._boards and self._boards[code][0] == body:
            return
        message = b""
        room = await with_names(self._database, decode_room(body)) if body else None
        room = room or await self._rooms.find(code)
        if room and room.admits(None):
            message = _encode(TournamentBoard(room.v, room.view()))
        self._boards[code] = body, message
