"""Every way of ceasing to be a guest says what it costs, and leaves nothing of that guest."""

import re

import pytest
from playwright.async_api import expect

from tests.browser.lobby.test_identity import ALL_STORAGE, has_cookie, transfer_path
from tests.support.clients import bearer, eventually

pytestmark = pytest.mark.extended

DAY = 86_400
BUTTONS = {
    "sign out": "Sign out now",
    "delete": "Delete me",
    "code": "Become that player",
    "link": "Become that player",
}


async def recovery_code(world, guest):
    answer = await world.site.http.post("/api/guests/me/recovery", headers=bearer(guest))
    return answer.json()["code"]


async def is_valid(world, guest):
    return (await world.site.http.get("/api/guests/me", headers=bearer(guest))).is_success


async def until_ended(world, *guests):
    async def have_ended():
        return not any([await is_valid(world, guest) for guest in guests])

    await eventually(have_ended)


async def begin_leaving(world, person, way, other=None):
    """Go as far as the last button, and return what stands around it."""
    await person.open(await transfer_path(world, other) if way == "link" else "me")
    if way == "code":
        code = other if isinstance(other, str) else await recovery_code(world, other)
        await person.page.get_by_label("Have a recovery code?").fill(code)
        await person.click("Recover")
    elif way != "link":
        await person.click("Sign out on this device" if way == "sign out" else "Delete me")
    warning = person.page.locator(".leaving")
    await expect(warning.locator(".danger")).to_be_enabled()
    return warning


async def go_on(person, way):
    await person.aim_and_click(person.page.locator(".leaving").get_by_text(BUTTONS[way]))


@pytest.fixture
async def ada(world, visit):
    """Ada has sealed a choice in a game over days, and has Gretel at a table on her device."""
    red, yellow = await world.duel(turn_seconds=DAY)
    await world.site.rename(red.guest, "Ada")
    person = await visit()
    person.guest = red.guest
    await world.disconnect(red)
    await person.sit_as(red)
    await person.click("Paper")
    await yellow.until(lambda: yellow.state["duel"]["commits"])
    await person.open()
    await person.make_table()
    async with person.page.expect_response("**/companions") as made:
        await person.add_player("Gretel")
    person.gretel = await (await made.value).json()
    return person


async def has_nothing_of_ada(ada, *pages):
    async def is_clean():
        stored = [await page.evaluate(ALL_STORAGE) for page in (ada.page, *pages)]
        cookies = await ada.page.context.cookies()
        return not re.search(rf"Ada|Gretel|secret\.|{ada.guest['id']}", f"{stored}{cookies}")

    await eventually(is_clean)


@pytest.mark.parametrize("way", BUTTONS)
async def test_each_way_warns_and_leaves_nothing_in_any_tab_or_on_the_server(world, ada, way):
    await ada.open("me")
    await ada.click("Make a link")  # Nobody opens it, so it protects nothing.
    await ada.sees("Link for your other device")
    tab = await ada.new_tab("me")
    await tab.is_named("Ada")
    await tab.page.evaluate("""sessionStorage["labyrinth.openedRecord"] = '"Ada"' """)
    ben = await world.site.guest("Ben")
    warning = await begin_leaving(world, ada, way, ben)
    await expect(warning).to_contain_text("Games under way that you leave behind: 1.")
    await expect(warning).to_contain_text("resign their games: Gretel.")
    if way != "delete":
        await expect(warning).to_contain_text("no recovery code and no other device")
        await expect(warning).to_contain_text("If you go on, you will lose that duel.")
    await expect(warning.get_by_text("Make a recovery code")).to_have_count(int(way != "delete"))
    await go_on(ada, way)
    await until_ended(world, ada.guest, ada.gretel)
    if way in ("code", "link"):
        await ada.is_named("Ben")
        await has_cookie(ada, ben["id"])
    else:
        await ada.sees("Play now")
    await has_nothing_of_ada(ada, tab.page)


