import pytest
from playwright.async_api import expect

from labyrinth.accounts.names.made_up import LANGUAGES
from tests.support.inspection import axe_violations, layout_problems

pytestmark = pytest.mark.extended

PHONE = {"width": 320, "height": 568}


async def test_a_refusal_shows_beside_the_field(visit):
    person = await visit(viewport=PHONE)
    await person.open("me")
    await person.page.get_by_label("Your name").fill("5 h 1 t")
    await person.page.keyboard.press("Enter")
    await expect(person.page.locator(".name-input")).to_contain_text("not allowed here")
    await person.rename("Scunthorpe")

    await person.open()
    await person.open_tile("Tournament")
    await person.page.get_by_label("Name of the tournament").fill("Shit Cup")
    await person.click("Make a tournament")
    await expect(person.page.locator(".name-input [role=alert]")).to_be_in_viewport()


async def test_a_school_chooses_among_made_up_names(world, visit):
    pupil = await visit(await world.start_node(names="generated"), viewport=PHONE)
    page = pupil.page
    await pupil.open()
    await pupil.make_table(seats=3)
    choices = page.locator(".name-input label")
    await expect(choices).to_have_count(4)
    await expect(page.get_by_role("textbox", name="Your name")).to_have_count(0)
    before = await choices.all_inner_texts()
    await pupil.click("Other names")
    await expect(choices).not_to_have_text(before)
    chosen = await choices.last.inner_text()
    assert chosen in LANGUAGES["en"].people
    await pupil.aim_and_click(choices.last)
    await expect(page.locator(".seats .name")).to_have_text(chosen)
    assert await layout_problems(page) + await axe_violations(page) == []

    await pupil.click("Add a player on this device")
    await expect(page.get_by_role("dialog").get_by_role("radio")).to_have_count(4)
    await pupil.click("Add this player")
    await expect(page.locator(".seats .name")).to_have_count(2)

    await pupil.open()
    await pupil.open_tile("Tournament")
    await expect(choices).to_have_count(4)
    cup = await choices.first.inner_text()
    await pupil.click("Make a tournament")
    await expect(page.get_by_role("heading", name=cup)).to_be_visible()
