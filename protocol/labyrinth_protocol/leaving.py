"""Defines what a browser asks before it ceases to be a guest."""

from labyrinth_protocol.lobby import Listing
from labyrinth_protocol.words import Value


class Belongings(Value, frozen=True):
    """What a guest would leave behind, and their ways back. `rooms` is as in `yours`.

    `other_devices` counts the guest's other tokens, whether or not a browser still holds them.
    """

    has_recovery_code: bool
    other_devices: int
    rooms: tuple[Listing, ...]
