"""The spaces, the legal rotations, and where a maze's walls and doorways let a piece walk."""

from collections.abc import Iterator

from labyrinth_protocol.bodies import MazePlan
from labyrinth_protocol.plays import Move
from labyrinth_protocol.state import State
from labyrinth_protocol.words import Rings, Space

BANDS = "ABCDEF"
HOURS = 12
SPACES: tuple[Space, ...] = tuple(f"{b}{n}" for b in BANDS for n in range(1, HOURS + 1))

_ONE_STEP = ((1, 0), (-1, 0), (0, 1), (0, -1))
ROTATIONS: tuple[Rings, ...] = (
    (0, 0, 0),
    *((outer * 2, middle * 2, 0) for outer, middle in _ONE_STEP),
    *((outer, middle, inner) for outer, middle in _ONE_STEP for inner in range(-5, 7)),
)

_INDEX = {space: index for index, space in enumerate(SPACES)}


def turned(rings: Rings, rotation: Rings) -> Rings:
    return (
        (rings[0] + rotation[0]) % HOURS,
        (rings[1] + rotation[1]) % HOURS,
        (rings[2] + rotation[2]) % HOURS,
    )


class Maze:
    def __init__(self, plan: MazePlan) -> None:
        self.plan = plan
        self.pictures = plan.pictures
        self._out = frozenset(_INDEX[space] for space in plan.out)
        self._in = frozenset(_INDEX[space] for space in plan.in_)
        self._cw = frozenset(_INDEX[space] for space in plan.cw)

    def moves(self, state: State) -> list[Move]:
        """Every legal move of the player whose turn it is. Outside phase `move` there are none."""
        start = state.players[state.turn].at if state.turn else None
        if not (state.phase == "move" and start and state.rings and state.round):
            return []
        if 0 < state.options.overtime < state.round:
            return [Move(rotation, space) for rotation in ROTATIONS for space in SPACES]
        return [
            Move(rotation, space)
            for rotation in ROTATIONS
            for space in sorted(self.reach(turned(state.rings, rotation), start))
        ]

    def reach(self, rings: Rings, start: Space) -> frozenset[Space]:
        """Every space that a piece can walk to, its own included."""
        offsets = 0, rings[0], 0, rings[1], 0, rings[2]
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
