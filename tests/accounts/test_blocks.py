import pytest

from labyrinth.store.keys import TICKETS, GuestKeys, RoomKeys
from tests.support.clients import bearer, eventually, problem
from tests.support.tournaments import Club

DAY = 86_400


async def blocked(site, guest):
    answer = await site.http.get("/api/guests/me/blocks", headers=bearer(guest))
    return [who["name"] for who in answer.json()["blocked"]]


async def until_heard(site, client, name):
    """A node that has passed on a later rename has also read the block before it."""
    await site.rename(client.guest, name)
    await client.until(lambda: name in [m["name"] for m in client.of_type("renamed")])


async def say(world, speaker, phrase):
    await world.redis.delete(RoomKeys(speaker.state["code"]).chat_cooldown(speaker.seat))
    assert (await speaker.request({"t": "say", "phrase": phrase}, "said", "error"))["t"] == "said"


@pytest.mark.parametrize("is_elsewhere", [False, True])
async def test_phrases_reach_everyone_but_those_who_have_blocked_the_speaker(world, is_elsewhere):
    site = await world.start_node() if is_elsewhere else world.site
    pest, victim, third = await world.table([world.site, site, site], seats=3)
    code, watching = pest.state["code"], await site.guest()
    await site.block(watching, pest.guest)
    spectator = await site.enter(code, watching)
    tab = await site.enter(code, victim.guest, personal=True)
    await world.site.block(victim.guest, pest.guest)
    await until_heard(site, tab, "Ada")
    await say(world, pest, "oops")
    await third.until_received("said")
    for deaf in victim, tab, spectator:
        await deaf.ping()
        assert deaf.of_type("said") == []

    await site.block(victim.guest, pest.guest, "DELETE")
    await until_heard(site, tab, "Eve")
    await say(world, pest, "good_game")
    assert (await victim.until_received("said"))["phrase"] == "good_game"


async def test_a_recap_leaves_out_a_blocked_players_phrases(world):
    pest, victim = await world.dealt_table(turn_seconds=DAY)
    await say(world, pest, "oops")
    await say(world, victim, "good_game")
    await world.site.block(victim.guest, pest.guest)
    for player, phrases in (victim, ["good_game"]), (pest, ["oops", "good_game"]):
        back = await world.site.enter(player.state["code"], player.guest, recap=True)
        assert [kept["phrase"] for kept in back.of_type("recap")[0]["phrases"]] == phrases


async def test_offers_from_a_blocked_player_seem_to_work_and_are_not_shown(world):
    site = world.site
    pest, victim = await world.rated_game(await site.guest("Pest"), await site.guest("Ada"))
    await site.block(victim.guest, pest.guest)
    assert (await site.profile(victim.guest, bearer(pest.guest)))["may_challenge"]
    assert "may_challenge" not in await site.profile(pest.guest, bearer(victim.guest))
    path = f"/api/players/{victim.guest['id']}/challenge"
    challenge = (await site.http.post(path, headers=bearer(pest.guest))).json()["code"]
    await pest.act("rematch")
    offers = {challenge, pest.state["rematch"]}
    for code in offers:
        await site.join(code, pest.guest)
        await world.until_outbox_drained(code)
    page = await site.lobby(victim.guest)
    await until_heard(site, page, "Eve")
    assert [yours["rooms"] for yours in page.of_type("yours")] == [[]]
    await site.block(victim.guest, pest.guest, "DELETE")
    await page.until(lambda: page.own_rooms.keys() == offers)


async def test_a_block_during_a_search_keeps_the_two_apart(world):
    pest, victim = await world.site.guest(), await world.site.seek()
    await world.site.block(victim.guest, pest)

    async def is_in_ticket():
        return pest["id"].encode() in await world.redis.hget(TICKETS, victim.guest["id"])

    await eventually(is_in_ticket)
    unwanted, other = await world.site.seek(guest=pest), await world.site.seek()
    assert await victim.until_received("matched") == await other.until_received("matched")
    assert unwanted.of_type("matched") == []


