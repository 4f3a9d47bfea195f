import asyncio

import pytest
from msgspec.structs import replace

from labyrinth.rooms.model.double_booking import make_way
from labyrinth.store.keys import GuestKeys
from tests.support.rooms import game, table


async def seat_at_new_table(world, guest, site=None, **options):
    return await (site or world.site).join(await world.site.room(**options), guest)


async def test_a_game_with_a_clock_frees_the_players_other_timed_seats_and_says_so(world):
    lobby = await world.site.lobby(await world.site.guest())
    first, timed, untimed = [
        await seat_at_new_table(world, lobby.guest, turn_seconds=seconds)
        for seconds in (60, 600, 0)
    ]
    await world.site.sit(first.state["code"])
    unseated = {"t": "unseated", "code": timed.state["code"], "cause": "other_game"}
    assert await lobby.until_received("unseated") == unseated
    assert (await world.site.sit(timed.state["code"])).state["phase"] == "waiting"
    assert (await world.site.sit(untimed.state["code"])).state["phase"] == "move"


async def test_of_two_tables_that_fill_at_the_same_instant_only_one_game_goes_on(world):
    sites, guest = (world.site, await world.start_node()), await world.site.guest()
    codes = [(await seat_at_new_table(world, guest, site)).state["code"] for site in sites]
    others = [await s.enter(c, await s.guest()) for s, c in zip(sites, codes, strict=True)]
    await asyncio.gather(*(other.act("join") for other in others))
    for code in codes * 2:
        await world.until_outbox_drained(code)
    phases = [(await world.site.read(code))["state"]["phase"] for code in codes]
    assert phases.count("move") == 1


@pytest.mark.parametrize("who", ["a person who sits down during a game", "a program"])
async def test_two_games_are_left_alone_for(world, who):
    body = {"name": "Keen", "program": who == "a program"}
    guest = (await world.site.http.post("/api/guests", json=body)).json()
    first = await seat_at_new_table(world, guest)
    if who == "a program":
        second = await seat_at_new_table(world, guest)
    await world.site.sit(first.state["code"])
    await world.until_outbox_drained(first.state["code"])
    if who != "a program":
        second = await seat_at_new_table(world, guest)
    await world.until_outbox_drained(first.state["code"])
    await world.site.sit(second.state["code"])
    for client in first, second:
        await world.until_outbox_drained(client.state["code"])
        assert (await world.site.read(client.state["code"]))["state"]["phase"] == "move"


async def test_a_forgotten_search_ends_when_a_timed_game_begins_but_not_for_a_bot_game(world):
    forgotten = await (await world.start_node()).seek()
    casual = await seat_at_new_table(world, forgotten.guest, bots=["easy"], turn_seconds=0)
    await world.until_outbox_drained(casual.state["code"])
    assert not await world.redis.exists(GuestKeys(forgotten.guest["id"]).game_started)
    await seat_at_new_table(world, forgotten.guest, bots=["easy"])
    await forgotten.until_received("search_ended")
    await forgotten.until(lambda: forgotten.page["games"] == 2 and not forgotten.page["seeking"])


async def test_a_table_that_fills_during_a_match_calls_the_match_off_without_a_strike(world):
    guest = await world.site.guest()
    seated = await seat_at_new_table(world, guest)
    torn, other = await world.site.seek(guest=guest), await world.site.seek()
    waiting = await world.site.accept(other)
    await world.site.sit(seated.state["code"])
    await waiting.until_phase("over")
    assert waiting.state["call_off"]["cause"] == "other_game"
    await other.until_received("searching", 2)
    await torn.until_received("search_ended")
    assert not await world.redis.exists(GuestKeys(guest["id"]).strikes)


async def test_a_seat_that_crossed_with_a_start_is_given_up_if_it_was_to_be_the_only_game(world):
    first = await seat_at_new_table(world, await world.site.guest())
    await world.site.sit(first.state["code"])
    second = await world.site.enter(await world.site.room(), first.guest, personal=True)
    await second.act("join", only_game=True)
    assert (await second.until_received("unseated"))["cause"] == "other_game"


async def test_a_seat_that_was_agreed_to_is_kept_though_its_nodes_clock_is_behind(world):
    first = await seat_at_new_table(world, await world.site.guest())
    world.clock.ahead_ms += 2_000
    await world.site.sit(first.state["code"])
    await world.until_outbox_drained(first.state["code"])
    world.clock.ahead_ms -= 2_000
    second = await seat_at_new_table(world, first.guest, bots=["easy"])
    for client in second, first:
        await world.until_outbox_drained(client.state["code"])
        assert "result" not in (await world.site.read(client.state["code"]))["state"]


async def test_of_two_games_the_one_that_began_later_gives_way_whatever_the_clocks_say(world):
    world.clock.ahead_ms += 2_000
    first = await seat_at_new_table(world, await world.site.guest())
    await world.site.sit(first.state["code"])
    await world.until_outbox_drained(first.state["code"])
    world.clock.ahead_ms -= 2_000
    other = await world.site.sit(await world.site.room())
    await (await world.site.enter(other.state["code"], first.guest)).act("join", only_game=True)
    await other.until_phase("over")
    assert (await world.site.read(first.state["code"]))["state"]["phase"] == "move"


def test_a_game_in_which_someone_has_played_is_never_called_off():
    earlier, later = replace(game(), code="EARLY1"), table("ada", "ben")
    starts_ms = {earlier.code: 1, later.code: 2}
    assert make_way(later, "ada", earlier, starts_ms).room.call_off.cause == "other_game"
    played = replace(later, game=later.game.asking("move"))
    assert make_way(played, "ada", earlier, starts_ms) is None
    assert make_way(earlier, "ada", played, starts_ms) is None
