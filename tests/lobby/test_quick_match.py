import asyncio
import json
import signal

import pytest

from labyrinth.store import keys
from tests.support.clients import eventually, until_synced

pytestmark = pytest.mark.slow


@pytest.fixture
async def sites(world):
    return world.site, await world.start_node()


async def set_rating(world, guest, rating):
    skill = {"games": 9, "belief": {"mu": 25 + (rating - 1500) / 40, "sigma": 3}}
    await world.redis.hset(keys.GuestKeys(guest["id"]).guest, "skill", json.dumps(skill))


async def matched_pair(sites, guests=(None, None)):
    searchers = [await site.seek(guest=guest) for site, guest in zip(sites, guests, strict=True)]
    players = [await site.accept(s) for site, s in zip(sites, searchers, strict=True)]
    await until_synced(*players)
    return players


@pytest.mark.parametrize("seats", [2, 3, 4])
async def test_searchers_on_two_nodes_meet_at_a_rated_table_held_for_them(world, sites, seats):
    searchers = [await sites[n % 2].seek(seats) for n in range(seats)]
    (code,) = {(await searcher.until_received("matched"))["code"] for searcher in searchers}
    stranger = await world.site.enter(code, await world.site.guest())
    assert await stranger.refusal("join") == "seat_held"
    players = [await world.site.accept(searcher) for searcher in searchers]
    state = players[-1].state
    assert (state["phase"], state["options"]["rated"], state["options"]["stir"]) == (
        "move",
        True,
        True,
    )
    assert {player["rating"] for player in state["players"].values()} == {1500}
    for searcher in searchers:
        await searcher.until_received("search_ended")


async def test_a_crowd_on_two_nodes_is_matched_once_each(sites):
    searchers = await asyncio.gather(*(sites[n % 2].seek() for n in range(20)))
    codes = [(await searcher.until_received("matched"))["code"] for searcher in searchers]
    assert [codes.count(code) for code in codes] == [2] * 20


async def test_one_search_a_person(world, sites):
    guest = await world.site.guest()
    first, second = await sites[0].seek(2, guest), await sites[1].seek(3, guest)
    await first.until_received("search_ended")
    await second.until(lambda: second.page["seeking"] == {"3": 1})
    await second.act("unseek")
    await second.until(lambda: second.page["seeking"] == {})


async def test_searching_needs_a_token_and_two_to_four_seats(world):
    assert await (await world.site.lobby()).refusal("seek", seats=2) == "unknown_token"
    guest = await world.site.lobby(await world.site.guest())
    assert await guest.refusal("seek", seats=5) == "bad_message"


@pytest.mark.extended
@pytest.mark.parametrize("fate", ["tab closed", "link died", "node killed"])
async def test_a_searcher_who_is_gone_is_in_no_game_and_no_count(world, sites, processes, fate):
    doomed = (
        await processes.serve("--redis", world.redis_url) if fate == "node killed" else sites[0]
    )
    ghost = await doomed.seek()
    if fate == "tab closed":
        await ghost.close()
    elif fate == "link died":
        ghost.socket.transport.pause_reading()
    else:
        doomed.process.send_signal(signal.SIGKILL)
        await doomed.process.wait()
    await sites[0].guest()  # A round trip, in which the ghost's last words arrive.

    players = await matched_pair(sites)
    assert players[0].state["phase"] == "move"
    onlooker = await world.site.lobby()
    await onlooker.until(lambda: onlooker.page["games"] == 1 and onlooker.page["seeking"] == {})
    profile = await world.site.profile(ghost.guest)
    assert (profile["rating"], profile["games"], ghost.of_type("matched")) == (1500, 0, [])
    ghost.socket.transport.abort()


async def test_a_searcher_whose_link_drops_as_the_match_forms_is_led_to_it(world, sites):
    unlucky, other = await sites[0].seek(), await sites[1].seek()
    code = (await other.until_received("matched"))["code"]
    unlucky.socket.transport.abort()
    bystander = await sites[0].seek()
    again = await sites[1].seek(guest=unlucky.guest)
    assert (await again.until_received("matched"))["code"] == code
    assert bystander.of_type("matched") == []


