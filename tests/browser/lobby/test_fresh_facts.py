"""What a page shows follows what happens in other tabs and on other devices."""

import pytest
from playwright.async_api import expect

pytestmark = pytest.mark.extended


async def test_one_tab_does_not_undo_anothers_setting(visit):
    first = await visit()
    await first.open()
    second = await first.new_tab()
    for tab in first, second:
        await tab.click("Menu")
    await first.aim_and_click(first.page.get_by_label("Sounds"))
    await second.aim_and_click(second.page.get_by_role("radio", name="Dark"))
    await expect(first.page.locator("html")).to_have_attribute("data-theme", "dark")
    await second.page.reload()
    await second.click("Menu")
    await expect(second.page.get_by_label("Sounds")).not_to_be_checked()


async def test_a_device_link_goes_once_it_is_used_and_a_guest_asks_for_no_names(world, visit):
    owner, other, asked = await visit(), await visit(), []
    owner.page.on("request", lambda request: asked.append(request.url))
    await owner.open_as(await world.site.guest("Ada"))
    await owner.sees("Play now")
    assert [url for url in asked if "api/names" in url] == []
    await owner.open("me")
    await owner.click("Make a link")
    field = owner.page.get_by_label("Link for your other device")
    await other.page.goto(await field.input_value())
    await other.aim_and_click(other.page.locator(".leaving .primary"))
    await owner.sees("Another device has signed in as you.")
    await expect(field).to_have_count(0)


async def test_past_opponents_come_and_go_with_the_people_on_the_site(world, visit):
    ada, bob = [await world.site.guest(name) for name in ("Ada", "Bob")]
    for client in await world.rated_game(ada, bob):
        await world.leave_site(client)
    person = await visit()
    await person.open_as(ada)
    people = person.page.get_by_role("region", name="People you have played")
    await expect(people).to_contain_text("Bob")
    lobby = await world.site.lobby(bob)
    await expect(people).to_contain_text("Bob here now")
    await world.site.delete(bob)
    await lobby.close()
    await expect(people).to_have_count(0)
