"""The sixteen cards, and what a hand of them amounts to."""

from collections.abc import Iterable
from typing import Literal

from labyrinth_protocol.words import Card, Group

Hand = tuple[Card, ...]
"""Always sorted, so that the lowest-numbered card of a kind comes first."""

GROUPS: tuple[Group, ...] = ("troll", "treasure")
FULL_SET = 6
CARDS: tuple[Card, ...] = (
    *(f"{group}-{number}" for group in GROUPS for number in range(1, FULL_SET + 1)),
    *(f"creature-{number}" for number in range(1, 5)),
)


def of_kind(hand: Hand, kind: Group | Literal["creature"]) -> Hand:
    return tuple([card for card in hand if card.startswith(kind)])


def with_cards(hand: Hand, cards: Iterable[Card]) -> Hand:
    return tuple(sorted((*hand, *cards)))


def without_cards(hand: Hand, cards: Hand) -> Hand:
    return tuple(card for card in hand if card not in cards)


def standing(hand: Hand) -> tuple[int, int]:
    """The size of the larger group, then of the smaller: what places are decided by."""
    trolls, treasures = (len(of_kind(hand, group)) for group in GROUPS)
    return max(trolls, treasures), min(trolls, treasures)
