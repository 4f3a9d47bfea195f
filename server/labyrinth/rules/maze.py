"""A maze's walls and doorways, and where they let a piece walk."""

from collections.abc import Iterator

from labyrinth.rules.board import BANDS, HOURS, SPACES, band_offsets
from labyrinth_protocol.bodies import MazePlan
from labyrinth_protocol.words import Rings, Space

_INDEX = {space: index for index, space in enumerate(SPACES)}


class Maze:
    def __init__(self, plan: MazePlan) -> None:
        self.plan = plan
        self.pictures = plan.pictures
        self._out = frozenset(_INDEX[space] for space in plan.out)
        self._in = frozenset(_INDEX[space] for space in plan.in_)
        self._cw = frozenset(_INDEX[space] for space in plan.cw)

    def reach(self, rings: Rings, start: Space) -> frozenset[Space]:
        """Every space that a piece can walk to, its own included."""
        offsets = band_offsets(rings)
        seen = {_INDEX[start]}
        frontier = [*seen]
        while frontier:
            for neighbour in self._joined(frontier.pop(), offsets):
                if neighbour not in seen:
                    seen.add(neighbour)
                    frontier.append(neighbour)
        return frozenset(SPACES[index] for index in seen)

    def _joined(self, index: int, offsets: tuple[int, ...]) -> Iterator[int]:
        band, place = divmod(index, HOURS)
        if index in self._cw:
            yield band * HOURS + (place + 1) % HOURS
        if (behind := band * HOURS + (place - 1) % HOURS) in self._cw:
            yield behind
        for other, ours, theirs in (band - 1, self._out, self._in), (band + 1, self._in, self._out):
            if index in ours and 0 <= other < len(BANDS):
                facing = other * HOURS + (place + offsets[band] - offsets[other]) % HOURS
                if facing in theirs:
                    yield facing
