"""The board's geometry: bands, spaces, chambers and the legal rotations."""

from labyrinth_protocol.words import Colour, Rings, Space

BANDS = "ABCDEF"
RING_BANDS = "BDF"
HOURS = 12


def space_at(band: str, number: int) -> Space:
    """Name a space by its printed number, which wraps round like a clock face."""
    return f"{band}{(number - 1) % HOURS + 1}"


SPACES: tuple[Space, ...] = tuple(space_at(b, n) for b in BANDS for n in range(1, HOURS + 1))

# In clockwise order, which is the order of play.
CHAMBERS: dict[Colour, Space] = {"red": "A12", "blue": "A3", "yellow": "A6", "green": "A9"}
# Two players sit opposite each other.
SEATING_ORDER: tuple[Colour, ...] = ("red", "yellow", "blue", "green")

_ONE_STEP = ((1, 0), (-1, 0), (0, 1), (0, -1))
ROTATIONS: tuple[Rings, ...] = (
    (0, 0, 0),
    *((outer * 2, middle * 2, 0) for outer, middle in _ONE_STEP),
    *((outer, middle, inner) for outer, middle in _ONE_STEP for inner in range(-5, 7)),
)


def shortest(rotation: Rings) -> Rings:
    """Spell a rotation as `ROTATIONS` does: the inner ring goes the short way round."""
    outer, middle, inner = rotation
    return outer, middle, (inner + 5) % HOURS - 5


def turned(rings: Rings, rotation: Rings) -> Rings:
    return (
        (rings[0] + rotation[0]) % HOURS,
        (rings[1] + rotation[1]) % HOURS,
        (rings[2] + rotation[2]) % HOURS,
    )


def band_offsets(rings: Rings) -> tuple[int, ...]:
    """How far each of the six bands stands from its printed position."""
    return 0, rings[0], 0, rings[1], 0, rings[2]
