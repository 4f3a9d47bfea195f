"""What the server sends on a room's socket."""

from typing import Any

from labyrinth_protocol.events import Event
from labyrinth_protocol.state import State
from labyrinth_protocol.words import Colour, ErrorCode, Phrase, Value


class _Message(Value, frozen=True, tag_field="t"):
    pass


class Welcome(_Message, frozen=True, tag="welcome"):
    """Answers `hello`. A snapshot or the missed patches follow, up to version `v`."""

    v: int
    seat: Colour | None = None


class Snapshot(_Message, frozen=True, tag="snapshot"):
    """The whole state. It may come at any time in place of patches."""

    v: int
    state: State


class Patch(_Message, frozen=True, tag="patch"):
    """A JSON Merge Patch from version `v - 1` of the state to `v`, and what happened."""

    v: int
    patch: dict[str, Any]
    events: list[Event]


class Ack(_Message, frozen=True, tag="ack"):
    """The action is stored, as version `v`. A `join` also learns its seat."""

    id: str
    v: int
    seat: Colour | None = None


class Refusal(_Message, frozen=True, tag="error"):
    """The message changed nothing. `id` names the action, if it had one."""

    code: ErrorCode
    message: str
    id: str | None = None


class Pong(_Message, frozen=True, tag="pong"):
    """`now` is the server's time in milliseconds."""

    now: int


class Presence(_Message, frozen=True, tag="presence"):
    """The seated people who are connected, since when the others are away, and who watches."""

    here: tuple[Colour, ...]
    watching: int
    away: dict[Colour, int] = {}


class Log(_Message, frozen=True, tag="log"):
    """All events up to the snapshot that it follows."""

    events: list[Event]


class Said(_Message, frozen=True, tag="said"):
    seat: Colour
    phrase: Phrase


class Service(_Message, frozen=True, tag="service"):
    """The node has lost Redis, or has it back. Meanwhile the state may be behind."""

    available: bool


ServerMessage = Welcome | Snapshot | Patch | Ack | Refusal | Pong | Presence | Log | Said | Service
