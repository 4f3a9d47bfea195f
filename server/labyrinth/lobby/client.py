"""The interface of a socket, as the lobby sees it."""

from typing import Protocol


class LobbyClient(Protocol):
    @property
    def guest_id(self) -> str | None: ...

    @property
    def blocked(self) -> tuple[str, ...]:
        """The guests whom the socket's guest has blocked."""

    def send(self, message: bytes) -> None: ...

    def probe(self) -> int:
        """Send a ping frame, and return how many milliseconds ago data last arrived."""
