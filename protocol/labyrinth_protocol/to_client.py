"""Defines the messages that the server sends on a room's socket."""

from typing import Any, Literal

from labyrinth_protocol.events import Event
from labyrinth_protocol.state import State
from labyrinth_protocol.words import Colour, ErrorCode, Phrase, Value


class _Message(Value, frozen=True, tag_field="t"):
    pass


class Welcome(_Message, frozen=True, tag="welcome"):
    """The reply to `hello`. A snapshot or the missed patches follow, up to version `v`."""

    v: int
    seat: Colour | None = None


class Snapshot(_Message, frozen=True, tag="snapshot"):
    """The whole state. The server may send a snapshot at any time in place of patches."""

    v: int
    state: State


class Patch(_Message, frozen=True, tag="patch"):
    """A JSON Merge Patch from version `v - 1` of the state to `v`, with the events behind it."""

    v: int
    patch: dict[str, Any]
    events: list[Event]


class Ack(_Message, frozen=True, tag="ack"):
    """The action is stored, as version `v`. The ack of a `join` also gives the `seat`."""

    id: str
    v: int
    seat: Colour | None = None


class Refusal(_Message, frozen=True, tag="error"):
    """The client's message was refused. `id` is the id of the action, if there was one.

    Nothing has changed, except that after `unavailable` the action may have been stored. `limit`
    marks a `rate_limited` that is due to too many wrong codes.
    """

    code: ErrorCode
    message: str
    id: str | None = None
    limit: Literal["codes"] | None = None


class Pong(_Message, frozen=True, tag="pong"):
    """`now` is the server's time in milliseconds."""

    now: int


class Presence(_Message, frozen=True, tag="presence"):
    """Who is connected to the room.

    `here` lists the connected seats, `watching` counts the spectators, and `away` gives the time
    since which each absent seat has been disconnected.

    `hand_over_from` and `remove_from` give the time from which the others may send that action for
    a seat. They also list a connected player who has missed a move, and has not acted since.
    """

    here: tuple[Colour, ...]
    watching: int
    away: dict[Colour, int] = {}
    hand_over_from: dict[Colour, int] = {}
    remove_from: dict[Colour, int] = {}


class Log(_Message, frozen=True, tag="log"):
    """All of the game's events up to the snapshot that was sent just before this message."""

    events: list[Event]


class Said(_Message, frozen=True, tag="said"):
    seat: Colour
    phrase: Phrase


class KeptPhrase(Value, frozen=True):
    """A phrase that was said at the time `at`, `after` so many events of the log."""

    seat: Colour
    phrase: Phrase
    after: int
    at: int


class Recap(_Message, frozen=True, tag="recap"):
    """What has happened in a game over days since the player last looked at it, on any device.

    They had then `seen` so many events of the log, and the time was `since`. `patches` lead from
    `state` through the steps that they have missed, up to version `v` of the room. The `v` of
    such a patch is the number of its step. `phrases` holds all that are kept, old ones too.
    """

    v: int
    seen: int
    since: int
    phrases: list[KeptPhrase]
    patches: list[Patch]
    state: State | None = None


class Service(_Message, frozen=True, tag="service"):
    """Whether the node can reach Redis. While it cannot, the state may be out of date."""

    available: bool


ServerMessage = (
    Welcome | Snapshot | Patch | Ack | Refusal | Pong | Presence | Log | Said | Recap | Service
)
