import asyncio
import re

import pytest
from playwright.async_api import expect

from labyrinth.store.rooms.versions import PATCHES_KEPT
from tests.support.clients import until_synced
from tests.support.proxy import Proxy
from tests.support.world import MEETING

pytestmark = pytest.mark.extended


async def one_move(red, yellow):
    await red.act("move", rotate=[1, 0, 3], to="B11")


async def more_than_is_kept(red, yellow):
    for _ in range(PATCHES_KEPT // 2):
        await red.stay()
        await yellow.stay()
    await until_synced(red, yellow)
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
        await person.sit_as(yellow)
        before = await person.table_as_shown()
        proxy.cut()
        await person.sees("Reconnecting")
        await meanwhile(red, yellow)
        proxy.restore()
        fresh = await visit()
        await fresh.sit_as(yellow)
        assert await person.table_as_shown() == await fresh.table_as_shown() != before


async def test_a_move_whose_reply_was_lost_is_sent_again_and_turns_the_rings_once(world, visit):
    red, yellow = await world.table()
    async with Proxy(world.site.port) as proxy:
        person = await visit(proxy)
        await person.sit_as(red)
        proxy.drops_replies = True
        await person.move(red.state, [1, 0, 0], "A12")
        await yellow.stay()
        proxy.cut()
        await person.sees("Reconnecting")
        proxy.restore()
        await person.sees("Round 2/60")
        await person.click("Stay and pass")
        await yellow.until(lambda: len(yellow.events("moved")) == 3)
    first, again, _ = [m for socket in person.sent for m in socket if m["t"] == "move"]
    assert (first, yellow.state["rings"]) == (again, [1, 0, 0])


async def test_a_page_plays_on_by_itself_after_the_server_restarts(world, visit):
    red, _ = await world.table()
    person = await visit()
    await person.sit_as(red)
    await person.click("Outer ring clockwise")
    await world.site.stop()
    await person.sees("Reconnecting")
    site = await world.start_node(port=world.site.port)
    observer = await site.enter(person.code)
    await person.click("Turn the rings and stay")
    await observer.until(lambda: observer.state["rings"] == [1, 0, 0])


async def test_a_link_that_silently_carries_nothing_is_noticed_on_both_sides(world, visit):
    red, yellow = await world.table(turn_seconds=0)
    await red.close()
    async with Proxy(world.site.port) as proxy:
        person = await visit(proxy)
        await person.sit_as(red)
        await yellow.until_present("red", "yellow")
        proxy.stall()
        await asyncio.gather(person.sees("Reconnecting"), yellow.until_present("yellow"))
        await expect(person.page.locator("button.go")).to_be_disabled()
        proxy.restore()
        await person.click("Stay and pass")
        await yellow.until_present("red", "yellow")
        await yellow.until(lambda: yellow.state["turn"] == "yellow")


@pytest.mark.parametrize("past_the_end", [False, True])
async def test_a_page_that_was_frozen_catches_up_without_a_pile_of_animations(
    world, visit, past_the_end
):
    red, yellow = await world.duel(turn_seconds=0)
    async with Proxy(world.site.port) as proxy:
        person = await visit(proxy, reduced_motion="no-preference")
        await person.sit_as(red)
        await person.page.evaluate(
            """() => new MutationObserver(() => {
              window.animated ||= !!document.querySelector(".thrown, .fresh, .flying");
            }).observe(document.body, { childList: true, subtree: true })"""
        )
        debugger = await person.page.context.new_cdp_session(person.page)
        await debugger.send("Debugger.enable")
        await debugger.send("Debugger.pause")
        proxy.cut()
        for choice in "rock", "rock", "paper":
            await asyncio.gather(red.commit("rock"), yellow.commit(choice))
            await asyncio.gather(red.reveal(), yellow.reveal())
            await until_synced(red, yellow)
        if past_the_end:
            await yellow.act("resign")
        proxy.restore()
        await debugger.send("Debugger.disable")
        await person.sees("You win!" if past_the_end else "Tester (Yellow)'s turn")
        await expect(person.page.locator(".banner")).to_have_count(0)
        assert not await person.page.evaluate("window.animated")


async def test_two_tabs_of_one_seat_count_once_and_closing_one_changes_nothing(world, visit):
    red, yellow = await world.duel()
    await red.close()
    first = await visit()
    await first.sit_as(red)
    second = await first.page.context.new_page()
    await second.goto(first.page.url)
    press = (
        "name => [...document.querySelectorAll('button')].find(b => b.innerText == name)?.click()"
    )
    await expect(second.get_by_role("button", name="Rock")).to_be_enabled()
    await asyncio.gather(first.page.evaluate(press, "Paper"), second.evaluate(press, "Rock"))
    await yellow.until(lambda: yellow.state["duel"]["commits"])
    await second.close()
    await yellow.commit("scissors")
    await yellow.reveal()
    await first.hears(re.compile(r"Tester \(Red\): (Paper|Rock)"))
    await yellow.act("resign")
    await first.has_checked_the_duels()
    assert (len(yellow.events("throw")), yellow.of_type("presence")[-1]["here"]) == (
        1,
        ["red", "yellow"],
    )
