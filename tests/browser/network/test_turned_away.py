"""A page whose socket goes over a limit says which."""

import pytest

from labyrinth.web.limits import Limits, Rate

pytestmark = pytest.mark.extended


@pytest.mark.parametrize("path", ["r/AAAAAA", "t/AAAAAAA"])
async def test_too_many_wrong_codes_are_named_as_the_cause(world, visit, path):
    site = await world.start_node(Limits(wrong_codes=Rate(1, 0)))
    await site.http.get("/api/rooms/BBBBBB")
    person = await visit(site)
    await person.open(path)
    await person.sees("Too many wrong codes were tried from your network.")
    await site.stop()
    await person.sees("Connection lost")


async def test_too_many_tabs_are_named_as_the_cause(world, visit):
    site = await world.start_node(Limits(sockets_a_person=1))
    guest, person = await site.guest(), await visit(site)
    await site.lobby(guest)
    await person.open_as(guest, f"r/{await world.site.room()}")
    await person.sees("The game is open in too many tabs.")
