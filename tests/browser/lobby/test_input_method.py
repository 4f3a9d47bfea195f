"""A Japanese input method types wide characters, and takes an Enter of its own to settle them."""

import pytest
from playwright.async_api import expect

from tests.support.clients import bearer

pytestmark = pytest.mark.extended

WIDE = {code: code + 0xFEE0 for code in range(ord("!"), ord("~") + 1)} | str.maketrans(
    {" ": "\N{IDEOGRAPHIC SPACE}", "-": "\N{KATAKANA-HIRAGANA PROLONGED SOUND MARK}"}
)
# Every key that an input method takes has this key code.
ITS_ENTER = {"type": "rawKeyDown", "key": "Enter", "code": "Enter", "windowsVirtualKeyCode": 229}
COUNT_SENDING = """() => {
  window.sendings = 0;
  addEventListener("submit", () => sendings++, true);
  const { fetch } = window;
  window.fetch = (address, options) => {
    if (options?.method === "PATCH") sendings++;
    return fetch(address, options);
  };
}"""


async def compose(field, text, order="Chromium"):
    """Type `text` in wide characters and settle it with Enter, which must send nothing."""
    page, wide = field.page, text.translate(WIDE)
    session = await page.context.new_cdp_session(page)
    await page.evaluate(COUNT_SENDING)
    await field.select_text()
    caret = {"selectionStart": len(wide), "selectionEnd": len(wide)}
    await session.send("Input.imeSetComposition", {"text": wide} | caret)
    steps = [("Input.dispatchKeyEvent", ITS_ENTER), ("Input.insertText", {"text": wide})]
    # Safari ends the composition before it reports the key.
    for step in reversed(steps) if order == "Safari" else steps:
        await session.send(*step)
    await expect(field).to_have_value(wide)
    assert await page.evaluate("sendings") == 0


async def test_a_wide_code_opens_its_table(world, visit):
    code = await world.site.room()
    person = await visit()
    await person.open()
    await person.open_tile("I have a code")
    await compose(person.page.get_by_label("Code or link"), f"{code[:3]} {code[3:]}".lower())
    await person.page.keyboard.press("Enter")
    await expect(person.page).to_have_url(f"{world.site.url}/r/{code}")


async def test_a_wide_recovery_code_signs_in(world, visit):
    guest = await world.site.guest("Ada")
    made = await world.site.http.post("/api/guests/me/recovery", headers=bearer(guest))
    person = await visit()
    await person.open("me")
    await compose(person.page.get_by_label("Have a recovery code?"), made.json()["code"])
    await person.page.keyboard.press("Enter")
    await person.is_named("Ada")


@pytest.mark.parametrize("order", ["Chromium", "Safari"])
async def test_a_name_is_saved_only_by_the_enter_after_its_composition(world, visit, order):
    guest = await world.site.guest("Ada")
    person = await visit()
    await person.open_as(guest, "me")
    await person.is_named("Ada")
    await compose(person.page.get_by_label("Your name"), "はなこ7", order)
    await person.page.keyboard.press("Enter")
    await person.sees("Saved")
    assert await person.page.evaluate("sendings") == 1
    own = await world.site.http.get("/api/guests/me", headers=bearer(guest))
    assert own.json()["name"] == "はなこ7".translate(WIDE)
