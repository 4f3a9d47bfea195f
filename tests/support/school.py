"""The default limits, as they stand for a school whose pupils all arrive at the same moment."""

from dataclasses import replace
from unittest.mock import patch

from labyrinth.web.limits import Limits, Rate

PUPILS = 256
_RATES = "requests", "guests", "rooms", "wrong_codes", "records", "puzzles", "tournament_changes"


async def start_distant_node(world, limits):
    """Start a node that treats loopback as it would another machine, and not as a proxy."""
    with patch("labyrinth.web.admission._LOOPBACK", ()):
        return await world.start_node(limits)


async def start_school_node(world, pupils):
    """Start a node that allows so many pupils their share of each limit for an address.

    No bucket refills, so a slow machine does not make it easier.
    """
    whole = Limits()
    rates = {name: Rate(getattr(whole, name).burst * pupils // PUPILS, 0) for name in _RATES}
    counts = {
        name: getattr(whole, name) * pupils // PUPILS
        for name in ("sockets_an_address", "connections_an_address")
    }
    return await start_distant_node(world, replace(whole, **rates, **counts))