async def test_three_people_far_apart_meet_within_30_seconds(world, sites):
    searchers = []
    for number, rating in enumerate([900, 1500, 2400]):
        guest = await world.site.guest()
        await set_rating(world, guest, rating)
        searchers.append(await sites[number % 2].seek(3, guest))
    await searchers[0].until(lambda: searchers[0].page["seeking"] == {"3": 3})
    assert searchers[0].of_type("matched") == []
    await world.pass_time(25)
    assert len({(await searcher.until_received("matched"))["code"] for searcher in searchers}) == 1


async def test_a_no_show_calls_the_table_off_and_the_others_keep_their_place(world, sites):
    keen, absent = await sites[0].seek(), await sites[1].seek()
    player = await world.site.accept(keen)
    await absent.until_received("matched")
    await world.pass_time(21)
    await player.until_phase("over")
    assert player.state["result"]["reason"] == "called_off"
    assert await keen.until_received("searching", 2) == keen.of_type("searching")[0]
    await absent.until_received("search_ended")
    newcomer = await sites[1].seek()
    assert (await keen.until_received("matched", 2))["code"] == (
        await newcomer.until_received("matched")
    )["code"]
    assert (await world.site.profile(keen.guest))["games"] == 0


async def test_one_who_closed_the_lobby_gets_their_place_back_by_searching_again(world, sites):
    keen, unwilling = await sites[0].seek(), await sites[1].seek()
    player = await world.site.accept(keen)
    await keen.close()
    await unwilling.act("decline")
    await player.until_phase("over")
    await world.until_outbox_drained(player.state["code"])
    again = await sites[1].seek(guest=keen.guest)
    assert (await again.until_received("searching"))["since"] == keen.of_type("searching")[0][
        "since"
    ]


async def test_leaving_before_everyone_has_moved_calls_it_off_and_repeating_it_costs_time(
    world, sites
):
    quitter = await world.site.guest()
    for _ in range(2):
        first, second = await matched_pair(sites, (quitter, None))
        await first.act("resign")
        assert first.state["result"] == {"winners": [], "places": {}, "reason": "called_off"}
        await world.until_outbox_drained(first.state["code"])
    assert (await world.site.profile(second.guest))["games"] == 0
    searching = await (await world.site.seek(guest=quitter)).until_received("searching")
    assert searching["not_before"] > searching["since"] + 15_000
    victim = await (await world.site.seek(4, second.guest)).until_received("searching")
    assert victim["not_before"] == 0


async def test_a_player_who_is_gone_when_their_first_move_runs_out_calls_it_off(world, sites):
    players = await matched_pair(sites)
    mover, other = sorted(players, key=lambda player: player.seat != player.state["turn"])
    await world.disconnect(mover)
    await world.pass_time(61)
    await other.until_phase("over")
    assert other.state["result"]["reason"] == "called_off"
    await eventually(lambda: world.redis.exists(keys.GuestKeys(mover.guest["id"]).strikes))


async def test_cancelling_a_search_as_the_match_arrives_frees_the_other_without_a_strike(
    world, sites, monkeypatch
):
    monkeypatch.setattr("labyrinth.lobby.matchmaker._CROSSING_MS", 15_000)  # For a slow machine.
    cancelling, other = await sites[0].seek(), await sites[1].seek()
    code = (await cancelling.until_received("matched"))["code"]
    await other.until_received("matched")
    await cancelling.act("unseek")
    await other.until_received("searching", 2)
    await world.until_outbox_drained(code)
    own = keys.GuestKeys(cancelling.guest["id"])
    assert await world.redis.exists(own.strikes, own.place) == 0


async def test_stopping_a_search_well_after_the_match_does_not_excuse_a_no_show(world, sites):
    dawdler, _ = await sites[0].seek(), await sites[1].seek()
    await dawdler.until_received("matched")
    await world.pass_time(4)
    await dawdler.act("unseek")
    await world.pass_time(17)
    await eventually(lambda: world.redis.exists(keys.GuestKeys(dawdler.guest["id"]).strikes))


async def test_each_matched_player_gets_the_seat_that_was_shown_as_theirs(world, sites):
    searchers = [await sites[n % 2].seek(3) for n in range(3)]
    shown = await world.site.enter((await searchers[0].until_received("matched"))["code"])
    held = {each["id"]: each["seat"] for each in shown.state["expected"]}
    players = [await world.site.accept(searcher) for searcher in reversed(searchers)]
    assert {player.guest["id"]: player.seat for player in players} == held
