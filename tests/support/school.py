"""The default limits, as they stand for a school whose pupils all arrive at the same moment."""

from dataclasses import replace
from ipaddress import ip_network

from labyrinth.web.limits import Limits, Rate

PUPILS = 256
_RATES = "requests", "guests", "rooms", "wrong_codes", "records", "puzzles", "tournament_changes"


async def start_school_node(world, pupils):
    """Start a node that allows so many pupils their share of each limit for an address.

    No bucket refills, so a slow machine does not make it easier. Loopback is no proxy here, so its
    connections are counted.
    """
    whole = Limits()
    rates = {name: Rate(getattr(whole, name).burst * pupils // PUPILS, 0) for name in _RATES}
    counts = {
        name: getattr(whole, name) * pupils // PUPILS
        for name in ("sockets_an_address", "connections_an_address")
    }
    return await world.start_node(
        replace(whole, **rates, **counts), proxies=(ip_network("10.0.0.1"),)
    )
