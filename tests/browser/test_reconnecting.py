import pytest

from labyrinth.store.rooms import PATCHES_KEPT
from tests.support.clients import level
from tests.support.proxy import Proxy
from tests.support.world import MEETING


async def one_move(red, yellow):
    await red.act("move", rotate=[1, 0, 3], to="B11")


async def more_than_is_kept(red, yellow):
    for _ in range(PATCHES_KEPT // 2):
        await red.stay()
        await yellow.stay()
    await level(red, yellow)
    await one_move(red, yellow)


async def the_start_of_a_duel(red, yellow):
    await red.act("move", rotate=[0, 1, 0], to="A11")
    await red.act("duel", against="yellow", group="troll", stake="die")
    await red.commit("rock")


@pytest.mark.parametrize("meanwhile", [one_move, more_than_is_kept, the_start_of_a_duel])
async def test_a_page_that_was_offline_equals_a_freshly_opened_one(world, visit, meanwhile):
    red, yellow = await world.table(position=MEETING, turn_seconds=0)
    async with Proxy(world.site.port) as proxy:
        person = await visit(proxy)
        await person.take_over(yellow)
        before = await person.table_as_shown()
        proxy.cut()
        await person.sees("Reconnecting")
        await meanwhile(red, yellow)
        proxy.mend()
        fresh = await visit()
        await fresh.take_over(yellow)
        assert await person.table_as_shown() == await fresh.table_as_shown() != before


async def test_a_move_whose_reply_was_lost_is_sent_again_and_turns_the_rings_once(world, visit):
    red, yellow = await world.table()
    async with Proxy(world.site.port) as proxy:
        person = await visit(proxy)
        await person.take_over(red)
        proxy.drops_replies = True
        await person.move(red.state, [1, 0, 0], "A12")
        await yellow.stay()
        proxy.cut()
        await person.sees("Reconnecting")
        proxy.mend()
        await person.sees("Round 2/60")
        await person.click("Stay and pass")
        await yellow.until(lambda: len(yellow.events("moved")) == 3)
    first, again, _ = [m for socket in person.sent for m in socket if m["t"] == "move"]
    assert (first, yellow.state["rings"]) == (again, [1, 0, 0])


async def test_a_page_plays_on_by_itself_after_the_server_restarts(world, visit):
    red, _ = await world.table()
    person = await visit()
    await person.take_over(red)
    await person.click("Outer ring clockwise")
    await world.site.stop()
    await person.sees("Reconnecting")
    site = await world.start_node(port=world.site.port)
    observer = await site.enter(person.code)
    await person.click("Turn the rings and stay")
    await observer.until(lambda: observer.state["rings"] == [1, 0, 0])
