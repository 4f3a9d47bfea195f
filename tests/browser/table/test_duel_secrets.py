import json

import pytest
from playwright.async_api import expect

from tests.support.proxy import Proxy

FORGET_SECRETS = "localStorage.clear()"


@pytest.mark.extended
async def test_the_secret_is_stored_before_the_commitment_is_sent(world, visit):
    red, _ = await world.duel()
    person = await visit()
    await person.page.add_init_script(
        """const send = WebSocket.prototype.send;
        WebSocket.prototype.send = function (text) {
          const { hash } = JSON.parse(text);
          if (hash) window.storedFirst = localStorage.getItem(`labyrinth.secret.${hash}`);
          send.call(this, text);
        };"""
    )
    await person.sit_as(red)
    await person.click("Paper")
    await red.until(lambda: red.state["duel"]["commits"])
    assert json.loads(await person.page.evaluate("window.storedFirst"))["choice"] == "paper"
    assert "paper" not in json.dumps(person.sent)


@pytest.mark.extended
async def test_the_reveal_goes_out_after_a_reload(world, visit):
    red, yellow = await world.duel()
    person = await visit()
    await person.sit_as(red)
    await person.click("Paper")
    await yellow.until(lambda: yellow.state["duel"]["commits"])
    await person.page.reload()
    await yellow.commit("rock")
    await yellow.reveal()
    await person.sees("Tester (Red) beat")
    await yellow.act("resign")
    await person.has_checked_the_duels()
    assert yellow.events("duel_ended")[0]["winner"] == "red"


@pytest.mark.extended
async def test_a_page_frozen_for_a_minute_reveals_first_on_waking_and_it_counts(world, visit):
    red, yellow = await world.duel()
    async with Proxy(world.site.port) as proxy:
        person = await visit(proxy)
        await person.sit_as(red)
        await person.click("Paper")
        await person.sees("sealed")
        # A locked phone stops the page, and loses its link.
        debugger = await person.page.context.new_cdp_session(person.page)
        await debugger.send("Debugger.enable")
        await debugger.send("Debugger.pause")
        proxy.cut()
        await yellow.commit("rock")
        await yellow.reveal()
        await world.pass_time(60)
        assert yellow.state["duel"]["revealed"] == ["yellow"]
        proxy.restore()
        await debugger.send("Debugger.disable")
        await person.sees("Tester (Red) beat")
        await yellow.act("resign")
        await person.has_checked_the_duels()
    assert [m["t"] for m in person.sent[-1] if m["t"] != "ping"] == ["hello", "reveal"]
    assert yellow.events("duel_ended")[0]["winner"] == "red"


@pytest.mark.extended
@pytest.mark.parametrize("turn_seconds", [0, 60])
async def test_without_the_secret_the_player_is_told_why_and_can_concede(
    world, visit, turn_seconds
):
    red, yellow = await world.duel(turn_seconds=turn_seconds)
    person = await visit()
    await person.sit_as(red)
    await person.click("Paper")
    await person.sees("sealed")
    await person.page.evaluate(FORGET_SECRETS)
    await person.page.reload()
    await yellow.commit("rock")
    await person.sees("This browser does not hold your sealed choice")
    await person.confirm("Concede")
    await yellow.until(lambda: yellow.events("duel_ended"))
    assert (yellow.events("duel_ended")[0]["by"], yellow.state["phase"]) == ("conceded", "move")


@pytest.mark.slow
async def test_a_server_that_lies_about_the_opponents_reveal_is_caught(world, visit):
    red, yellow = await world.duel()
    person = await visit()

    def lie(socket):
        server = socket.connect_to_server()
        server.on_message(lambda text: socket.send(text.replace('"rock"', '"paper"')))

    await person.page.route_web_socket("**/ws/rooms/*", lie)
    await person.sit_as(red)
    await person.click("Paper")
    await yellow.commit("rock")
    await yellow.reveal()
    await expect(person.page.get_by_role("alert")).to_contain_text("cannot be trusted")
    await expect(person.page.get_by_role("log")).to_contain_text("✗ does not match")
    await yellow.act("resign")
    await person.click("Check failed")
    claim = person.page.get_by_role("listitem").filter(has_text="Every duel choice that")
    await expect(claim.get_by_role("img", name="False")).to_be_visible()


@pytest.mark.extended
async def test_a_throw_that_was_completed_while_the_page_was_closed_is_shown_and_checked(
    world, visit
):
    red, yellow = await world.duel()
    person = await visit()
    await person.sit_as(red)
    await person.click("Paper")
    await yellow.commit("rock")
    await yellow.until(lambda: yellow.state["duel"].get("revealed"))
    await person.open("healthz")
    await yellow.reveal()
    await person.open(f"r/{red.state['code']}")
    await person.sees("Tester (Red) beat")
    await yellow.act("resign")
    await person.has_checked_the_duels()


@pytest.mark.extended
async def test_the_screen_is_kept_awake_for_a_duel(world, visit):
    red, yellow = await world.duel()
    person = await visit()
    await person.page.add_init_script(
        """window.locks = 0;
        WakeLock.prototype.request = async () => (locks++, { release: () => locks-- });"""
    )
    await person.sit_as(red)
    await person.until("locks === 1")
    await yellow.act("concede", n=1, throw=1)
    await person.until("locks === 0")
