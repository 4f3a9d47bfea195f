"""The ways in which a room can come about, and all the ways in which such rooms differ.

Redis stores a room's origin with it.
"""

from dataclasses import dataclass
from typing import ClassVar, Literal

from labyrinth_protocol.state import TournamentLink
from labyrinth_protocol.words import Value


@dataclass(frozen=True, slots=True, kw_only=True)
class OriginPolicy:
    invitation: Literal["challenge", "rematch", "table"] | None = None
    """The kind of notice that those get for whom a seat is held."""
    is_offer: bool = False
    """Whether one person has opened the table for certain others."""
    join_ms: int | None = None
    """How long the table waits for its players, if it does so by the clock."""
    needs_everyone: bool = False
    """Whether the table ends when one of its people leaves or does not come."""
    is_fixture: bool = False
    """Whether the game has to be played. It then starts without the absent, takes nobody else,
    is not called off for a resignation or another game, and has no rematch."""


class _Origin(Value, frozen=True, tag_field="kind"):
    policy: ClassVar[OriginPolicy]


class OwnTable(_Origin, frozen=True, tag="table"):
    """A host has opened the table for whoever comes."""

    policy = OriginPolicy()


class QuickMatch(_Origin, frozen=True, tag="quick_match"):
    policy = OriginPolicy(join_ms=20_000, needs_everyone=True)

    queued_ms: dict[str, int]
    """When each guest joined the queue. They keep that if the match is called off."""


class Rematch(_Origin, frozen=True, tag="rematch"):
    policy = OriginPolicy(invitation="rematch", is_offer=True)

    of: str
    """The code of the earlier game."""


class Challenge(_Origin, frozen=True, tag="challenge"):
    """The host has challenged a past opponent."""

    policy = OriginPolicy(invitation="challenge", is_offer=True, needs_everyone=True)


class InTournament(_Origin, frozen=True, tag="tournament"):
    policy = OriginPolicy(invitation="table", join_ms=120_000, is_fixture=True)

    link: TournamentLink


Origin = OwnTable | QuickMatch | Rematch | Challenge | InTournament
OWN_TABLE = OwnTable()


def link_of(origin: Origin) -> TournamentLink | None:
    return origin.link if isinstance(origin, InTournament) else None


def queued_ms_of(origin: Origin) -> dict[str, int]:
    return origin.queued_ms if isinstance(origin, QuickMatch) else {}


def earlier_game_of(origin: Origin) -> str | None:
    return origin.of if isinstance(origin, Rematch) else None