async def test_blocks_are_limited_follow_renames_and_end_with_a_deletion_or_a_year(
    world, monkeypatch
):
    monkeypatch.setattr("labyrinth.store.accounts.guests.MOST_BLOCKS", 2)
    site = world.site
    ada, ben, cy, dan = [await site.guest(name) for name in ("Ada", "Ben", "Cy", "Dan")]
    for other in ben, cy, cy:
        world.clock.ahead_ms += 1
        assert (await site.block(ada, other)).status_code == 200
    assert problem(await site.block(ada, dan)) == (403, "not_allowed")
    assert problem(await site.block(dan, dan)) == (403, "not_allowed")
    assert problem(await site.block(ada, {"id": "nobody"})) == (404, "not_found")
    await site.rename(ben, "Bo")
    assert await blocked(site, ada) == ["Cy", "Bo"]
    await site.delete(cy)
    await world.pass_days(1)
    assert (await site.block(ada, dan)).status_code == 200
    assert cy["id"].encode() not in await world.redis.hget(GuestKeys(ada["id"]).guest, "blocks")
    await world.pass_days(364.5)
    assert await blocked(site, ada) == ["Dan"]
    for _ in range(2):
        assert (await site.block(ada, dan, "DELETE")).json() == {"blocked": []}
    assert not await world.redis.hexists(GuestKeys(ada["id"]).guest, "blocks")


async def test_a_blocked_player_does_not_see_that_the_other_is_online(world):
    site = world.site
    pest, victim = await world.rated_game(await site.guest(), await site.guest())

    async def opponent():
        answer = await site.http.get("/api/guests/me/opponents", headers=bearer(pest.guest))
        (only,) = answer.json()["opponents"]
        return only

    before = await opponent()
    await site.block(victim.guest, pest.guest)
    assert await opponent() | {"here": True} == before != await opponent()


@pytest.mark.parametrize("role", ["seated host", "unseated host", "seated guest"])
async def test_a_block_keeps_a_player_from_a_table_and_from_seeing_it(world, role):
    site = world.site
    pest, victim, other = [await site.guest() for _ in range(3)]
    await site.block(victim, pest)
    code = await site.room(other if role == "seated guest" else victim, listed=True, rated=True)
    if role != "unseated host":
        await site.join(code, victim)
    await world.until_outbox_drained(code)
    pests_table = await site.room(pest, listed=True)
    pages = [await site.lobby(guest) for guest in (pest, victim, None)]
    for page, codes in zip(pages, [{pests_table}, {code}, {code, pests_table}], strict=True):
        await page.until(lambda page=page, codes=codes: page.page["open"].keys() == codes)
    assert (await site.lobby(pest)).page["open"].keys() == {pests_table}
    intruder = await site.enter(code, pest)
    assert await intruder.refusal("join") == "seat_held"

    await site.block(victim, pest, "DELETE")
    await pages[0].until(lambda: pages[0].page["open"].keys() == {code, pests_table})
    await intruder.act("join")


async def test_a_hosts_block_frees_the_seat_and_an_organisers_bars_the_tournament(world):
    site = world.site
    club = await Club.open(site, 0)
    pest = await site.sit(await site.room(club.organiser, seats=3))
    await site.block(club.organiser, pest.guest)
    await pest.until(lambda: not pest.state["players"])
    assert problem(await club.attempt("join", pest.guest)) == (403, "not_allowed")


@pytest.mark.parametrize("offer", ["challenge", "rematch"])
async def test_a_block_takes_an_offer_back(world, offer):
    site = world.site
    pest, victim = await world.rated_game(await site.guest(), await site.guest())
    if offer == "rematch":
        await victim.act("rematch")
        code = victim.state["rematch"]
    else:
        path = f"/api/players/{pest.guest['id']}/challenge"
        code = (await site.http.post(path, headers=bearer(victim.guest))).json()["code"]
    await site.join(code, victim.guest)
    await world.until_outbox_drained(code)
    await site.block(victim.guest, pest.guest)
    refusal = await (await site.enter(code, pest.guest)).refusal("join")
    assert refusal == ("seat_held" if offer == "rematch" else "wrong_phase")


async def test_a_game_over_days_does_not_show_when_a_blocker_comes_and_goes(world):
    pest, victim = await world.table(turn_seconds=DAY)
    await world.site.block(victim.guest, pest.guest)
    await world.disconnect(victim)
    await pest.until_present("red")
    await world.site.enter(pest.state["code"], victim.guest)
    await world.site.enter(pest.state["code"])
    await pest.until(lambda: pest.of_type("presence")[-1]["watching"] == 1)
    assert pest.of_type("presence")[-1]["here"] == ["red"]
    assert not any("yellow" in each.get("away", ()) for each in pest.of_type("presence"))


async def test_a_waiting_table_does_not_show_a_blocked_player_who_is_there(world):
    site = world.site
    pest, victim = await site.guest(), await site.guest()
    await site.block(victim, pest)
    seated = await site.join(code := await site.room(victim), victim)
    other = await site.enter(code, await site.guest())
    await other.until_present("red")
    blocked = await site.enter(code, pest)
    await world.disconnect(seated)
    await other.until(lambda: "away" in other.of_type("presence")[-1])
    await blocked.ping()
    assert blocked.of_type("presence") == []
