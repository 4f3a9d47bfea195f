"""A room's public state: one view for players and spectators. What does not apply is absent."""

from labyrinth_protocol.words import (
    BotLevel,
    Card,
    Colour,
    EndReason,
    Group,
    Hex32,
    Phase,
    Rings,
    Space,
    Value,
)


class Options(Value, frozen=True):
    """A table's settings. `turn_seconds` 0 is no clock; `overtime` 0 is no overtime.

    Without `lighting`, clients are asked not to show what is in reach.
    """

    seats: int
    turn_seconds: int
    rounds: int
    overtime: int
    listed: bool
    rated: bool = False
    spectators: bool = True
    lighting: bool = True


class Player(Value, frozen=True):
    """A seat.

    A person has an `id` and a bot its level; a seat with both is played by a bot until its owner
    returns. One who has deleted themselves has an empty name. `missed` counts moves lost to the
    clock. At a rated table, `rating` is the one brought to it. A `program` is a guest that has
    declared itself a bot.
    """

    name: str
    cards: tuple[Card, ...]
    id: str | None = None
    bot: BotLevel | None = None
    at: Space | None = None
    missed: int = 0
    resigned: bool = False
    rating: int | None = None
    provisional: bool = False
    rating_change: int | None = None
    program: bool = False


class Expected(Value, frozen=True):
    """Someone for whom a seat is held."""

    id: str
    name: str


class Duel(Value, frozen=True):
    """The duel under way. `stand_ins` missed this throw's clock, and the server chose for them."""

    n: int
    throw: int
    attacker: Colour
    defender: Colour
    group: Group
    stake: int
    commits: dict[Colour, Hex32]
    revealed: tuple[Colour, ...] = ()
    stand_ins: tuple[Colour, ...] = ()


class Result(Value, frozen=True):
    """How the game ended. One that was abandoned or called off has no winners and no places."""

    winners: tuple[Colour, ...]
    places: dict[Colour, int]
    reason: EndReason


class State(Value, frozen=True):
    """All that a client needs to draw the table.

    `deck` counts the face-down cards, `spent` lists the creatures that have left the game, and
    `may_duel` the players whom the mover may challenge. `deadline` is in milliseconds on the
    server's clock; while `paused`, the clock waits for one of the players to return. `matched`
    marks a quick match, which has no host. `rematch` is the code of the table that follows.
    """

    code: str
    phase: Phase
    seed_hash: Hex32
    host: str
    options: Options
    players: dict[Colour, Player]
    matched: bool = False
    expected: tuple[Expected, ...] = ()
    maze: int | None = None
    rings: Rings | None = None
    order: tuple[Colour, ...] | None = None
    turn: Colour | None = None
    round: int | None = None
    card: Card | None = None
    deck: int | None = None
    spent: tuple[Card, ...] = ()
    may_duel: tuple[Colour, ...] = ()
    duel: Duel | None = None
    deadline: int | None = None
    paused: bool = False
    result: Result | None = None
    seed: Hex32 | None = None
    rematch: str | None = None
