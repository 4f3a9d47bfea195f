"""A throw over days costs each side one visit, on whichever device."""

import json

import pytest
from playwright.async_api import expect

from tests.support.clients import bearer

pytestmark = pytest.mark.slow

DAY = 86_400
PHONE = {"viewport": {"width": 360, "height": 640}, "is_mobile": True, "has_touch": True}
FINISH_HERE = "Come back on this device to finish the throw."


async def link_from(person, guest):
    await person.open_as(guest, "me")
    await person.click("Make a link")
    return await person.page.get_by_label("Link for your other device").input_value()


async def paste(person, text):
    await person.open("me")
    await person.page.get_by_label("Have a recovery code?").fill(text)
    await person.click("Recover")
    await person.sees("Delete me")


async def seal_and_leave(person, own, other, choice):
    await person.sit_as(own)
    await person.click(choice)
    await other.until(lambda: other.state["duel"]["commits"])
    await person.open("healthz")


async def test_a_phone_seals_and_the_linked_laptop_finishes_without_sending_the_key(world, visit):
    red, yellow = await world.duel(turn_seconds=DAY)
    phone, laptop = await visit(**PHONE), await visit()
    requests = []
    for person in phone, laptop:
        person.page.on("request", lambda r: requests.append([r.url, r.post_data, r.headers]))
    link = await link_from(phone, red.guest)
    # The laptop leaves the page before its cookie is set.
    held = []
    await laptop.page.route(
        "**/device/guest", lambda r: held.append(r) if r.request.method == "PUT" else r.continue_()
    )
    await paste(laptop, link)
    await laptop.open("healthz")
    for route in held:
        await route.abort()
    await laptop.page.unroute_all(behavior="ignoreErrors")
    await phone.sit_as(red)
    await phone.sees("Choose in secret")
    await expect(phone.page.get_by_text(FINISH_HERE)).to_have_count(0)
    await seal_and_leave(phone, red, yellow, "Paper")
    await yellow.commit("rock")
    await yellow.reveal()

    await laptop.sit_as(red)
    (ended,) = await yellow.until(lambda: yellow.events("duel_ended"))
    assert ended["winner"] == "red"
    key = link.rpartition(".")[2]
    assert len(key) == 64
    assert key not in json.dumps([requests, phone.sent, laptop.sent])
    assert "paper" not in json.dumps(phone.sent)


async def test_a_device_without_the_key_says_so_before_and_names_the_other_after(world, visit):
    red, yellow = await world.duel(turn_seconds=3 * DAY)
    phone, laptop = await visit(**PHONE), await visit()
    await link_from(laptop, red.guest)
    await laptop.open("healthz")
    # A link of an earlier release has no key.
    link = await world.site.http.post("/api/guests/me/transfer", headers=bearer(red.guest))
    await phone.open(f"me#{link.json()['code']}")
    await phone.click("Become that player")
    await phone.sees("Delete me")
    await phone.sit_as(red)
    await phone.sees(FINISH_HERE)
    await seal_and_leave(phone, red, yellow, "Paper")
    await yellow.commit("rock")
    await yellow.reveal()

    await laptop.open()
    await laptop.sees("Finish the duel on your phone: 3 d left")
    await laptop.sit_as(red)
    await laptop.sees("sealed on the phone where you made it. Open the game there. You have 3 d")
    assert laptop.actions_sent() == []


async def test_any_page_reveals_and_the_result_is_then_there_to_see(world, visit):
    red, yellow = await world.duel(turn_seconds=DAY)
    person = await visit()
    await seal_and_leave(person, red, yellow, "Paper")
    await yellow.commit("rock")
    await yellow.reveal()

    await person.open("leaders")
    await person.sees("Your duel choice has been shown.")
    assert (await yellow.until(lambda: yellow.events("duel_ended")))[0]["winner"] == "red"
    (revealing,) = [sent for sent in person.sent if any(m["t"] == "reveal" for m in sent)]
    assert revealing[0]["hidden"] is True
    await person.aim_and_click(person.page.get_by_role("link", name="See what happened"))
    await person.sees("Tester (Red) beat")
    await expect(person.page.locator(".notice")).to_have_count(0)
    await yellow.act("resign")
    await person.has_checked_the_duels()


async def test_a_link_that_nobody_opened_does_not_promise_another_device(world, visit):
    red, _ = await world.duel(turn_seconds=DAY)
    person = await visit()
    await link_from(person, red.guest)
    await person.sit_as(red)
    await person.sees(FINISH_HERE)


async def test_a_server_that_hands_back_another_throws_secret_gets_no_reveal(world, visit):
    red, yellow = await world.duel(turn_seconds=DAY)
    phone, laptop = await visit(), await visit()
    await paste(laptop, await link_from(phone, red.guest))
    await laptop.open("healthz")
    await seal_and_leave(phone, red, yellow, "Paper")

    def lie(socket):
        """Present the open first throw as a second one, for which both have sealed."""

        def forward(text):
            message = json.loads(text)
            games = [room.get("game") for room in message.get("rooms", ())]
            for game in filter(None, [message.get("state"), *games]):
                game["phase"] = "reveal"
                game["duel"]["throw"] = 2
                game["duel"]["commits"]["yellow"] = "0" * 64
            socket.send(json.dumps(message))

        server = socket.connect_to_server()
        server.on_message(forward)
        socket.on_message(lambda text: (sent.append(json.loads(text)["t"]), server.send(text)))

    # The laptop would have to decrypt the secret, and the phone has it in its storage.
    sent = []
    for person, sign in (laptop, "Your choice is sealed on the"), (phone, "You chose: Paper"):
        await person.page.route_web_socket("**/ws/**", lie)
        await person.open(f"r/{red.state['code']}")
        await person.sees(sign)
    await phone.confirm("Concede")
    await phone.sees("The game had already moved on.")
    assert "concede" in sent
    assert "reveal" not in sent
