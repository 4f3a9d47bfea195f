"""Defines the lobby socket's messages. `hello`, `ping`, `pong` and `error` are as in a room."""

from typing import Any

from labyrinth_protocol.state import Duel, Expected, Options, SealedChoice, TournamentLink
from labyrinth_protocol.to_client import Pong, Refusal
from labyrinth_protocol.to_server import Hello, Ping
from labyrinth_protocol.words import (
    ActionId,
    BotLevel,
    Card,
    Colour,
    Phase,
    Rings,
    Seats,
    Space,
    Value,
)


class Sitter(Value, frozen=True):
    seat: Colour
    name: str
    id: str | None = None
    bot: BotLevel | None = None
    rating: int | None = None
    program: bool = False
    resigned: bool = False


class GameSummary(Value, frozen=True):
    """Enough of a game at version `v` to draw a small board, and to finish a duel's throw.

    `pieces` holds the space of each player who is still in the game. The rest is as in the state.
    """

    v: int
    phase: Phase
    maze: int
    rings: Rings
    pieces: dict[Colour, Space]
    turn: Colour
    round: int
    card: Card | None = None
    duel: Duel | None = None
    sealed: SealedChoice | None = None
    """What this guest sent with their commitment to the open throw, until they have revealed."""
    quiet: int | None = None
    """Unlike the state's, this is present also at 0, and absent only without the stir."""


class Listing(Value, frozen=True):
    """A room that is not over. Lists are sorted by `rank`, highest first.

    `host` is absent if the host cannot enter. The other fields are as in the room's state.
    """

    code: str
    options: Options
    players: tuple[Sitter, ...]
    started: bool
    rank: int
    host: str | None = None
    expected: tuple[Expected, ...] = ()
    matched: bool = False
    challenge: bool = False
    tournament: TournamentLink | None = None
    your_turn: bool | None = None
    """In each room of `yours`: whether the game waits for this guest, in a duel too."""
    deadline: int | None = None
    """Only in `yours`: when the clock of the open decision runs out."""
    game: GameSummary | None = None
    """Only in `yours`, once the game has started."""


class OwnTournament(Value, frozen=True):
    """A tournament that is not over, which the guest has entered or is the `organiser` of."""

    code: str
    name: str
    organiser: str


class FrontPage(Value, frozen=True):
    """The lobby's front page, which does not grow with the rooms. Only blocks make it differ.

    `people` counts connected people, never bots, and `games` counts the games under way, without
    those that all their people have left. `seeking` counts the people in the queue by the number of
    seats that they want. `open` and `live` hold the top listed rooms, keyed by code.
    """

    people: int
    games: int
    seeking: dict[str, int]
    open: dict[str, Listing]
    live: dict[str, Listing]


class _Message(Value, frozen=True, tag_field="t"):
    pass


class Seek(_Message, frozen=True, tag="seek"):
    """Search for a rated game. This replaces any other search by the same guest."""

    id: ActionId
    seats: Seats


class Unseek(_Message, frozen=True, tag="unseek"):
    id: ActionId


class Decline(_Message, frozen=True, tag="decline"):
    """Turn down the match that was found, so that the others need not wait."""

    id: ActionId


class LobbyAck(_Message, frozen=True, tag="ack"):
    id: str


class Front(_Message, frozen=True, tag="front"):
    """The whole front page, sent in reply to `hello`."""

    page: FrontPage


class FrontPatch(_Message, frozen=True, tag="front_patch"):
    """A JSON Merge Patch to the front page."""

    patch: dict[str, Any]


class Yours(_Message, frozen=True, tag="yours"):
    """The unfinished rooms in which the guest is seated, is expected or is the host.

    Those that wait for the guest come first, and then those with the earliest deadline. A room's
    socket is not sent this for each move of that same room, whose state is newer.
    """

    rooms: tuple[Listing, ...]
    tournaments: tuple[OwnTournament, ...] = ()


class YourRoom(_Message, frozen=True, tag="your_room"):
    """Replaces the room with this code in `yours`, for a socket that has asked for `changes`."""

    room: Listing


class Searching(_Message, frozen=True, tag="searching"):
    """The guest is in the queue, or back in it. No match is made before `not_before`."""

    seats: int
    since: int
    not_before: int


class Matched(_Message, frozen=True, tag="matched"):
    """A match was found. The client must open the room and join before `until`."""

    code: str
    until: int


class SearchEnded(_Message, frozen=True, tag="search_ended"):
    """The game has begun, or the search was cancelled or replaced."""


LobbyRequest = Hello | Ping | Seek | Unseek | Decline
LobbyMessage = (
    LobbyAck | Front | FrontPatch | Yours | Searching | Matched | SearchEnded | Refusal | Pong
)
