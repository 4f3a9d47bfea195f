import asyncio
import json
import threading

import msgspec
import pytest
from structlog.testing import capture_logs

from labyrinth.records.reading import read_record
from labyrinth.rules.chance import seed_hash
from labyrinth.solver.races import race
from labyrinth.store.keys import RoomKeys
from tests.support.clients import until_synced
from tests.support.playing import play_on
from tests.support.records import verified


@pytest.mark.parametrize("seats", [2, 3, 4])
async def test_people_on_two_nodes_finish_a_game_whose_record_replays(world, seats):
    sites = [world.site, await world.start_node()]
    code = await world.site.room(seats=seats)
    spectator = await sites[1].enter(code)
    promised_hash = spectator.state["seed_hash"]
    players = [await sites[n % 2].sit(code) for n in range(seats)]
    await asyncio.gather(*map(play_on, players))
    await world.until_outbox_drained(code)
    final = await world.site.read(code)
    for client in spectator, *players:
        await client.until(lambda client=client: client.v == final["v"])
    for client in spectator, *players:
        assert {"v": client.v, "state": client.state} == final
    assert seed_hash(final["state"]["seed"]) == promised_hash
    answer = await world.site.http.get(f"/api/rooms/{code}/record")
    game = verified(read_record(answer.content))[-1].after
    assert json.loads(msgspec.json.encode(game.result)) == final["state"]["result"]
    for seat, player in final["state"]["players"].items():
        assert (list(game.hands[seat]), game.pieces[seat]) == (player["cards"], player["at"])


async def test_a_person_finishes_a_game_against_bots(world):
    person = await world.site.sit(await world.site.room(bots=["medium", "easy"], turn_seconds=0))
    await play_on(person)
    assert person.state["result"]["winners"]
    assert {event["seat"] for event in person.events("moved")} == {"red", "yellow", "blue"}


async def test_a_master_solves_its_races_off_the_event_loop(world, monkeypatch):
    threads = set()

    def noting(*key):
        threads.add(threading.current_thread())
        return race(*key)

    monkeypatch.setattr("labyrinth.bots.engine.judge.race", noting)
    person = await world.site.sit(await world.site.room(bots=["master"], turn_seconds=0, goal=3))
    await play_on(person)
    assert person.state["result"]["winners"]
    assert threads
    assert threading.current_thread() not in threads


async def test_bots_play_on_with_nobody_connected(world):
    code = await world.site.room(seats=2, bots=["medium", "medium"])
    await world.pass_time(3)
    assert (await world.site.read(code))["v"] >= 3


async def test_duellists_on_two_nodes_commit_and_reveal_at_the_same_instant(world):
    red, yellow = await world.duel([world.site, await world.start_node()])
    for answer in "rock", "rock", "rock", "paper":
        await asyncio.gather(red.commit("rock"), yellow.commit(answer))
        await asyncio.gather(red.reveal(), yellow.reveal())
        await until_synced(red, yellow)
    for client in red, yellow:
        assert [throw["throw"] for throw in client.events("throw")] == [1, 2, 3, 4]
        assert [ending["winner"] for ending in client.events("duel_ended")] == ["yellow"]


async def test_no_secret_reaches_an_opponent_a_spectator_or_the_log_before_its_time(world):
    with capture_logs() as log:
        red, yellow = await world.duel()
        code = red.state["code"]
        spectator = await world.site.enter(code)
        await red.commit("scissors")
        await yellow.commit("rock")
        await red.refusal("reveal", **red.secret | {"choice": "paper"})
        await red.reveal()
        await yellow.refusal("reveal", **yellow.secret | {"salt": "0" * 64})
        late = await world.site.connect(code)
        late.v, late.state = 0, {}
        await late.hello(v=0)
        paths = [f"/api/rooms/{code}", f"/api/rooms/{code}/record", f"/r/{code}", "/readyz"]
        pages = [(await world.site.http.get(path)).text for path in paths]
        await until_synced(red, yellow, spectator)

    seen = json.dumps([yellow.received, spectator.received, late.received, pages, log])
    stored = json.loads(await world.redis.hget(RoomKeys(code).room, "room"))
    game = stored["game"]
    # Arranging the duel put the card that was first turned up back into the deck.
    deck = set(game["deck"]) - {patch["patch"].get("card") for patch in red.of_type("patch")}
    assert len(deck) >= 10
    hidden = [stored["seed"], game["chance"]["key"], *deck, red.secret["salt"], "scissors"]
    for secret in [*hidden, red.guest["token"], yellow.guest["token"]]:
        assert secret not in seen

    await yellow.reveal()
    await spectator.until(lambda: red.secret["salt"] in json.dumps(spectator.received))


async def test_a_finished_room_leaves_the_schedule_and_all_its_keys_will_expire(world):
    red, _ = await world.table()
    await red.act("resign")
    keys = RoomKeys(red.state["code"])
    await world.until_outbox_drained(keys.code)
    assert not await world.redis.exists(keys.shard.due, keys.shard.outbox)
    days = [await world.redis.ttl(key) / 86_400 for key in await world.redis.keys(f"{keys.room}*")]
    assert len(days) >= 4
    assert sorted(round(left * 24) for left in days) == [1] * (len(days) - 1) + [730 * 24]
