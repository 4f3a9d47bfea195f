"""The sockets that one node has in a room."""

from collections.abc import Container, Mapping
from typing import Protocol

from labyrinth.rooms.attendance import Company
from labyrinth.rules.refusal import RefusedError
from labyrinth_protocol.words import Colour


class Outlet(Protocol):
    """All that a room knows of a socket. No method waits, or calls back into the room."""

    def send(self, message: bytes) -> None: ...

    def dismiss(self, reason: RefusedError) -> None:
        """Say why, and close."""

    def is_responsive(self) -> bool:
        """False while the link is open but nothing has come through it for a while."""


class Audience:
    def __init__(self) -> None:
        self._outlets: dict[str | None, set[Outlet]] = {}

    def __bool__(self) -> bool:
        return bool(self._outlets)

    def add(self, outlet: Outlet, guest_id: str | None) -> None:
        self._outlets.setdefault(guest_id, set()).add(outlet)

    def remove(self, outlet: Outlet, guest_id: str | None) -> None:
        outlets = self._outlets.get(guest_id, set())
        outlets.discard(outlet)
        if not outlets:
            self._outlets.pop(guest_id, None)

    def send(self, message: bytes, people: Mapping[str, Colour]) -> None:
        """Write to everyone, and to the seated people first."""
        for player in people:
            for outlet in self._outlets.get(player, ()):
                outlet.send(message)
        for guest_id, outlets in self._outlets.items():
            if guest_id not in people:
                for outlet in outlets:
                    outlet.send(message)

    def dismiss(self, reason: RefusedError, but: Container[str | None] = ()) -> None:
        for guest_id, outlets in self._outlets.items():
            if guest_id not in but:
                for outlet in outlets:
                    outlet.dismiss(reason)

    def company(self, people: Mapping[str, Colour]) -> Company:
        """A guest counts once, however many tabs they have open."""
        connected = people.keys() & self._outlets.keys()
        seats = tuple(
            seat
            for guest_id, seat in people.items()
            if guest_id in connected and any(o.is_responsive() for o in self._outlets[guest_id])
        )
        unnamed = len(self._outlets.get(None, ()))
        named = len(self._outlets) - len(connected) - bool(unnamed)
        return Company(seats, watching=named + unnamed)
