"""The fewest turns that a lone player needs to a space, from everywhere at once.

Spaces that are joined within a band form a corridor, and stay joined however the rings stand. A
maze has about thirty, so a set of corridors is one integer, and all 1,728 ring positions are one
array of 12 x 12 x 12.
"""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from labyrinth.rules.board import BANDS, HOURS, RING_BANDS, SPACES, space_at
from labyrinth.rules.catalogue import MAZES
from labyrinth_protocol.bodies import MazePlan
from labyrinth_protocol.words import Rings, Space

NEVER = 255
_POSITIONS = (HOURS, HOURS, HOURS)

Corridors = NDArray[np.uint64]


class Routes:
    def __init__(self, plan: MazePlan) -> None:
        self.corridor = _number_corridors(plan)
        count = max(self.corridor.values()) + 1
        self._bits = np.uint64(1) << np.arange(count, dtype=np.uint64)
        self._joined = self._join_corridors(plan)

    def without_rotation(self, goal: Space) -> NDArray[np.bool_]:
        """By ring position and corridor: can one walk to `goal` as the rings stand?"""
        return np.asarray(self._joined & self._bits[self.corridor[goal]], dtype=np.bool_)

    def turns_to(self, goal: Space) -> NDArray[np.uint8]:
        """By ring position and corridor: the fewest turns, at least 1, that end on `goal`."""
        turns = np.full(self._joined.shape, NEVER, dtype=np.uint8)
        within = np.full(_POSITIONS, self._bits[self.corridor[goal]])
        for count in range(1, NEVER):
            walkable = ((self._joined & within[..., None]) != 0) @ self._bits
            within = _before_a_rotation(walkable)
            fresh = ((within[..., None] & self._bits) != 0) & (turns == NEVER)
            if not fresh.any():
                break
            turns[fresh] = count
        return turns

    def reach(self, rings: Rings, start: Space) -> list[Space]:
        joined = int(self._joined[(*rings, self.corridor[start])])
        return [space for space, corridor in self.corridor.items() if joined >> corridor & 1]

    def _join_corridors(self, plan: MazePlan) -> Corridors:
        """By ring position and corridor: all the corridors that one can walk to."""
        joined = np.broadcast_to(self._bits, (*_POSITIONS, len(self._bits))).copy()
        for outside in plan.in_:
            for inside in plan.out:
                if BANDS.index(inside[0]) != BANDS.index(outside[0]) + 1:
                    continue
                # Every rim has a ring on one side, and one offset at which two doorways meet.
                ring, fixed = (outside, inside) if outside[0] in RING_BANDS else (inside, outside)
                offset = (int(fixed[1:]) - int(ring[1:])) % HOURS
                meeting = np.moveaxis(joined, RING_BANDS.index(ring[0]), 0)[offset]
                meeting[..., self.corridor[ring]] |= self._bits[self.corridor[fixed]]
                meeting[..., self.corridor[fixed]] |= self._bits[self.corridor[ring]]
        for via, bit in enumerate(self._bits):
            joined |= ((joined & bit) != 0) * joined[..., via, None]
        return joined


def _number_corridors(plan: MazePlan) -> dict[Space, int]:
    def first_of_corridor(space: Space) -> Space:
        for back in range(HOURS):
            number = int(space[1:]) - back
            if space_at(space[0], number - 1) not in plan.cw:
                return space_at(space[0], number)
        return space_at(space[0], 1)

    numbers: dict[Space, int] = {}
    return {space: numbers.setdefault(first_of_corridor(space), len(numbers)) for space in SPACES}


def _before_a_rotation(after: Corridors) -> Corridors:
    """Unite, for each ring position, the sets of the 53 positions that one rotation leads to."""
    any_inner = np.bitwise_or.reduce(after, axis=2, keepdims=True)
    before = after.copy()
    for axis in 0, 1:
        for step in 1, -1:
            before |= np.roll(any_inner, step, axis) | np.roll(after, 2 * step, axis)
    return before


@lru_cache(maxsize=64)  # About 400 kB each.
def routes_of(maze: int) -> Routes:
    return Routes(MAZES[maze].plan)


@lru_cache(maxsize=256)  # About 50 kB each.
def turns_to(maze: int, goal: Space) -> NDArray[np.uint8]:
    return routes_of(maze).turns_to(goal)
