"""Reduces hands to card counts, and computes the expected gain of duels and blind draws."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from labyrinth.rules.cards import Hand
from labyrinth.rules.duels import DIE_FACES
from labyrinth_protocol.words import Card, Group, Stake

Kind = Literal[0, 1, 2]
TROLL: Kind = 0
TREASURE: Kind = 1
CREATURE: Kind = 2
KINDS = (TROLL, TREASURE, CREATURE)
KIND_OF_GROUP: dict[Group, Kind] = {"troll": TROLL, "treasure": TREASURE}
KIND_NAMED: dict[str, Kind] = {"troll": TROLL, "treasure": TREASURE, "creature": CREATURE}

Holding = tuple[int, ...]
"""How many cards of each kind one player holds."""
Holdings = tuple[Holding, ...]
"""One holding for each player: the mover's first, then the others' in the order of play."""
MOVER = 0

Score = Callable[[Holdings], float]
"""A function that rates the holdings for the mover. Higher is better."""


def kind_of(card: Card) -> Kind:
    return KIND_NAMED[card[:-2]]


def holding(hand: Hand) -> Holding:
    kinds = [kind_of(card) for card in hand]
    return tuple(map(kinds.count, KINDS))


def has_won(held: Holding, goal: int) -> bool:
    """A duel for several cards can carry a player past the goal. Creatures never count."""
    return held[TROLL] >= goal or held[TREASURE] >= goal


def seen_by(player: int, holdings: Holdings) -> Holdings:
    """Rotate the holdings so that `player` is the mover."""
    return holdings[player:] + holdings[:player]


def gaining(holdings: Holdings, player: int, kind: Kind, count: int = 1) -> Holdings:
    changed = list(holdings[player])
    changed[kind] += count
    return (*holdings[:player], tuple(changed), *holdings[player + 1 :])


def taking(holdings: Holdings, other: int, kind: Kind, count: int = 1) -> Holdings:
    """Move `count` cards from `other` to the mover, or the other way if `count` is negative."""
    return gaining(gaining(holdings, other, kind, -count), MOVER, kind, count)


def duel_gains(holdings: Holdings, other: int, score: Score) -> dict[tuple[Group, Stake], float]:
    """Return the mover's expected gain from each legal duel with `other`, whoever calls it."""
    now = score(holdings)
    gains: dict[tuple[Group, Stake], float] = {}
    for group, kind in KIND_OF_GROUP.items():
        ours, theirs = holdings[MOVER][kind], holdings[other][kind]
        if ours or theirs:
            moved = range(-min(ours, DIE_FACES), min(theirs, DIE_FACES) + 1)
            gain = {n: score(taking(holdings, other, kind, n)) - now if n else 0 for n in moved}
            by_stake = [
                (gain[min(stake, theirs)] + gain[-min(stake, ours)]) / 2
                for stake in range(1, DIE_FACES + 1)
            ]
            gains[group, "one"] = by_stake[0]
            gains[group, "die"] = sum(by_stake) / DIE_FACES
    return gains


class WantedDuel(NamedTuple):
    caller_gain: float
    """The expected gain of the player who calls the duel."""
    mover_gain: float
    """The expected gain of the mover, who may be a duellist or a bystander."""
    target: int


def duels_wanted_by(caller: int, holdings: Holdings, score: Score) -> list[WantedDuel]:
    """Return `caller`'s best profitable duel against each player, sorted with the best last."""
    theirs, wanted = seen_by(caller, holdings), []
    for other in range(1, len(holdings)):
        gains = duel_gains(theirs, other, score)
        terms = max(gains, key=gains.__getitem__, default=None)
        if terms and gains[terms] > 0:
            effects = duel_gains(theirs, other, lambda after: score(seen_by(-caller, after)))
            wanted.append(WantedDuel(gains[terms], effects[terms], (caller + other) % len(theirs)))
    return sorted(wanted)


def draw_gain(holdings: Holdings, other: int, score: Score) -> float:
    """Return the mover's expected gain from playing a creature for a blind draw from `other`."""
    spent, theirs = gaining(holdings, MOVER, CREATURE, -1), holdings[other]
    total = sum(theirs[kind] * score(taking(spent, other, kind)) for kind in KINDS if theirs[kind])
    return total / sum(theirs) - score(holdings)
