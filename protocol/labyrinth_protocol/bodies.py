"""The bodies of HTTP requests and answers."""

from typing import Annotated

from msgspec import Meta, field

from labyrinth_protocol.state import Options, State
from labyrinth_protocol.words import BotLevel, Card, ErrorCode, Space, Value


class GuestName(Value, frozen=True):
    """A name of 1-24 characters, as a person counts them."""

    name: str


class Guest(Value, frozen=True):
    id: str
    name: str


class NewGuest(Guest, frozen=True):
    """The token is shown this once; the server keeps only its hash."""

    token: str


class RoomRequest(Value, frozen=True):
    """`seats` counts the bots, and defaults to 2 or one more than the bots."""

    seats: Annotated[int, Meta(ge=2, le=4)] | None = None
    bots: Annotated[tuple[BotLevel, ...], Meta(max_length=4)] = ()
    turn_seconds: Annotated[int, Meta(ge=0, le=600)] = 60
    rounds: Annotated[int, Meta(ge=10, le=500)] = 60
    overtime: Annotated[int, Meta(ge=0, le=500)] = 0
    listed: bool = False

    def __post_init__(self) -> None:
        if 0 < self.turn_seconds < 5:
            raise ValueError("`turn_seconds` must be from 5 to 600, or 0 for no clock")
        if len(self.bots) > self.options.seats:
            raise ValueError("There are more `bots` than `seats`")

    @property
    def options(self) -> Options:
        seats = self.seats or min(4, max(2, len(self.bots) + 1))
        return Options(seats, self.turn_seconds, self.rounds, self.overtime, self.listed)


class NewRoom(Value, frozen=True):
    code: str


class RoomState(Value, frozen=True):
    v: int
    state: State


class MazeList(Value, frozen=True):
    mazes: tuple[int, ...]


class MazePlan(Value, frozen=True):
    """Spaces with a doorway on their outer and inner rim, and those open to the clockwise side."""

    id: int
    out: tuple[Space, ...]
    in_: tuple[Space, ...] = field(name="in")
    cw: tuple[Space, ...]
    pictures: dict[Card, Space]


class Problem(Value, frozen=True):
    """The body of every 4xx and 503 answer."""

    code: ErrorCode
    message: str
