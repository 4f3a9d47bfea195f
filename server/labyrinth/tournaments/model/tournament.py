"""A tournament's whole state. Redis stores it as JSON, so its names are part of the format."""

from collections.abc import Iterator
from typing import Literal

from labyrinth_protocol.state import Options, TournamentLink
from labyrinth_protocol.tournaments import TournamentPhase
from labyrinth_protocol.words import BotLevel, Value


class Entrant(Value, frozen=True):
    name: str
    """A house bot's name. It is empty for a guest, whose name is stored with them."""
    number: int
    bot: BotLevel | None = None
    program: bool = False
    alias: str = ""
    """The name that the organiser has given them, which their own renames cannot end
    while the tournament runs."""
    out: Literal["left", "removed"] | None = None


class TableResult(Value, frozen=True):
    points: tuple[float, ...]
    absent: tuple[str, ...] = ()
    was_played: bool = False


class Table(Value, frozen=True):
    code: str
    players: tuple[str, ...]
    """The entrants' ids, in the seating order of the colours."""
    result: TableResult | None = None
    must_end: bool = False
    """Whether the organiser has ended the table, which its room may have yet to learn."""


class Round(Value, frozen=True):
    tables: tuple[Table, ...]
    byes: tuple[str, ...]
    ends_ms: int | None = None
    is_open: bool = False
    """Whether all of its rooms exist. Until then, nobody is shown the round."""


class StoredTournament(Value, frozen=True):
    code: str
    name: str
    organiser: str
    options: Options
    round_count: int
    seed: str
    """The secret from which each round's seating and its tables' codes follow."""
    active_ms: int
    """When the tournament last changed or, once it is over, when it ended."""
    round_minutes: float | None = None
    admits_programs: bool = False
    is_automatic: bool = False
    entrants: dict[str, Entrant] = {}
    entries: int = 0
    """How many have ever entered, which numbers the next."""
    removed: tuple[str, ...] = ()
    rounds: tuple[Round, ...] = ()
    next_round_ms: int | None = None
    is_cut_short: bool = False

    @property
    def phase(self) -> TournamentPhase:
        if next(self.running_tables(), None):
            return "playing"
        if not self.has_rounds_left:
            return "over"
        return "between" if self.rounds else "waiting"

    @property
    def has_rounds_left(self) -> bool:
        return not self.is_cut_short and len(self.rounds) < self.round_count

    @property
    def active(self) -> list[str]:
        """The ids of those who would be seated now."""
        return [entrant_id for entrant_id, entrant in self.entrants.items() if not entrant.out]

    def running_tables(self) -> Iterator[tuple[int, Table]]:
        """Yield the tables without a result, each with its number. All are of the last round."""
        tables = self.rounds[-1].tables if self.rounds else ()
        return ((number, table) for number, table in enumerate(tables, 1) if not table.result)

    def link(self, table_number: int) -> TournamentLink:
        """The link gets the tournament's name when its room is stored."""
        ends_ms = self.rounds[-1].ends_ms
        return TournamentLink(self.code, "", len(self.rounds), table_number, ends_ms)
