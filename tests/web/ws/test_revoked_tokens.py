"""What is left to a socket whose token has been signed out, or whose guest has been deleted."""

import json

import pytest

from labyrinth.accounts.guests import stored_token
from labyrinth.store.keys import GuestKeys
from tests.support.clients import bearer, eventually


async def second_device(site, guest):
    code = (await site.http.post("/api/guests/me/transfer", headers=bearer(guest))).json()
    return (await site.http.post("/api/guests/transfer", json=code)).json()


async def sign_out(world, client):
    await world.until_subscribers(client.guest, 1)
    await world.site.http.delete("/api/device/guest", headers=bearer(client.guest))
    assert (await client.until_received("error"))["code"] == "unknown_token"


async def test_the_socket_gives_up_its_seats_presence_and_watches_on(world):
    red, yellow = await world.table()
    twin = await second_device(world.site, red.guest)
    await sign_out(world, red)
    await yellow.until_present("yellow")
    await yellow.until(lambda: yellow.of_type("presence")[-1]["watching"] == 1)
    assert "seat" not in await red.until_received("welcome", 2)
    moved = await (await world.site.enter(red.state["code"], twin)).stay()
    await red.until(lambda: red.v == moved["v"])


@pytest.mark.parametrize("cause", ["sign-out", "lost message", "deletion"])
async def test_a_game_that_bars_spectators_closes_the_socket(world, cause):
    red, yellow, _ = await world.table(seats=3, spectators=False)
    await world.until_subscribers(red.guest, 1)
    if cause == "sign-out":
        await sign_out(world, red)
    elif cause == "deletion":
        await world.site.delete(red.guest)
    else:
        await world.redis.hdel(GuestKeys(red.guest["id"]).guest, stored_token(red.guest["token"]))
        await world.redis.client_kill_filter(_type="pubsub")
    assert await red.closed() == 1008
    assert red.of_type("error")[-1]["code"] == "no_spectators"
    await yellow.until(lambda: "red" not in yellow.of_type("presence")[-1]["here"])


async def test_a_seat_that_another_device_takes_later_is_not_the_sockets(world):
    code, guest = await world.site.room(spectators=False), await world.site.guest()
    twin, old = await second_device(world.site, guest), await world.site.enter(code, guest)
    await sign_out(world, old)
    await world.site.join(code, twin)
    await world.site.sit(code)
    assert await old.closed() == 1008
    assert old.state["phase"] == "waiting"


async def test_personal_messages_and_the_search_end_and_the_guest_leaves_the_site(world):
    old = await world.site.seek()
    twin = await second_device(world.site, old.guest)
    await sign_out(world, old)
    await world.until_subscribers(old.guest, 0)

    async def is_queue_empty():
        return not await world.site.services.database.queue.searchers(world.clock.now_ms())

    await eventually(is_queue_empty)
    seen = len(old.received)
    lobby = await world.site.lobby(twin)
    await world.site.rename(twin, "Eve")
    await world.site.room(twin)
    await lobby.until(lambda: lobby.own_rooms and lobby.of_type("renamed"))
    await old.ping()
    assert {message["t"] for message in old.received[seen:]} <= {"front", "front_patch", "pong"}


async def test_a_tournaments_boards_can_still_be_watched(world):
    site, organiser = world.site, await world.site.guest()
    made = await site.http.post("/api/tournaments", json={"name": "A"}, headers=bearer(organiser))
    path = f"/api/tournaments/{made.json()['code']}"
    for _ in range(6):
        await site.http.post(f"{path}/join", headers=bearer(await site.guest()))
    seated = (await site.http.post(f"{path}/next", headers=bearer(organiser))).json()
    first, second = (table["code"] for table in seated["rounds"][0]["tables"])
    socket = await site.follow(seated["code"], organiser)
    await socket.request({"t": "watch", "tables": [first]}, "board")
    await sign_out(world, socket)
    assert (await socket.until_received("board", 2))["state"]["code"] == first
    await socket.socket.send(json.dumps({"t": "watch", "tables": [second]}))
    assert (await socket.until_received("board", 3))["state"]["code"] == second
