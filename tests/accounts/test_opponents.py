import asyncio

import pytest

from labyrinth.accounts.opponents import MOST_UNPLAYED_A_DAY
from tests.support.clients import bearer, problem

DAY = 86_400


@pytest.fixture
async def pair(world):
    """Two guests who have finished a game together, and have left the site."""
    guests = await world.site.guest("Ada"), await world.site.guest("Ben")
    for player in await world.rated_game(*guests):
        await world.leave_site(player)
    return guests


def ask(site, guest, opponent, **options):
    return site.http.post(
        f"/api/players/{opponent['id']}/challenge", json=options, headers=bearer(guest)
    )


async def challenge(site, guest, opponent, **options):
    return (await ask(site, guest, opponent, **options)).raise_for_status().json()["code"]


async def opponents(site, guest):
    answer = await site.http.get("/api/guests/me/opponents", headers=bearer(guest))
    return [(who["name"], who.get("here", False)) for who in answer.json()["opponents"]]


async def test_opponents_are_listed_latest_first_with_who_is_here(world, pair):
    ada, ben = pair
    await world.rated_game(await world.site.guest("Cy"), ada)
    companion = await world.site.http.post(
        "/api/guests/me/companions", json={"name": "Kid"}, headers=bearer(ada)
    )
    code = await world.site.room(ada, bots=["easy"], seats=3)
    players = [await world.site.join(code, guest) for guest in (ada, companion.json())]
    for player in players:
        await player.act("resign")
    await world.until_outbox_drained(code)
    assert await opponents(world.site, ada) == [("Cy", True), ("Ben", False)]
    await (await world.start_node()).lobby(ben)
    await world.until_subscribers(ben, 1)
    assert await opponents(world.site, ada) == [("Cy", True), ("Ben", True)]


async def test_only_someone_who_has_played_you_may_challenge_you(world, pair):
    (ada, ben), stranger = pair, await world.site.guest()
    for reader, may in (ada, True), (stranger, False), (ben, False):
        assert (await world.site.profile(ben, bearer(reader))).get("may_challenge", False) == may
        assert (await ask(world.site, reader, ben)).status_code == (200 if may else 403)
    assert problem(await ask(world.site, ada, ben, seats=3)) == (400, "bad_message")


async def test_a_challenge_over_days_reaches_its_guest_and_starts_with_the_host_away(world, pair):
    ada, ben = pair
    lobby = await world.site.lobby(ben)
    code = await challenge(world.site, ada, ben, turn_seconds=DAY, rated=True)
    assert (await lobby.until(lambda: lobby.own_rooms.get(code)))["challenge"]
    await world.leave_site(await world.site.join(code, ada))
    stranger = await world.site.enter(code, await world.site.guest())
    assert await stranger.refusal("join") == "seat_held"
    await world.pass_days(2.9)
    assert (await world.site.join(code, ben)).state["phase"] == "move"


@pytest.mark.parametrize(("turn_seconds", "held_seconds"), [(60, 300), (DAY, 3 * DAY)])
async def test_an_unanswered_challenge_runs_out(world, pair, turn_seconds, held_seconds):
    ada, ben = pair
    host = await world.site.join(
        await challenge(world.site, ada, ben, turn_seconds=turn_seconds), ada
    )
    await world.pass_days((held_seconds - 20) / DAY)
    assert (await world.site.read(host.state["code"]))["state"]["phase"] == "waiting"
    await world.pass_days(21 / DAY)
    await host.until_phase("over")
    assert host.state["call_off"] == {"cause": "no_show", "seats": ["yellow"]}


async def test_a_live_challenge_lasts_its_five_minutes_when_its_host_goes(world, pair):
    ada, ben = pair
    code = await challenge(world.site, ada, ben)
    await world.disconnect(await world.site.join(code, ada))
    await world.pass_days(290 / DAY)
    assert (await world.site.read(code))["state"]["phase"] == "waiting"
    await world.pass_time(11)
    assert (await world.site.read(code))["state"]["call_off"]["cause"] == "no_show"


async def test_tapping_twice_makes_one_challenge(world, pair):
    sites = world.site, await world.start_node()
    codes = await asyncio.gather(*(challenge(site, *pair) for site in sites * 3))
    assert len(set(codes)) == 1
    assert problem(await ask(world.site, *pair, turn_seconds=DAY)) == (403, "not_allowed")


async def test_declined_challenges_are_limited_until_the_two_play_again(world, pair):
    ada, ben = pair
    for _ in range(MOST_UNPLAYED_A_DAY):
        table = await world.site.enter(await challenge(world.site, ada, ben), ben)
        await table.act("leave")
        assert table.state["call_off"]["cause"] == "declined"
    assert problem(await ask(world.site, ada, ben)) == (429, "rate_limited")
    await world.rated_game(ada, ben)
    await challenge(world.site, ada, ben)


async def test_a_days_challenges_are_limited_in_all(world, pair, monkeypatch):
    monkeypatch.setattr("labyrinth.accounts.opponents.MOST_CHALLENGES_A_DAY", 1)
    (ada, ben), cy = pair, await world.site.guest()
    await world.rated_game(ada, cy)
    await challenge(world.site, ada, ben)
    assert problem(await ask(world.site, ada, cy)) == (429, "rate_limited")
    await world.pass_days(1)
    await challenge(world.site, ada, cy)


@pytest.mark.parametrize(("end", "status"), [("delete", 404), ("ban", 403)])
@pytest.mark.parametrize("gone", [0, 1])
async def test_a_deletion_or_ban_ends_challenges_and_takes_a_person_off_the_list(
    world, pair, end, status, gone
):
    code = await challenge(world.site, *pair, turn_seconds=DAY)
    await world.until_outbox_drained(code)
    await getattr(world.site.services.accounts, end)(pair[gone]["id"])
    assert (await world.site.read(code))["state"]["phase"] == "over"
    assert await opponents(world.site, pair[1 - gone]) == []
    assert (await ask(world.site, pair[1 - gone], pair[gone])).status_code == status
