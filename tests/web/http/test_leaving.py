"""What the server tells a browser that ceases to be a guest."""

from labyrinth.store.keys import GuestKeys
from tests.support.clients import bearer


async def ask(world, what, guest):
    answer = await world.site.http.get(f"/api/device/{what}", headers=bearer(guest))
    return answer.raise_for_status().json()


async def test_a_link_counts_as_a_device_only_from_its_use_until_its_token_ends(world):
    http, guest = world.site.http, await world.site.guest()
    link = (await http.post("/api/guests/me/transfer", headers=bearer(guest))).json()
    alone = {"has_recovery_code": False, "other_devices": 0, "rooms": []}
    assert await ask(world, "belongings", guest) == alone
    laptop = (await http.post("/api/guests/transfer", json=link)).json()
    assert await ask(world, "belongings", guest) == alone | {"other_devices": 1}
    assert (
        "set-cookie" not in (await http.delete("/api/device/token", headers=bearer(laptop))).headers
    )
    await http.post("/api/guests/me/recovery", headers=bearer(guest))
    assert await ask(world, "belongings", guest) == alone | {"has_recovery_code": True}


async def test_a_token_has_ended_only_if_this_server_knows_why(world):
    valid, banned, signed_out, deleted, unheard_of = [await world.site.guest() for _ in range(5)]
    await world.site.services.accounts.ban(banned["id"])
    await world.site.http.delete("/api/device/token", headers=bearer(signed_out))
    await world.site.delete(deleted)
    await world.redis.delete(GuestKeys(unheard_of["id"]).guest)
    guests = valid, banned, signed_out, deleted, unheard_of, {"token": "{odd}"}
    ended = [await ask(world, "token", guest) for guest in guests]
    assert ended == [False, False, True, True, False, False]
