"""Reaches a guest on every socket that they have, on behalf of any node or command."""

import asyncio
from contextlib import suppress
from typing import Protocol, cast

import msgspec

from labyrinth.accounts.guests import token_id
from labyrinth.accounts.own_rooms import own_rooms, own_tournaments
from labyrinth.errors import RefusedError, StoreError
from labyrinth.store.accounts.channels import DELETED, ROOMS_CHANGED, SIGNED_OUT, UNSEATED
from labyrinth.store.accounts.guests import StoredGuest
from labyrinth.store.database import Database
from labyrinth.store.keys import GuestKeys
from labyrinth.tasks import TaskSet
from labyrinth_protocol.lobby import Yours
from labyrinth_protocol.personal import Deleted, Renamed, SignedOut, Unseated
from labyrinth_protocol.words import UnseatCause

_RETRY_SECONDS = 1
_REST_SECONDS_A_ROOM = 0.002  # So a guest with very many busy games takes little of a node's time.
_encode = msgspec.json.encode


class GuestClient(Protocol):
    token: str

    async def authenticate(self) -> StoredGuest: ...

    def is_in_room(self, code: str) -> bool: ...

    def send(self, message: bytes) -> None: ...

    def set_blocked(self, guest_ids: tuple[str, ...]) -> None: ...

    def revoke(self, reason: RefusedError) -> None:
        """After a ban, a deletion or a sign-out, the socket may no longer act as the guest."""


class GuestChannels:
    """Subscribes to the channel of each guest who has a socket on this node."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._channels: dict[str, _Channel] = {}
        self.tasks = TaskSet()

    def add(self, client: GuestClient, guest: StoredGuest) -> None:
        if guest.id not in self._channels:
            self._channels[guest.id] = _Channel(self._database, self.tasks, guest)
            self._database.pubsub.subscribe(GuestKeys(guest.id).channel, self._channels[guest.id])
        self._channels[guest.id].clients[client] = None

    async def start_personal_messages(self, client: GuestClient, guest_id: str) -> None:
        channel = self._channels[guest_id]
        channel.clients[client] = b""
        await channel.send_rooms()

    def remove(self, client: GuestClient, guest_id: str) -> None:
        channel = self._channels[guest_id]
        del channel.clients[client]
        if not channel.clients:
            del self._channels[guest_id]
            self._database.pubsub.unsubscribe(GuestKeys(guest_id).channel)
            self.tasks.start(self._note_departure(guest_id), "departure")

    async def _note_departure(self, guest_id: str) -> None:
        with suppress(StoreError):  # The first node that asks then notes the departure.
            await self._database.channels.note_departure(guest_id, self._database.clock.now_ms())


class _Channel:
    """A message is only a hint to read Redis again, so a lost one is made up for after the gap."""

    __slots__ = (
        *("_database", "_guest_id", "_is_busy", "_is_stale", "_name", "_tasks", "clients"),
        *("_reads_begun", "_read_sent", "_blocked"),
    )

    def __init__(self, database: Database, tasks: TaskSet, guest: StoredGuest) -> None:
        self._database = database
        self._tasks = tasks
        self._guest_id, self._name, self._blocked = guest.id, guest.name, guest.blocked
        self._is_stale = self._is_busy = False
        self._reads_begun = self._read_sent = 0
        self.clients: dict[GuestClient, bytes | None] = {}
        """Each socket with the last `yours` that it got, or None if it wants no such messages."""

    def on_message(self, message: bytes) -> None:
        kind, *details = message.decode().split()
        if kind == UNSEATED:
            code, cause = details
            self._send(_encode(Unseated(code, cast("UnseatCause", cause))))
        elif kind == DELETED:
            # Only this message proves a deletion. A guest may also be missing from the wrong Redis.
            self._send(_encode(Deleted()))
        elif kind == SIGNED_OUT:
            for client in self._personal_clients():
                if token_id(client.token) == details[0]:
                    client.send(_encode(SignedOut()))
            reason = RefusedError("unknown_token", "That token has been signed out.")
            self._revoke(details[0], reason)
        elif kind != ROOMS_CHANGED or self._personal_clients():
            self.on_gap()

    def on_gap(self) -> None:
        self._is_stale = True
        if not self._is_busy:
            self._is_busy = True
            self._tasks.start(self._refresh_while_stale(), "guest channel")

    async def send_rooms(self) -> int:
        """Return how many rooms were read."""
        if not self._personal_clients():
            return 0
        self._reads_begun = read = self._reads_begun + 1
        rooms = await own_rooms(self._database, self._guest_id, self._blocked, self._is_followed)
        tournaments = await own_tournaments(self._database, self._guest_id)
        if read < self._read_sent:  # A later read has overtaken this one.
            return len(rooms)
        self._read_sent, message = read, _encode(Yours(tuple(rooms), tournaments))
        for client in self._personal_clients():
            if self.clients[client] != message:
                self.clients[client] = message
                client.send(message)
        return len(rooms)

    def _is_followed(self, code: str) -> bool:
        """A socket in the room itself learns of each move from its patch."""
        return not all(client.is_in_room(code) for client in self._personal_clients())

    def _personal_clients(self) -> list[GuestClient]:
        return [client for client, last_sent in self.clients.items() if last_sent is not None]

    def _send(self, message: bytes) -> None:
        for client in self._personal_clients():
            client.send(message)

    def _revoke(self, revoked_token_id: str, reason: RefusedError) -> None:
        for client in list(self.clients):
            if token_id(client.token) == revoked_token_id:
                self.clients[client] = None
                client.revoke(reason)

    async def _refresh_while_stale(self) -> None:
        try:
            while self._is_stale and self.clients:
                self._is_stale = False
                try:
                    await self._refresh()
                except StoreError:
                    self._is_stale = True
                    await asyncio.sleep(_RETRY_SECONDS)
        finally:
            self._is_busy = False

    async def _refresh(self) -> None:
        await self._database.channels.note_arrival(self._guest_id)
        guest = None
        for token, client in {client.token: client for client in self.clients}.items():
            try:
                guest = await client.authenticate()
            except RefusedError as refusal:
                self._revoke(token_id(token), refusal)
        if guest is None:
            return
        self._blocked = guest.blocked
        for client in self.clients:
            client.set_blocked(guest.blocked)
        if guest.name and guest.name != self._name:
            self._name = guest.name
            self._send(_encode(Renamed(guest.name)))
        await asyncio.sleep(await self.send_rooms() * _REST_SECONDS_A_ROOM)
