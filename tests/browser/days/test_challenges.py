"""People who have played each other can challenge each other."""

import pytest
from playwright.async_api import expect

from tests.support.clients import bearer, eventually

pytestmark = pytest.mark.extended

PEOPLE = "People you have played"


async def former_opponents(world, visit):
    guests = [await world.site.guest(name) for name in ("Ada", "Bob")]
    for client in await world.rated_game(*guests):
        await world.leave_site(client)
    return guests, [await visit(), await visit()]


async def test_a_challenge_reaches_any_page_and_one_tap_accepts_it(world, visit):
    (ada, bob), (adas, bobs) = await former_opponents(world, visit)
    await bobs.open_as(bob, "leaders")
    await world.until_subscribers(bob, 1)
    await adas.open_as(ada)
    await expect(adas.page.get_by_role("region", name=PEOPLE)).to_contain_text("Bob here now")
    await adas.click("Play live")
    await bobs.sees("Ada challenges you. 60 seconds")
    await bobs.click("Play")
    for person in adas, bobs:
        await expect(person.page.locator(".game .board")).to_be_visible()
    assert adas.code == bobs.code


async def test_a_double_tap_on_their_page_makes_one_challenge_which_can_be_declined(world, visit):
    (ada, bob), (adas, bobs) = await former_opponents(world, visit)
    await adas.open_as(ada, f"p/{bob['id']}")
    await adas.page.mouse.move(0, 0)
    await adas.button("Play over days").dblclick()
    await adas.sees("Take back my challenge")
    await bobs.open_as(bob)
    await bobs.sees("Ada challenges you. 3 days a move")
    await expect(bobs.page.locator(".yours li")).to_have_count(1)
    await bobs.click("No, thanks")
    await adas.sees('The answer to the challenge was "No, thanks".')
    await expect(bobs.page.locator(".yours, .notice")).to_have_count(0)


async def test_a_refused_challenge_says_why(world, visit):
    (ada, bob), (adas, _) = await former_opponents(world, visit)
    for _ in range(3):
        path = f"/api/players/{bob['id']}/challenge"
        sent = await world.site.http.post(path, json={}, headers=bearer(ada))
        await (await world.site.enter(sent.json()["code"], bob)).act("leave")
    await adas.open_as(ada, f"p/{bob['id']}")
    await adas.click("Play over days")
    await adas.sees("That is enough challenges for today.")
    await world.site.delete(bob)
    await adas.click("Play over days")
    await adas.sees("This player no longer exists.")
    async with adas.page.expect_response("**/opponents"):
        await adas.open()
    await expect(adas.page.get_by_role("region", name=PEOPLE)).to_have_count(0)


async def test_who_is_here_is_asked_again_after_a_request_has_failed(world, visit):
    (ada, bob), (adas, _) = await former_opponents(world, visit)
    await adas.page.clock.install()
    await adas.open_as(ada)
    people = adas.page.get_by_role("region", name=PEOPLE)
    await expect(people).to_contain_text("Bob")
    await adas.page.route("**/opponents", lambda route: route.abort(), times=1)
    await world.site.lobby(bob)
    await world.until_subscribers(bob, 1)

    async def shows_bob_as_here():
        await adas.page.clock.fast_forward(30_000)
        # A page that nobody touches stops asking after five minutes, and asks at the next touch.
        await adas.page.keyboard.press("Shift")
        return "here now" in await people.inner_text()

    await eventually(shows_bob_as_here)
