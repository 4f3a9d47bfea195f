"""A tab that stays open while the server becomes a newer release."""

import json
import re
import shutil

import pytest
from playwright.async_api import expect

from labyrinth.web.http import pages
from tests.support.inspection import axe_violations

pytestmark = pytest.mark.extended

NEWS = "There is a new version"


def next_release(folder):
    """The built client, with none of its files under the name that it has now."""
    shutil.copytree(pages._BUILT, folder)
    for asset in (folder / "assets").glob("index-*"):
        asset.rename(asset.with_name(asset.name.replace("index-", "next-")))
    page = folder / "index.html"
    page.write_text(page.read_text().replace("index-", "next-"))
    return folder


async def restart(world, person, site):
    """Return the new node, once the page has asked it for its release."""
    await site.stop()
    await person.sees("Reconnecting")
    async with person.page.expect_response(f"{site.url}/"):
        return await world.start_node(port=site.port)


async def has_the_next_release(person):
    script = person.page.locator("script[type=module]")
    await expect(script).to_have_attribute("src", re.compile("next-"))


@pytest.mark.parametrize("has_storage", [True, False])
async def test_a_tab_keeps_its_seat_and_its_sealed_choice_through_an_upgrade(
    world, visit, tmp_path, monkeypatch, has_storage
):
    red, yellow = await world.duel(turn_seconds=0)
    person = await visit(viewport={"width": 360, "height": 640})
    await person.sit_as(red)
    if not has_storage:
        await person.page.evaluate("() => { Storage.prototype.setItem = () => { throw 0; }; }")
    await person.click("Rock")
    await yellow.until(lambda: "red" in yellow.state["duel"]["commits"])
    monkeypatch.setattr(pages, "_BUILT", next_release(tmp_path / "static"))
    site = await restart(world, person, world.site)
    if has_storage:
        await has_the_next_release(person)
    else:
        await person.sees(NEWS)
        assert await axe_violations(person.page) == []
    yellow = await site.enter(person.code, yellow.guest)
    await yellow.commit("scissors")
    await yellow.reveal()
    await person.sees("Tester (Red) beat")


async def test_a_tab_reloads_only_for_an_upgrade_and_only_once_if_it_gets_the_old_page_again(
    world, visit
):
    red, _ = await world.table(turn_seconds=0)
    person, loads = await visit(), []
    await person.sit_as(red)
    person.page.on("load", lambda page: loads.append(page))
    site = await restart(world, person, world.site)
    await person.click("Stay and pass")
    await person.sees("Tester (Yellow)'s turn")
    assert loads == []

    await person.page.route(f"{site.url}/", lambda route: route.fulfill(body="Another release"))
    async with person.page.expect_event("load"):
        site = await restart(world, person, site)
    await person.sees("Tester (Yellow)'s turn")
    await restart(world, person, site)
    await person.sees(NEWS)
    assert len(loads) == 1


async def hears(person, rewrite):
    """Each message from the server reaches the page as the messages that `rewrite` makes of it."""

    def relay(socket):
        def pass_on(text):
            for message in rewrite(json.loads(text)):
                socket.send(json.dumps(message))

        socket.connect_to_server().on_message(pass_on)

    await person.page.route_web_socket("**/ws/rooms/*", relay)


async def test_a_state_that_the_page_cannot_draw_asks_for_a_reload(world, visit):
    red, _ = await world.table(turn_seconds=0)
    person = await visit()

    def with_other_hands(message):
        if message["t"] == "patch":
            message["patch"]["players"] = {"red": {"cards": {"trolls": 0}}}
        return [message]

    await hears(person, with_other_hands)
    await person.sit_as(red)
    await red.stay()
    await person.sees("This page cannot go on")
    await person.click("Reload")
    await person.sees("Tester (Yellow)'s turn")
    assert person.errors
    person.errors.clear()
