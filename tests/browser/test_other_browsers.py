"""Plays in Firefox and in WebKit. Every other browser test uses Chromium."""

from collections.abc import AsyncIterator
from pathlib import Path

import pytest

from tests.support.positions import trolls
from tests.support.webdriver import ENGINES, open_browser
from tests.support.webdriver_pages import Condition, Player, button
from tests.support.world import World

pytestmark = pytest.mark.extended

ONE_TROLL_SHORT = {
    "at": {"yellow": "A11"},
    "hands": {"red": trolls(1, 2, 3, 4, 5), "yellow": trolls(6)},
}
LISTED = '//label[normalize-space()="List it on the front page"]/input'
TWO_SEATS = '//fieldset[legend="Most players"]/label[.="2"]/input'
CLASSIC = '//label[.//strong="Classic"]/input'
DUELS_CHECKED = '//li[contains(., "Every duel choice that")]/strong[@aria-label="True:"]'


@pytest.fixture(params=ENGINES)
async def person(
    request: pytest.FixtureRequest, world: World, tmp_path: Path
) -> AsyncIterator[Player]:
    async with open_browser(request.param, tmp_path) as browser:
        yield Player(browser)


@pytest.mark.timeout(300)
async def test_a_person_makes_a_table_and_wins_by_a_duel(world: World, person: Player) -> None:
    await person.open(world.site.url)
    await person.click(
        '//button[contains(., "Play with friends")]', until=person.matches("//dialog[@open]")
    )
    await person.evaluate(
        """window.errors = [];
        addEventListener("error", ({ message }) => errors.push(message));
        addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
        addEventListener("securitypolicyviolation", ({ blockedURI }) => errors.push(blockedURI));"""
    )

    async def is_unticked_box_in_our_colour() -> bool:
        painted, styled = await person.colours_of(LISTED)
        return painted == styled

    def is_chosen(words: str) -> Condition:
        return lambda: person.evaluate(
            """return [...document.querySelectorAll(":checked + span")]
              .some((label) => label.textContent.startsWith(arguments[0]))""",
            words,
        )

    await person.click(CLASSIC, until=is_chosen("Classic"))
    await person.click("//summary", until=person.matches("//details[@open]"))
    await person.until(is_unticked_box_in_our_colour)
    await person.click(TWO_SEATS, until=is_chosen("2"))
    await person.click(button("Make a table"), until=person.shows("Room for 1 more player"))
    code = (await person.evaluate("return location.pathname")).rpartition("/")[2]
    bob = await world.site.sit(code, "Bob")
    await world.arrange(code, **ONE_TROLL_SHORT)
    assert bob.state["options"]["turn_seconds"] == 0

    await person.until(person.matches('//*[@aria-label="Trolls 5/6"]'))
    turned = person.matches('//*[contains(@class, "dial")]//strong[.="+1"]')
    await person.click(button("Middle ring clockwise"), until=turned)
    await person.click_space("A11", until=person.matches(button("Move to Bob")))
    await person.click(button("Move to Bob"), until=person.matches(button("Duel Bob")))
    await person.click(button("Duel Bob"), until=person.matches(button("One card")))
    await person.click(button("One card"), until=person.matches(button("Rock")))

    async def has_committed() -> bool:
        return "red" in bob.state["duel"]["commits"]

    for throw, answer in enumerate(["rock", "scissors"], 1):
        await person.click(button("Rock"), until=has_committed)
        await bob.commit(answer)
        await bob.reveal()
        await bob.until(lambda throw=throw: len(bob.events("throw")) == throw)

    await person.until(person.shows("You win!"))
    await person.click('//button[contains(@class, "mark")]', until=person.matches(DUELS_CHECKED))
    assert (bob.state["rings"], bob.state["result"]["winners"]) == ([0, 1, 0], ["red"])
    assert await person.evaluate("return errors") == []
