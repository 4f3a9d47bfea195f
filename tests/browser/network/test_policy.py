"""The content security policy, which every other browser test also runs under."""

import pytest

from tests.support.clients import eventually

pytestmark = pytest.mark.extended


async def test_markup_that_got_into_the_page_runs_nothing_and_fails_the_test_that_sees_it(visit):
    person = await visit()
    await person.open()
    await person.page.evaluate(
        """() => {
          document.body.insertAdjacentHTML("beforeend", '<p id="in" style="order: 7">');
          const script = document.createElement("script");
          script.textContent = "window.hasRun = true";
          document.body.append(script);
        }"""
    )

    async def both_are_reported():
        return all(kind in str(person.errors) for kind in ("script-src", "style-src"))

    await eventually(both_are_reported)
    assert await person.page.evaluate("window.hasRun") is None
    assert await person.page.locator("#in").evaluate("p => getComputedStyle(p).order") == "0"
    person.errors.clear()
