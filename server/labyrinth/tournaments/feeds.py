"""Sends a tournament's changes, and the boards of its tables, to one node's sockets.

A node reads each tournament and each watched table once, however many sockets want it.
"""

import asyncio
from collections.abc import Collection
from contextlib import suppress
from typing import Any

import msgspec

from labyrinth.errors import RefusedError
from labyrinth.rooms.live.audience import Audience, RoomClient
from labyrinth.rooms.live.live_room import LiveRoom
from labyrinth.rooms.live.names import read_names
from labyrinth.rooms.live.registry import RoomRegistry
from labyrinth.store import keys
from labyrinth.store.database import Database
from labyrinth.tasks import Jobs, TaskSet
from labyrinth.throttle import Throttle
from labyrinth.tournaments.model.views import live_view
from labyrinth.tournaments.versions import TournamentVersions
from labyrinth_protocol import merge_patch
from labyrinth_protocol.tournaments import TournamentBoard, TournamentPatch

NAMES_SECONDS = 3
_REST_SECONDS = 0.25
_BOARD_SECONDS = 0.5
_encode = msgspec.json.encode


class TournamentFeeds:
    def __init__(
        self, database: Database, rooms: RoomRegistry, throttle: Throttle, tasks: TaskSet
    ) -> None:
        self.database = database
        self.rooms = rooms
        self.throttle = throttle
        self.state_jobs = Jobs(tasks, "tournament feed", Feed.send_state, _REST_SECONDS)
        self.board_jobs = Jobs(tasks, "tournament boards", Feed.send_boards, _BOARD_SECONDS)
        self._feeds: dict[str, Feed] = {}

    def add(self, client: RoomClient, code: str) -> "Feed":
        if code not in self._feeds:
            self._feeds[code] = Feed(code, self)
            self.database.pubsub.subscribe(keys.tournament(code), self._feeds[code])
        self._feeds[code].watched[client] = {}
        return self._feeds[code]

    def remove(self, client: RoomClient, code: str) -> None:
        feed = self._feeds[code]
        feed.audience.remove(client)
        del feed.watched[client]
        feed.follow_watched()
        if not feed.watched:
            self.database.pubsub.unsubscribe(keys.tournament(code))
            del self._feeds[code]

    async def read_again(self) -> None:
        """A rename is announced only while its guest is in the tournament, and that is running."""
        for feed in self._feeds.values():
            feed.on_gap()


class Feed:
    def __init__(self, code: str, feeds: TournamentFeeds) -> None:
        self._code = code
        self._feeds = feeds
        self._versions = TournamentVersions(feeds.database)
        self._lock = asyncio.Lock()
        self._v = 0
        self._state: dict[str, Any] = {}
        self._snapshot = b""
        self._tables: dict[str, LiveRoom] = {}
        self._boards: dict[str, bytes] = {}
        """The message for each watched table that has not changed since that was made."""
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
        self._feeds.board_jobs.run_again(self)

    def on_message(self, message: bytes) -> None:
        self.on_gap()

    def on_gap(self) -> None:
        self._feeds.state_jobs.run_again(self)

    def follow_watched(self) -> None:
        wanted = set().union(*self.watched.values()) & self._state.get("tables", {}).keys()
        for code in self._tables.keys() - wanted:
            del self._tables[code]
            self._boards.pop(code, None)
            self._feeds.rooms.unfollow(code, self._on_move)
        for code in wanted - self._tables.keys():
            self._tables[code] = self._feeds.rooms.follow(code, self._on_move)

    async def send_state(self) -> None:
        if not self.watched:
            return
        try:
            async with self._lock:
                await self._refresh()
        except RefusedError as gone:
            self.audience.dismiss(gone)
        for code, live in self._tables.items():
            if live.is_loaded and live.cached.phase == "over":  # Its names can still change.
                self._boards.pop(code, None)
        if any(self.watched.values()):
            self._feeds.board_jobs.run_again(self)
        await asyncio.sleep(_REST_SECONDS)

    async def send_boards(self) -> None:
        self.follow_watched()
        for code, live in list(self._tables.items()):
            message = self._boards.get(code) or await self._board(code, live)
            for client, sent in self.watched.items():
                if message and sent.get(code, message) != message:
                    sent[code] = message
                    client.send(message)
            await asyncio.sleep(0)
        await asyncio.sleep(_BOARD_SECONDS)

    def _on_move(self, code: str) -> None:
        self._boards.pop(code, None)
        self._feeds.board_jobs.run_again(self)

    async def _refresh(self) -> None:
        tournament = await self._versions.read(self._code)
        names = await read_names(self._feeds.database, tournament.entrants, [self._code])
        state = await self._feeds.throttle.run(
            lambda: msgspec.to_builtins(live_view(tournament, names))
        )
        if patch := merge_patch.diff(self._state, state):
            self._v, self._state, self._snapshot = self._v + 1, state, b""
            self.audience.send(_encode(TournamentPatch(self._v, patch)))

    async def _board(self, code: str, live: LiveRoom) -> bytes:
        with suppress(RefusedError):  # The room has expired.
            is_current = live.is_loaded and live.cached.phase != "over"
            room = live.cached if is_current else await self._feeds.rooms.read(code)
            if room.admits(None) and code in self._tables:
                self._boards[code] = _encode(TournamentBoard(room.v, room.view()))
        return self._boards.get(code, b"")
