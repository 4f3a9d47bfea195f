"""Broadcasts messages to the sockets that one node has in a room."""

import asyncio
from collections.abc import Callable, Collection, Mapping
from typing import Protocol

from labyrinth.errors import RefusedError
from labyrinth.rooms.model.presence import NodePresence, fingerprints
from labyrinth_protocol.words import Colour

_MOST_WRITTEN_AT_ONCE = 8
_WRITES_A_SLICE = 128  # A slice takes about a millisecond of the event loop.
_LONGEST_BACKLOG = 64


class RoomClient(Protocol):
    """A socket, as a room sees it. No method waits, or calls back into the room."""

    is_hidden: bool
    """Whether the socket's page has said that it is out of sight."""
    blocked: tuple[str, ...]
    """The guests whom the socket's guest has blocked."""

    def send(self, message: bytes) -> None: ...

    def dismiss(self, reason: RefusedError) -> None:
        """Send the reason as an error, and close the socket."""

    def is_responsive(self, on_change: Callable[[], None]) -> bool:
        """Return False while the socket is open but has received nothing for several seconds."""


class Audience:
    """Writes to players at once, and to many spectators in slices between other rooms' work."""

    __slots__ = ("_backlog", "_counted_as", "_people", "_players", "_spectators")

    def __init__(self) -> None:
        self._people: Mapping[str, Colour] = {}
        self._players: dict[RoomClient, str | None] = {}
        self._spectators: dict[RoomClient, str | None] = {}
        self._counted_as: dict[RoomClient, str] = {}
        """The person behind each socket. A program's socket has no entry."""
        self._backlog: list[tuple[bytes, list[RoomClient]]] = []
        """The unsent messages, each with the spectators who have yet to get it."""

    def __bool__(self) -> bool:
        return bool(self._players or self._spectators)

    def is_player(self, client: RoomClient) -> bool:
        return client in self._players

    def add(self, client: RoomClient, guest_id: str | None, person: str | None = None) -> None:
        if person:
            self._counted_as[client] = person
        (self._players if guest_id in self._people else self._spectators)[client] = guest_id

    def remove(self, client: RoomClient) -> None:
        self._catch_up(client)  # If the socket enters again, no old patch may follow its snapshot.
        self._counted_as.pop(client, None)
        self._players.pop(client, None)
        self._spectators.pop(client, None)

    def set_seats(self, people: Mapping[str, Colour]) -> bool:
        """Sort the sockets into players and spectators. Return whether the seating changed."""
        if people == self._people:
            return False
        everyone = self._players | self._spectators
        self._people, self._players, self._spectators = people, {}, {}
        for client, guest_id in everyone.items():
            self.add(client, guest_id)
        for client in self._players:
            self._catch_up(client)
        return True

    def send(self, message: bytes) -> None:
        self._send(message, self._players, self._spectators)

    def send_except(self, message: bytes, guest_ids: Collection[str]) -> None:
        """Leave out these guests' sockets, if they are spectators'."""
        spectators = [client for client, who in self._spectators.items() if who not in guest_ids]
        self._send(message, self._players, spectators)

    def send_phrase(self, message: bytes, speaker_id: str) -> None:
        players = [client for client in self._players if speaker_id not in client.blocked]
        spectators = [client for client in self._spectators if speaker_id not in client.blocked]
        self._send(message, players, spectators)

    def _send(
        self, message: bytes, players: Collection[RoomClient], spectators: Collection[RoomClient]
    ) -> None:
        for client in players:
            client.send(message)
        if self._backlog or len(spectators) > _MOST_WRITTEN_AT_ONCE:
            self._enqueue(message, spectators)
        else:
            for client in spectators:
                client.send(message)

    def reply(self, client: RoomClient, message: bytes) -> None:
        """Write to one socket, after any broadcast that is still queued for it."""
        if client not in self._players:
            self._catch_up(client)
        client.send(message)

    def dismiss_spectators(self, reason: RefusedError, but: RoomClient | None) -> None:
        for client in self._spectators.keys() - {but}:
            client.dismiss(reason)

    def dismiss(self, reason: RefusedError) -> None:
        for client in (*self._players, *self._spectators):
            client.dismiss(reason)

    def presence(self, on_change: Callable[[], None]) -> NodePresence:
        """Return who is connected. A person counts once, however many tabs they have open.

        `on_change` is called when a player's socket becomes unresponsive, or recovers.
        """
        here = {who for client, who in self._players.items() if client.is_responsive(on_change)}
        watching = {self._counted_as[c] for c in self._spectators if c in self._counted_as}
        seats = tuple(seat for who, seat in self._people.items() if who in here)
        unseen = here - {who for client, who in self._players.items() if not client.is_hidden}
        hidden = tuple(seat for who, seat in self._people.items() if who in unseen)
        return NodePresence(seats, len(watching), fingerprints(watching), hidden)

    def _enqueue(self, message: bytes, spectators: Collection[RoomClient]) -> None:
        if not self._backlog:
            asyncio.get_running_loop().call_soon(self._write_slice)
        self._backlog.append((message, list(spectators)))
        # A full backlog is written now, which delays the players, so that its size is bounded.
        if len(self._backlog) > _LONGEST_BACKLOG:
            self._write(len(self._backlog[0][1]))

    def _write_slice(self) -> None:
        self._write(_WRITES_A_SLICE)
        if self._backlog:
            asyncio.get_running_loop().call_soon(self._write_slice)

    def _write(self, count: int) -> None:
        message, waiting = self._backlog[0]
        for client in waiting[:count]:
            client.send(message)
        del waiting[:count]
        if not waiting:
            del self._backlog[0]

    def _catch_up(self, client: RoomClient) -> None:
        for message, waiting in self._backlog:
            if client in waiting:
                waiting.remove(client)
                client.send(message)
