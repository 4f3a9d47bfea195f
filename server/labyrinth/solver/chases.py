"""Solves the chase for a duel between two players, without creatures, overtime or the stir.

By itself the chase is always a draw, unless the chaser is to move and has the other in reach. Every
way can be walked backwards. So a player to move is either out of the chaser's reach, and can stay
there, or can step onto the chaser's space, where the chaser cannot arrive to call a duel.

What takes a table is whether a player can keep safe and still take or block the card.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from labyrinth.solver.paths import Corridors, paths_of


class SafeMoves(NamedTuple):
    """The corridors from which the mover can do something, and leave the rival no duel to call.

    Each array is indexed by the rival's corridor and the flat ring position.
    """

    taking: Corridors
    """The mover takes the card. If it lies in the rival's corridor, that does not count as safe."""
    blocking: Corridors
    """The mover leaves the rival no way to the card."""


@lru_cache(maxsize=48)  # 0.4 MB each.
def safe_moves(maze: int, goal: int) -> SafeMoves:
    """`goal` is the corridor of the card's picture."""
    paths = paths_of(maze)
    out_of_reach = np.bitwise_or.reduce(paths.bits) & ~paths.in_one_turn
    is_blocked = out_of_reach >> goal & 1
    ends = is_blocked << goal, is_blocked * (out_of_reach | paths.each)
    return SafeMoves(*(paths.before_a_move(end).reshape(len(paths.each), -1) for end in ends))
