"""A tab that stays open while the server becomes a newer release."""

import json
import re
import shutil

from playwright.async_api import expect

from labyrinth.web.http import pages
from tests.support.inspection import axe_violations

NEWS = "There is a new version"


def next_release(folder):
    """The built client, with none of its files under the name that it has now."""
    shutil.copytree(pages._BUILT, folder)
    for asset in (folder / "assets").glob("index-*"):
        asset.rename(asset.with_name(asset.name.replace("index-", "next-")))
    page = folder / "index.html"
    page.write_text(page.read_text().replace("index-", "next-"))
    return folder


async def test_a_tab_plays_on_after_an_upgrade_and_offers_a_reload(
    world, visit, tmp_path, monkeypatch
):
    red, yellow = await world.table(turn_seconds=0)
    person = await visit(viewport={"width": 360, "height": 640})
    await person.sit_as(red)

    async def restart(site):
        await site.stop()
        await person.sees("Reconnecting")
        async with person.page.expect_response(f"{site.url}/") as check:
            site = await world.start_node(port=site.port)
        await (await check.value).finished()
        await person.click("Stay and pass")
        await (await site.enter(person.code, yellow.guest)).stay()
        return site

    same = await restart(world.site)
    await person.sees("Round 2/60")
    await expect(person.page.get_by_text(NEWS)).to_have_count(0)

    monkeypatch.setattr(pages, "_BUILT", next_release(tmp_path / "static"))
    await restart(same)
    await person.sees("Round 3/60")
    await person.sees(NEWS)
    assert await axe_violations(person.page) == []
    await person.click("Reload")
    script = person.page.locator("script[type=module]")
    await expect(script).to_have_attribute("src", re.compile("next-"))
    await person.sees("Round 3/60")
    await expect(person.page.get_by_text(NEWS)).to_have_count(0)


async def hears(person, rewrite):
    """Each message from the server reaches the page as the messages that `rewrite` makes of it."""

    def relay(socket):
        def pass_on(text):
            for message in rewrite(json.loads(text)):
                socket.send(json.dumps(message))

        socket.connect_to_server().on_message(pass_on)

    await person.page.route_web_socket("**/ws/rooms/*", relay)


async def test_messages_fields_and_events_of_a_newer_server_are_ignored(world, visit):
    def with_novelties(message):
        for part in message, message.get("state", {}), message.get("patch", {}):
            part["weather"] = {"wind": 3}
        if "events" in message:
            message["events"] = [e for event in message["events"] for e in (event, {"e": "gust"})]
        return [{"t": "forecast"}, message, {"t": "said", "seat": "yellow", "phrase": "ahoy"}]

    red, yellow = await world.duel(turn_seconds=0)
    person = await visit()
    await hears(person, with_novelties)
    await person.sit_as(red)
    await person.click("Rock")
    await yellow.commit("scissors")
    await yellow.reveal()
    await person.sees("Tester (Red) beat")
    await expect(person.page.get_by_role("alert")).to_have_count(0)
    await expect(person.page.locator("main")).not_to_contain_text("undefined")
    await yellow.act("resign")
    await person.has_checked_the_duels()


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
