"""Hints from other nodes that a room has changed. Any of them may be lost."""

import asyncio
import contextlib
from dataclasses import dataclass
from typing import Protocol

import structlog
from redis.asyncio import Redis
from redis.asyncio.client import PubSub
from redis.exceptions import RedisError

from labyrinth.store import keys
from labyrinth.store.cancelling import stop_tasks
from labyrinth.store.connection import STORED_FORMAT
from labyrinth.store.rooms import LoggedPatch

_PING_SECONDS = 3
_SILENT_SECONDS = 10
_RETRY_SECONDS = 0.5

log = structlog.get_logger()


@dataclass(frozen=True, slots=True)
class Update:
    tag: bytes
    patch: LoggedPatch
    body: bytes


class Follower(Protocol):
    def on_update(self, update: Update) -> None:
        """Another node has stored a new version."""

    def on_attendance(self) -> None:
        """Someone has come or gone on another node."""

    def on_said(self, message: bytes) -> None:
        """A player on another node has said something."""

    def on_gap(self) -> None:
        """Hints may have been missed."""


class News:
    def __init__(self, redis: Redis, node: str) -> None:
        self._redis = redis
        self._node = node.encode()
        self._followers: dict[bytes, Follower] = {}
        self._changed: set[bytes] = set()
        self._wanted = asyncio.Event()

    def follow(self, room: keys.RoomKeys, follower: Follower) -> None:
        """Start listening. `on_gap` is called once that has taken effect."""
        self._followers[room.news.encode()] = follower
        self._note(room)

    def unfollow(self, room: keys.RoomKeys) -> None:
        del self._followers[room.news.encode()]
        self._note(room)

    def _note(self, room: keys.RoomKeys) -> None:
        self._changed.add(room.news.encode())
        self._wanted.set()

    async def run(self) -> None:
        while True:
            try:
                async with self._redis.pubsub() as pubsub:
                    await self._use(pubsub)
            except (RedisError, OSError) as error:
                log.debug("news interrupted", error=str(error))
            except Exception:
                log.exception("news failed")
            await asyncio.sleep(_RETRY_SECONDS)

    async def _use(self, pubsub: PubSub) -> None:
        self._changed = set(self._followers)
        await pubsub.ssubscribe(keys.IDLE_CHANNEL)
        halves = [asyncio.create_task(run(pubsub)) for run in (self._keep_subscribed, self._listen)]
        try:
            failed, _ = await asyncio.wait(halves, return_when=asyncio.FIRST_COMPLETED)
            failed.pop().result()
        finally:
            await stop_tasks(halves)

    async def _keep_subscribed(self, pubsub: PubSub) -> None:
        while True:
            self._wanted.clear()
            changed, self._changed = self._changed, set()
            for channel in changed:
                if channel in self._followers:
                    await pubsub.ssubscribe(channel)
                else:
                    await pubsub.sunsubscribe(channel)
            if not changed:
                await pubsub.ping()
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(_PING_SECONDS):
                    await self._wanted.wait()

    async def _listen(self, pubsub: PubSub) -> None:
        while True:
            async with asyncio.timeout(_SILENT_SECONDS):
                message = await pubsub.get_message(timeout=None)
            follower = self._followers.get(message["channel"]) if message else None
            if message is None or follower is None:
                continue
            if message["type"] == "ssubscribe":
                follower.on_gap()
            elif message["type"] == "smessage":
                self._pass_on(message["data"], follower)

    def _pass_on(self, data: bytes, follower: Follower) -> None:
        sender, kind, *parts = data.split(b"\n")
        if sender == self._node:
            return
        if kind == b"attendance":
            follower.on_attendance()
        elif kind == b"said":
            follower.on_said(parts[0])
        elif kind == b"update" and parts[0] == b"%d" % STORED_FORMAT:
            _, tag, entry, body = parts
            follower.on_update(Update(tag, LoggedPatch.decode(entry), body))
        else:
            follower.on_gap()
