"""A game over days is set up, left, and taken up again."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.async_api import expect

from tests.support.deals import sit_down_last

pytestmark = pytest.mark.extended

DAY = 86_400
RECAP = "Since your last visit"
SET_HIDDEN = """hidden => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
# This notes each state of the controls, with the number of cards that the hands then show.
WATCH_CONTROLS = """window.shown = [];
new MutationObserver(() => {
  const text = document.querySelector(".decision")?.textContent;
  if (text) shown.push([text, document.querySelectorAll(".hand [data-card]").length]);
}).observe(document, { childList: true, subtree: true, characterData: true });"""


async def red_can_take_the_card(world):
    code = await world.site.room(turn_seconds=3 * DAY)
    red = await world.site.sit(code, "Ada")
    yellow, way = await sit_down_last(world, code, "Bob")
    await red.until_phase("move")
    await yellow.close()
    await world.disconnect(yellow)
    return red, yellow, way


async def take_the_card(red, way):
    await red.request({"t": "say", "phrase": "good_luck"}, "said")
    await red.act("move", **way)
    if red.state["phase"] == "after":
        await red.act("end")


async def test_the_preset_makes_a_table_for_two_that_starts_with_its_host_away(world, visit):
    person = await visit()
    await person.open()
    await person.make_table("Over days")
    await person.sees("3 days a move")
    await person.sees("You can close this page.")
    code = person.code
    await person.aim_and_click(person.page.locator(".brand"))
    other = await world.site.sit(code)
    await other.until_phase("move")
    await person.sees("Your game has begun.")
    await expect(person.page.locator(".yours a:has(.thumbnail)")).to_contain_text("3 d left")
    await other.close()

    await world.pass_days(0.75)
    await person.open(f"r/{code}")
    await expect(person.page.get_by_role("timer")).to_have_text("2 d 6 h")
    await expect(person.page.get_by_title("away")).to_have_count(0)
    await expect(person.page.locator(".players button")).to_have_count(0)


async def test_the_browser_keeps_its_promise_for_as_long_as_the_game_lasts(world, visit):
    person = await visit()
    await person.open()
    await person.make_table("Over days")
    stored = f"Object.keys(localStorage).filter(key => key.includes('promise.{person.code}'))"
    for days in 60, 120:
        now = datetime.now(UTC) + timedelta(days=days)
        await person.page.clock.set_system_time(now)
        await person.open()
        await expect(person.page.locator(".yours li")).to_have_count(1)
        assert len(await person.page.evaluate(stored)) == 1


async def test_the_recap_plays_phrase_and_move_before_anything_tells_the_outcome(world, visit):
    red, yellow, way = await red_can_take_the_card(world)
    await take_the_card(red, way)
    person = await visit(reduced_motion="no-preference")
    await person.page.add_init_script(WATCH_CONTROLS)
    await person.sit_as(yellow)
    await person.has_turn()
    shown = await person.page.evaluate("shown")
    assert RECAP in shown[0][0]
    assert shown[0][1] == 0
    assert [cards for text, cards in shown if "Ada: Good luck!" in text][:1] == [0]
    assert any(RECAP in text and cards == 1 for text, cards in shown)

    await person.page.reload()
    await person.has_turn()
    assert not any(RECAP in text for text, _ in await person.page.evaluate("shown"))
    await expect(person.page.get_by_role("log")).to_contain_text("Ada: Good luck!")


async def test_a_hidden_tab_gets_a_recap_on_return_and_it_can_be_skipped(world, visit):
    red, yellow, way = await red_can_take_the_card(world)
    person = await visit()
    await person.page.clock.install()
    await person.sit_as(yellow)
    async with person.page.expect_websocket() as opening:
        await person.page.reload()
    socket = await opening.value
    await person.sees("Ada's turn")
    async with socket.expect_event("framesent", lambda text: "visibility" in text):
        await person.page.evaluate(SET_HIDDEN, True)
    await take_the_card(red, way)
    await expect(person.page).to_have_title(re.compile(r"^\(1\) Your turn!"))

    await person.stop_time()
    await person.page.evaluate(SET_HIDDEN, False)
    await person.sees(RECAP)
    await expect(person.page.locator(".hand [data-card]")).to_have_count(0)
    await person.click("Skip")
    await person.has_turn()
    await expect(person.page.locator(".hand [data-card]")).to_have_count(1)


async def test_after_a_move_one_tap_leads_to_the_next_game_that_waits(world, visit):
    guest, codes = await world.site.guest(), []
    for _ in range(2):
        codes.append(code := await world.site.room(turn_seconds=DAY))
        await world.site.join(code, guest)
        await world.site.sit(code)
        await world.arrange(code)
        await world.until_outbox_drained(code)
    person = await visit()
    await person.open_as(guest, f"r/{codes[0]}")
    onward = person.page.get_by_role("link", name="Next game")
    await person.has_turn()
    await expect(onward).to_have_count(0)
    await person.click("Stay and pass")
    await person.aim_and_click(onward)
    await person.has_turn()
    assert person.code == codes[1]
    await person.click("Stay and pass")
    await person.sees("'s turn")
    await expect(onward).to_have_count(0)
