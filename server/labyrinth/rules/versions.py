"""The versions of the rules. A game carries its own, so old games play on and verify unchanged."""

from msgspec.structs import replace

from labyrinth.rules.cards import FULL_SET
from labyrinth_protocol.state import Options
from labyrinth_protocol.words import Value


class Rules(Value, frozen=True):
    """The defaults are version 1. They must never change, since stored games leave them out."""

    version: int = 1
    most_missed_in_a_row: int = 3
    most_missed_in_all: int = 6
    allows_forfeit: bool = False
    """Whether the others may remove an absent player."""
    goal: int = FULL_SET
    """How many cards of one group win. From version 2, the table chooses it."""
    allows_time_up: bool = False
    """Whether a tournament may end the game before its round limit."""
    stir: bool = False
    """Whether quiet turns make the rings turn by lot. From version 3, the table chooses it."""


FIRST_RULES = Rules()
_SECOND_RULES = Rules(version=2, allows_forfeit=True, allows_time_up=True)
CURRENT_RULES = replace(_SECOND_RULES, version=3)
RULES = {rules.version: rules for rules in (FIRST_RULES, _SECOND_RULES, CURRENT_RULES)}


def rules_of(version: int, options: Options) -> Rules:
    """A version ignores the options that came after it."""
    goal = options.goal if version >= 2 else FULL_SET
    return replace(RULES[version], goal=goal, stir=options.stir and version >= 3)
