"""Defines the bodies of the tournament routes, and the messages of a tournament's socket."""

from typing import Annotated, Any, Literal

from msgspec import Meta
from msgspec.structs import replace

from labyrinth_protocol.bodies import LONGEST_LIVE_SECONDS, RoomRequest
from labyrinth_protocol.state import Options, State
from labyrinth_protocol.to_client import Pong, Refusal
from labyrinth_protocol.to_server import Hello, Ping
from labyrinth_protocol.words import BotLevel, Seats, Value

MOST_ENTRANTS = 256
MOST_HOUSE_BOTS = 16
MOST_BOARDS = 12

TournamentPhase = Literal["waiting", "playing", "between", "over"]
RoundNumber = Annotated[int, Meta(ge=1, le=9)]


class TournamentRequest(Value, frozen=True):
    """A new tournament. `table` holds the options of every game, and needs a live clock.

    After `round_minutes`, a game finishes its round of turns. `programs` says whether programs may
    enter. With `automatic`, each round after the first starts by itself.
    """

    name: str
    seats: Seats = 4
    rounds: RoundNumber = 3
    table: RoomRequest = RoomRequest()
    round_minutes: Annotated[float, Meta(gt=0, le=600)] | None = None
    programs: bool = False
    automatic: bool = False

    def __post_init__(self) -> None:
        if not 0 < self.table.turn_seconds <= LONGEST_LIVE_SECONDS:
            raise ValueError("A tournament's `table` needs a `turn_seconds` from 5 to 600")
        if self.table.bots or self.table.seats not in (None, self.seats):
            raise ValueError("A tournament's `table` has no `bots`, and no other `seats`")
        if self.table.rated and self.programs:
            raise ValueError("A tournament with a `rated` table cannot admit `programs`")

    @property
    def options(self) -> Options:
        return replace(self.table.options, seats=self.seats)


class TournamentSettings(Value, frozen=True):
    automatic: bool


class NextRound(Value, frozen=True):
    """With `round`, the request is refused unless that round is the next, so a repeat is safe."""

    round: RoundNumber | None = None


class HouseBots(Value, frozen=True):
    """Without a `count`, as many bots enter as it takes to fill every table."""

    level: BotLevel = "medium"
    count: Annotated[int, Meta(ge=1, le=MOST_HOUSE_BOTS)] | None = None


class Standing(Value, frozen=True):
    """An entrant. `number` rises in the order of entering, and a deleted guest has no `name`.

    Equal `points` are ranked by `opponents_points`. `byes` lists the rounds in which they had one.
    An entrant with `out` is not seated again.
    """

    id: str
    name: str
    points: float
    place: int
    opponents_points: float
    number: int
    bot: BotLevel | None = None
    program: bool = False
    byes: tuple[int, ...] = ()
    out: Literal["left", "removed"] | None = None


class TournamentTable(Value, frozen=True):
    """The room `code`, whose `players` sit in the order red, yellow, blue, green.

    Once it is over, `points` has a number for each player, `absent` names those who did not come,
    and `played` says whether there was a game, and so a replay.
    """

    code: str
    round: int
    number: int
    players: tuple[str, ...]
    points: tuple[float, ...] | None = None
    absent: tuple[str, ...] = ()
    played: bool = False


class TournamentRound(Value, frozen=True):
    tables: tuple[TournamentTable, ...]
    byes: tuple[str, ...]


class _Heading(Value, frozen=True, kw_only=True):
    code: str
    name: str
    organiser: str
    phase: TournamentPhase
    options: Options
    round: int
    round_count: int
    round_minutes: float | None = None
    programs: bool = False
    automatic: bool = False
    round_ends: int | None = None
    next_round_at: int | None = None


class Tournament(_Heading, frozen=True, kw_only=True):
    """A tournament, with its `standings` from first to last.

    `round` counts the rounds seated so far. `round_ends` and `next_round_at` are in milliseconds on
    the server's clock. `organiser` is a guest's id, and is empty once that guest is deleted.
    """

    rounds: tuple[TournamentRound, ...]
    standings: tuple[Standing, ...]


class LiveTournament(_Heading, frozen=True, kw_only=True):
    """A `Tournament` whose lists are keyed by id and by code, so that its patches are small."""

    standings: dict[str, Standing]
    tables: dict[str, TournamentTable]


class _Message(Value, frozen=True, tag_field="t"):
    pass


class WatchBoards(_Message, frozen=True, tag="watch"):
    """Ask for the boards of these tables, in place of those asked for before."""

    tables: Annotated[tuple[str, ...], Meta(max_length=MOST_BOARDS)]


class TournamentSnapshot(_Message, frozen=True, tag="snapshot"):
    """The reply to `hello`. `v` counts the patches of this connection's node only."""

    v: int
    state: LiveTournament


class TournamentPatch(_Message, frozen=True, tag="patch"):
    """A JSON Merge Patch to the snapshot's state."""

    v: int
    patch: dict[str, Any]


class TournamentBoard(_Message, frozen=True, tag="board"):
    """The whole state of a watched table, at version `v` of its room."""

    v: int
    state: State


TournamentClientMessage = Hello | Ping | WatchBoards
TournamentMessage = TournamentSnapshot | TournamentPatch | TournamentBoard | Refusal | Pong
