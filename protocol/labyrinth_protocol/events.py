"""Defines the events that a patch carries, which clients animate and show in the log."""

from typing import Literal

from labyrinth_protocol.words import (
    Card,
    Choice,
    Colour,
    ForfeitCause,
    Group,
    Hex32,
    Phase,
    Rings,
    Space,
    UnseatCause,
    Value,
)

DuelOutcome = Literal["throw", "conceded", "resigned", "missed", "ties"]
ReleaseCause = Literal["declined", "expired", "removed"]


class Secret(Value, frozen=True):
    """The choice and salt that a commitment is the hash of."""

    choice: Choice
    salt: Hex32


class _Event(Value, frozen=True, tag_field="e"):
    pass


class Joined(_Event, frozen=True, tag="joined"):
    seat: Colour


class Left(_Event, frozen=True, tag="left"):
    seat: Colour
    cause: UnseatCause | None = None


class Released(_Event, frozen=True, tag="released"):
    """A reservation ended without its guest taking the seat."""

    seat: Colour
    cause: ReleaseCause


class Started(_Event, frozen=True, tag="started"):
    first: Colour


class Moved(_Event, frozen=True, tag="moved"):
    """A player moved. The inner ring's rotation is given the short way round, from -5 to 6."""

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
    """A duel began. `die` is true if the stake was rolled."""

    attacker: Colour
    defender: Colour
    group: Group
    stake: int
    die: bool = False


class Thrown(_Event, frozen=True, tag="throw"):
    """The choices of one throw. A duellist who missed the reveal is absent from `reveals`."""

    n: int
    throw: int
    reveals: dict[Colour, Secret]


class DuelEnded(_Event, frozen=True, tag="duel_ended"):
    """A duel ended, and `cards` went from the loser to the winner.

    After ten ties, or when both duellists missed the reveal, there is no winner or loser.
    """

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
    """A player is out of the game. `cause` is absent if that was their own choice."""

    seat: Colour
    cause: ForfeitCause | None = None


class HandedOver(_Event, frozen=True, tag="handed_over"):
    """A bot has taken over this seat until its player takes it back."""

    seat: Colour


class TakenBack(_Event, frozen=True, tag="taken_back"):
    seat: Colour


class OvertimeBegan(_Event, frozen=True, tag="overtime"):
    pass


class Stirred(_Event, frozen=True, tag="stirred"):
    """The rings were turned by lot, and `rings` holds their new offsets."""

    rings: Rings


class Ended(_Event, frozen=True, tag="over"):
    pass


Event = (
    Joined
    | Left
    | Released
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
    | Stirred
    | Ended
)
