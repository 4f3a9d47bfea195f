"""Estimates the mover's chance of winning from the hands alone."""

from functools import cache
from importlib.resources import files

import msgspec

from labyrinth.bots.holdings import CREATURE, MOVER, Holdings, has_won
from labyrinth.bots.models.more_players import counts_of, unfinished_counts
from labyrinth.bots.models.two_players import unfinished_holdings

_TABLES = msgspec.json.decode(
    files("labyrinth.bots.models").joinpath("tables.json").read_bytes(),
    type=dict[str, dict[int, list[float]]],
)
_ODDS_AGAINST = {
    goal: dict(zip(unfinished_holdings(goal), odds, strict=True))
    for goal, odds in _TABLES["odds"].items()
}
_CLAIMS = {
    goal: dict(zip(unfinished_counts(goal), claims, strict=True))
    for goal, claims in _TABLES["claims"].items()
}
# A creature in hand multiplies a player's odds by these factors, at two seats and at more. The bot
# therefore plays a creature only for a larger gain.
_CREATURE_AT_TWO = 1.5
CREATURE_AT_MORE = 1.4


def win_chance(holdings: Holdings, goal: int) -> float:
    if any(has_won(held, goal) for held in holdings):
        return has_won(holdings[MOVER], goal)
    if len(holdings) == 2:
        ours, theirs = holdings
        odds = _ODDS_AGAINST[goal][(*ours[:CREATURE], 0), (*theirs[:CREATURE], 0)]
        return 1 / (1 + odds * _CREATURE_AT_TWO ** (theirs[CREATURE] - ours[CREATURE]))
    trolls, treasures, creatures = zip(*holdings, strict=True)
    totals = [
        (on_trolls + on_treasures) * CREATURE_AT_MORE**count
        for on_trolls, on_treasures, count in zip(
            claims(trolls, goal), claims(treasures, goal), creatures, strict=True
        )
    ]
    return float(totals[MOVER] / sum(totals))


@cache
def claims(cards: tuple[int, ...], goal: int) -> list[float]:
    """Return each player's claim on a group, given how many of its `cards` each holds."""
    return [_CLAIMS[goal][counts_of(cards, player)] for player in range(len(cards))]


def place_share(holdings: Holdings) -> float:
    """Return the mover's share of first place if the round limit ended the game now."""
    standings = [sorted(held[:CREATURE], reverse=True) for held in holdings]
    best = max(standings)
    return (standings[MOVER] == best) / standings.count(best)
