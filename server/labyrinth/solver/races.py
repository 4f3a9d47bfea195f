"""Solves the race for a card between two players, without duels, creatures, overtime or the stir.

The race is solved backwards, from the positions that have a way at once. A set of positions is an
array indexed by the winner's corridor and the ring position, whose elements are bit sets of the
loser's corridors.
"""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from labyrinth.solver.paths import POSITIONS, Corridors, Paths, before_a_rotation, paths_of
from labyrinth_protocol.words import Rings, Space

Race = NDArray[np.int8]
"""Race values, indexed by the mover's corridor, the flat ring position and the rival's corridor."""


def race_value(maze: int, rings: Rings, mover: Space, rival: Space, picture: Space) -> int:
    """Return `k` if the mover can take the card by their `k`th move, and no sooner.

    That holds whatever the rival does. The value is `-k` if the rival can do so, and otherwise 0.
    """
    corridor = paths_of(maze).corridor
    table = race(maze, corridor[picture])
    return int(table[corridor[mover], np.ravel_multi_index(rings, POSITIONS), corridor[rival]])


@lru_cache(maxsize=48)  # 1.6 MB each.
def race(maze: int, goal: int) -> Race:
    """Return every position's `race_value`, for a picture in the corridor `goal`."""
    paths = paths_of(maze)
    size = len(paths.each)
    moving, waiting = np.zeros((2, size, np.prod(POSITIONS), size), dtype=np.int8)
    depth = 0
    for won, lost in _deepening(paths, goal):
        moving += _members(won, size)
        waiting += _members(lost, size)
        depth += 1
    # A position that is won in `k` moves has been counted at every depth from `k` on.
    for counts in moving, waiting:
        counts[:] = (depth + 1 - counts) * (counts > 0)
    values: Race = moving - waiting.T
    return values


def _deepening(paths: Paths, goal: int) -> Iterator[tuple[Corridors, Corridors]]:
    """Yield the positions that are won within 1, 2, ... moves, until no more are found.

    The first set of each pair has the winner to move, and the second the loser.
    """
    everywhere = np.bitwise_or.reduce(paths.bits)
    has_way = paths.in_one_turn[goal]  # Every way can also be walked backwards.
    won = at_once = (has_way & paths.each != 0) * everywhere
    while True:
        lost = everywhere & ~(paths.before_a_move(everywhere & ~won) | has_way)
        yield won, lost
        walks_in = np.zeros_like(won)
        for corridor, losers in enumerate(lost):
            walks_in |= (paths.by_walking >> corridor & 1) * losers
        won, before = at_once | before_a_rotation(walks_in), won
        if np.array_equal(won, before):
            return


def _members(sets: Corridors, size: int) -> NDArray[np.int8]:
    """Spell each bit set out along a new last axis, as ones and zeros."""
    bits = np.unpackbits(sets.astype("<u4", copy=False).view(np.uint8), bitorder="little")
    return bits.view(np.int8).reshape(size, -1, 32)[..., :size]
