"""What happened in a patch, for animation and the log."""

from typing import Literal

from labyrinth_protocol.words import Card, Choice, Colour, Group, Hex32, Phase, Rings, Space, Value

DuelOutcome = Literal["throw", "conceded", "resigned", "missed", "ties"]


class Secret(Value, frozen=True):
    """What a commitment seals."""

    choice: Choice
    salt: Hex32


class _Event(Value, frozen=True, tag_field="e"):
    pass


class Joined(_Event, frozen=True, tag="joined"):
    seat: Colour


class Left(_Event, frozen=True, tag="left"):
    seat: Colour


class Started(_Event, frozen=True, tag="started"):
    first: Colour


class Moved(_Event, frozen=True, tag="moved"):
    """The inner ring's amount is given the short way round, from -5 to 6."""

    seat: Colour
    rotate: Rings
    start: Space
    to: Space


class Took(_Event, frozen=True, tag="took"):
    seat: Colour
    card: Card


class TurnedUp(_Event, frozen=True, tag="turned_up"):
    card: Card


class DuelCalled(_Event, frozen=True, tag="duel"):
    """`die` says that the stake was rolled."""

    attacker: Colour
    defender: Colour
    group: Group
    stake: int
    die: bool = False


class Thrown(_Event, frozen=True, tag="throw"):
    """The choices of one throw. That of a duellist who missed the reveal is absent."""

    n: int
    throw: int
    reveals: dict[Colour, Secret]


class DuelEnded(_Event, frozen=True, tag="duel_ended"):
    """`cards` went from the loser to the winner. Ten ties or two missed reveals leave neither."""

    by: DuelOutcome
    cards: tuple[Card, ...]
    winner: Colour | None = None
    loser: Colour | None = None


class ExtraTurn(_Event, frozen=True, tag="extra_turn"):
    seat: Colour
    creature: Card


class Drew(_Event, frozen=True, tag="drew"):
    seat: Colour
    creature: Card
    against: Colour
    card: Card


class Missed(_Event, frozen=True, tag="missed"):
    """The player's clock ran out."""

    seat: Colour
    phase: Phase


class Resigned(_Event, frozen=True, tag="resigned"):
    seat: Colour


class HandedOver(_Event, frozen=True, tag="handed_over"):
    """A bot plays this seat for now."""

    seat: Colour


class TakenBack(_Event, frozen=True, tag="taken_back"):
    seat: Colour


class OvertimeBegan(_Event, frozen=True, tag="overtime"):
    pass


class Ended(_Event, frozen=True, tag="over"):
    pass


Event = (
    Joined
    | Left
    | Started
    | Moved
    | Took
    | TurnedUp
    | DuelCalled
    | Thrown
    | DuelEnded
    | ExtraTurn
    | Drew
    | Missed
    | Resigned
    | HandedOver
    | TakenBack
    | OvertimeBegan
    | Ended
)