@pytest.mark.parametrize("is_open", [True, False])
@pytest.mark.parametrize("path", ["/api/guests/me", "/api/device/token"])
async def test_a_token_that_was_ended_elsewhere_leaves_nothing(world, ada, path, is_open):
    await ada.open("me" if is_open else "healthz")
    await world.until_subscribers(ada.guest, int(is_open))
    await world.site.http.delete(path, headers=bearer(ada.guest))
    if not is_open:
        await ada.open("me")
    await has_nothing_of_ada(ada)
    await until_ended(world, ada.gretel)
    if path.endswith("token"):
        await ada.sees("This browser is no longer signed in.")


async def test_a_tab_that_missed_a_replacement_finds_the_new_guest_and_drops_the_old(world, visit):
    person, old, new = await visit(), await world.site.guest("Ada"), await world.site.guest("Ben")
    await person.open_as(new, "me")
    await has_cookie(person, new["id"])
    await world.site.http.delete("/api/device/token", headers=bearer(old))
    await person.open_as(old, "me")
    await person.is_named("Ben")
    await person.until(f"!{ALL_STORAGE}.includes('{old['id']}')")


async def test_a_wrong_code_and_ones_own_code_lose_nothing(world, ada):
    await begin_leaving(world, ada, "code", "0000")
    await go_on(ada, "code")
    await ada.sees("That code is wrong")
    assert await is_valid(world, ada.guest)
    await begin_leaving(world, ada, "code", ada.guest)
    await go_on(ada, "code")
    await until_ended(world, ada.guest)
    await ada.is_named("Ada")
    assert "secret." in await ada.page.evaluate(ALL_STORAGE)
    assert await is_valid(world, ada.gretel)


async def test_a_replaced_token_is_ended_even_if_the_first_request_is_lost(world, ada):
    await ada.page.route("**/api/device/token", lambda route: route.abort(), times=1)
    await begin_leaving(world, ada, "link", await world.site.guest("Ben"))
    await go_on(ada, "link")
    await until_ended(world, ada.guest)


async def test_a_link_that_was_used_is_a_way_back(world, ada, visit):
    await ada.open("me")
    await ada.click("Make a link")
    laptop = await visit()
    await laptop.page.goto(await ada.page.get_by_label("Link for your other device").input_value())
    await laptop.click("Become that player")
    await laptop.is_named("Ada")
    warning = await begin_leaving(world, ada, "sign out")
    await expect(warning).to_contain_text("Other devices signed in: 1.")
    await expect(warning).to_contain_text("unless you finish it on a device that you joined")


async def test_a_code_that_was_written_down_is_replaced_only_on_request(world, visit):
    person, guest = await visit(), await world.site.guest()
    written = {"code": await recovery_code(world, guest)}
    await person.open_as(guest, "healthz")
    warning = await begin_leaving(world, person, "sign out")
    await expect(warning).to_contain_text("You have a recovery code")
    await expect(warning.get_by_role("button")).to_have_count(1)
    await person.click("Close")
    await person.click("Make a recovery code")
    await person.sees("the one that you wrote down stops working")
    assert (await world.site.http.post("/api/guests/recovery", json=written)).is_success
    await person.click("Replace my code")
    await person.sees("Keep this somewhere safe")
    assert (await world.site.http.post("/api/guests/recovery", json=written)).is_error


async def test_a_banned_guest_can_sign_out_and_the_settings_stay(world, visit):
    person, guest = await visit(), await world.site.guest()
    await world.site.services.accounts.ban(guest["id"])
    await person.open_as(guest, "healthz")
    await person.page.evaluate("""localStorage["labyrinth.preferences"] = '{"theme":"dark"}' """)
    await begin_leaving(world, person, "sign out")
    await go_on(person, "sign out")
    await person.sees("Play now")
    assert guest["id"] not in await person.page.evaluate(ALL_STORAGE)
    await expect(person.page.locator("html")).to_have_attribute("data-theme", "dark")
