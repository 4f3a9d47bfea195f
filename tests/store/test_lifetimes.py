import pytest

from labyrinth.store.accounts.guests import MOST_TOKENS
from labyrinth.store.keys import LONGEST_KEEP_DAYS, GuestKeys, RoomKeys
from tests.support.clients import bearer, eventually


async def days_left(world, key):
    return round(await world.redis.ttl(key) / 86_400)


async def test_an_unused_guest_goes_a_month_after_their_last_visit(world):
    guest = await world.site.guest()
    key = GuestKeys(guest["id"]).guest
    assert await days_left(world, key) == 30
    await world.redis.expire(key, 60)
    await world.site.lobby(guest)
    assert await days_left(world, key) == 30


async def test_a_guest_with_a_game_or_a_recovery_code_stays_for_two_years(world):
    winner, loser, careful = [await world.site.guest() for _ in range(3)]
    await world.rated_game(winner, loser)
    await world.site.http.post("/api/guests/me/recovery", headers=bearer(careful))
    own = GuestKeys(loser["id"])
    kept = own.guest, own.history, GuestKeys(careful["id"]).guest
    assert [await days_left(world, key) for key in kept] == [730] * 3
    for key in kept:
        await world.redis.expire(key, 60)
    for guest in loser, careful:
        await world.site.lobby(guest)
    assert [await days_left(world, key) for key in kept] == [730] * 3


async def test_the_oldest_token_makes_way_for_one_too_many(world):
    http, tokens = world.site.http, [await world.site.guest()]
    code = (await http.post("/api/guests/me/recovery", headers=bearer(tokens[0]))).json()
    for _ in range(MOST_TOKENS):
        world.clock.ahead_ms += 1
        tokens.append((await http.post("/api/guests/recovery", json=code)).json())
    answers = [await http.get("/api/guests/me", headers=bearer(token)) for token in tokens]
    assert [answer.status_code for answer in answers] == [401] + [200] * MOST_TOKENS


async def test_a_table_that_never_started_is_called_off_and_gone_a_day_later(world):
    key = RoomKeys(await world.site.room()).room
    await world.pass_time_in_outage(14 * 86_400)

    async def is_running_out():
        return await days_left(world, key) == 1

    await eventually(is_running_out)


@pytest.mark.extended
async def test_the_host_chooses_how_long_records_stay(world, processes):
    await world.site.stop()
    site = await processes.serve("--redis", world.redis_url, "--keep-days", 7)
    code = await site.room(bots=["easy"])
    await (await site.sit(code)).act("resign")
    await world.until_outbox_drained(code)
    assert await days_left(world, RoomKeys(code).room) == 7


@pytest.mark.parametrize("getting_up", [{"t": "leave"}, {"t": "remove", "seat": "red"}])
async def test_sitting_down_and_getting_up_cannot_fill_redis_or_lock_others_out(
    world, monkeypatch, getting_up
):
    monkeypatch.setattr("labyrinth.rooms.model.actions._MOST_LIMITED_ACTIONS", 3)
    host = await world.site.guest()
    code = await world.site.room(host)
    fidget = await world.site.enter(code, host)
    for _ in range(3):
        await fidget.act("join")
        await fidget.act(**getting_up)
    assert await fidget.refusal("join") == "not_allowed"
    await world.site.sit(code)
    assert (await world.site.sit(code)).state["phase"] == "move"


async def test_nor_can_ever_new_guests_and_the_host_still_gets_a_seat(world, monkeypatch):
    monkeypatch.setattr("labyrinth.rooms.model.actions._MOST_GUESTS", 2)
    host = await world.site.guest()
    code = await world.site.room(host)
    for _ in range(2):
        await (await world.site.sit(code)).act("leave")
    third = await world.site.enter(code, await world.site.guest())
    assert await third.refusal("join") == "not_allowed"
    await (await world.site.enter(code, host)).act("join")


async def test_tabs_that_outlive_their_room_are_sent_away_on_every_node(world):
    sites = [world.site, await world.start_node()]
    players = await world.table(sites)
    code = players[0].state["code"]
    visitors = [await site.enter(code) for site in sites]
    await world.redis.delete(*await world.redis.keys(f"*:room:{code}*"))
    for visitor, player in zip(visitors, players, strict=True):
        await visitor.close()
        assert (await player.closed(), player.received[-1]["code"]) == (1008, "unknown_room")


@pytest.mark.extended
async def test_the_operators_commands_follow_a_server_that_keeps_games_for_ever(world, processes):
    await world.site.stop()
    site = await processes.serve("--redis", world.redis_url, "--keep-days", 0)
    code = await site.room(bots=["easy"], turn_seconds=0)
    player = await site.sit(code)
    site.process.terminate()
    await site.process.wait()
    assert (await processes.run("rooms", "end", code, "--redis", world.redis_url))[0] == 0
    keys = RoomKeys(code)
    assert await world.redis.hexists(keys.room, "packed")
    assert (await world.redis.ttl(keys.room), 0 < await world.redis.ttl(keys.acks) <= 3600) == (
        -1,
        True,
    )

    later = await processes.serve("--redis", world.redis_url, "--keep-days", 7)
    await later.delete(player.guest)
    await world.until_outbox_drained(code)
    assert await world.redis.ttl(keys.room) == -1
    assert await world.redis.get(LONGEST_KEEP_DAYS) == b"0"


async def test_a_table_that_never_started_does_not_keep_its_guest_but_forgets_their_name(world):
    seated = await world.site.sit(await world.site.room(), "Rumpelstiltskin")
    await world.pass_time_in_outage(14 * 86_400)
    await seated.until_phase("over")
    await world.until_outbox_drained(seated.state["code"])
    await world.site.lobby(seated.guest)
    assert await days_left(world, GuestKeys(seated.guest["id"]).guest) == 30
    await world.site.delete(seated.guest)
    assert (await world.site.read(seated.state["code"]))["state"]["players"]["red"]["name"] == ""
