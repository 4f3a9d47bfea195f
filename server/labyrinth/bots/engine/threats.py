"""Estimates what the coming turns will do to everyone's chances, at three or four seats.

There is no exact table for so many players. Each is expected to take the card or call the duel
that helps them most, of those in their reach, as judged by the hands alone.
"""

from collections.abc import Sequence
from functools import cache
from itertools import product

import numpy as np

from labyrinth.bots.engine.features import Floats, Hub, Reach, share_of_card
from labyrinth.bots.holdings import CREATURE, KINDS, Holding, Holdings
from labyrinth.bots.win_odds import CREATURE_AT_MORE, claims
from labyrinth.rules.cards import FULL_SET
from labyrinth.rules.duels import DIE_FACES

# How much it counts that something is in reach now, after one rotation, or at all, for each player
# in the order of their turns. The rings will have turned again before the later ones move.
_WEIGHTS = np.array(
    [(0.85, 0.1, 0.04), (0.2, 0.12, 0.09), (0.03, 0.1, 0.08), (0, 0.08, 0.05)], dtype=np.float32
)
_WON = 1e6
"""The claim of a player who has reached the goal, beside which all others vanish."""


def of_threats(
    holdings: Sequence[Holdings], hub: Hub, unseen: Holding, goal: int, reach: Reach
) -> Floats:
    """Return the changes in chance, by holdings, board, who acts and who is affected."""
    effects = _effects(holdings, hub, unseen, goal)
    seats = effects.shape[-1]
    players = np.arange(seats)
    now, soon, always = _WEIGHTS[:seats].T[..., None, None]
    likely = now * reach.now + soon * reach.soon + always
    likely[players, players] = likely[:, seats]
    likely = likely[:, :seats].transpose(0, 2, 1)
    gains = effects[:, players, :, players].swapaxes(0, 1)
    # A player does a thing if it is in reach, and nothing that gains them more is.
    is_better = (gains[..., None] > gains[..., None, :]).astype(np.float32)
    chosen = likely * np.exp(np.log1p(-likely) @ is_better)
    threats: Floats = (chosen @ (effects * (gains > 0)[..., None])).swapaxes(1, 2)
    return threats


def _effects(holdings: Sequence[Holdings], hub: Hub, unseen: Holding, goal: int) -> Floats:
    """Return the changes in chance, by holdings, who acts, their target and who is affected.

    A player who is their own target takes the card. Any other calls their best duel.
    """
    by_kind = [tuple(zip(*each, strict=True)) for each in holdings]
    groups = [[_claims_after(counts, goal) for counts in each[:CREATURE]] for each in by_kind]
    standing, dueled, taken = (
        np.array([[g[n] for g in pair] for pair in groups]) for n in range(3)
    )
    boost = np.float32(CREATURE_AT_MORE) ** np.array([each[CREATURE] for each in by_kind], "f4")
    seats = boost.shape[-1]
    players = np.arange(seats)
    present = standing.sum(axis=1) * boost
    other_group = standing[:, ::-1, None]
    boost = boost[:, None, None]

    # A bystander's chance changes too, so each duel is judged for all players at once.
    by_stake = _shares((dueled + other_group) * boost).reshape(len(holdings), 2, 2, DIE_FACES, -1)
    by_stake = (by_stake[:, :, 0] + by_stake[:, :, 1]) / 2
    duels = np.concatenate([by_stake[:, :, 0], by_stake.mean(axis=2)], axis=1)
    duels = duels.reshape(len(holdings), -1, seats, seats, seats)
    best = np.einsum("hoaja->hoaj", duels).argmax(axis=1)
    after = np.take_along_axis(duels, best[:, None, :, :, None], axis=1)[:, 0]
    effects: Floats = after - _shares(present)[:, None, None]

    with_creature = present[:, None, None] * (
        1 + (CREATURE_AT_MORE - 1) * np.eye(seats, dtype="f4")
    )
    with_card = _shares(np.concatenate([(taken + other_group) * boost, with_creature], axis=1))
    kinds = np.array([share_of_card(kind, hub, unseen) for kind in KINDS], dtype=np.float32)
    changes = with_card - _shares(present)[:, None, None]
    effects[:, players, players] = np.einsum("k,hkas->has", kinds, changes)
    return effects


def _shares(all_claims: Floats) -> Floats:
    seats = all_claims.shape[-1]
    return all_claims / (all_claims @ np.ones((seats, seats), dtype=np.float32))


@cache  # Under 1,000 entries of 2 kB.
def _claims_after(counts: tuple[int, ...], goal: int) -> tuple[Floats, Floats, Floats]:
    """Return everyone's claims on one group: as they stand, after each duel, and after a card.

    The duels are listed by whether the caller wins, the stake, the caller and their target.
    """

    def after(winner: int, loser: int | None, stake: int) -> Sequence[float]:
        changed = list(counts)
        if loser is None:
            changed[winner] += min(stake, FULL_SET - sum(counts))
        else:
            changed[loser] -= min(stake, counts[loser])
            changed[winner] += min(stake, counts[loser])
        if max(changed) >= goal:
            return [_WON * (count >= goal) for count in changed]
        return claims(tuple(changed), goal)

    players = range(len(counts))
    duels = [
        after(caller, target, stake) if wins else after(target, caller, stake)
        for wins, stake in product((True, False), range(1, DIE_FACES + 1))
        for caller, target in product(players, players)
    ]
    cards = [after(taker, None, 1) for taker in players]
    return np.array(claims(counts, goal), "f4"), np.array(duels, "f4"), np.array(cards, "f4")
