"""What each stored format held is opened by today's server. `make.py` made the samples."""

import asyncio
import json
from pathlib import Path
from typing import get_args

import pytest

from labyrinth.store import keys
from labyrinth.store.formats import STORED_FORMAT
from labyrinth_protocol.words import BotLevel
from tests.support.clients import bearer, problem
from tests.support.playing import play_on

FOLDER = Path(__file__).parent


def holds(today, then):
    """Later releases may add fields."""
    if isinstance(then, dict):
        return all(name in today and holds(today[name], value) for name, value in then.items())
    if isinstance(then, list):
        return len(today) == len(then) and all(map(holds, today, then))
    return today == then


@pytest.mark.parametrize("number", range(1, STORED_FORMAT + 1))
async def test_stored_players_and_games_open_whole_and_the_duel_goes_on(processes, number):
    known = json.loads((FOLDER / f"{number}.known.json").read_text())
    assert (await processes.run("restore", FOLDER / f"{number}.jsonl"))[0] == 0
    site = await processes.serve("--no-limits")
    ada, ben = known["guests"]

    assert holds(await site.profile(ada, bearer(ada)), known["profile"])
    recovered = await site.http.post("/api/guests/recovery", json={"code": known["recovery"]})
    assert recovered.json()["name"] == ben["name"]

    finished = known["finished"]["state"]["code"]
    assert holds(await site.read(finished), known["finished"])
    assert holds((await site.http.get(f"/api/rooms/{finished}/record")).json(), known["record"])
    if number > 1:  # Format 1 stores its events as they are, and later ones replay them.
        assert holds((await site.enter(finished, log=True)).of_type("log"), known["log"])
        progress = await site.http.get("/api/guests/me/progress", headers=bearer(ada))
        ladder = known["progress"]["bots"]
        ladder += [{"bot": bot, "won": 0, "lost": 0} for bot in get_args(BotLevel)[len(ladder) :]]
        assert holds(progress.json(), known["progress"])
        club = (await site.http.get(f"/api/tournaments/{known['tournament']['code']}")).json()
        assert all(holds(club[name], known["tournament"][name]) for name in ("rounds", "standings"))

    code = known["duel"]["state"]["code"]
    red, yellow = await site.enter(code, ada), await site.enter(code, ben)
    assert holds(red.state | {"deadline": 0}, known["duel"]["state"] | {"deadline": 0})
    assert await red.attempt("resign", id=known["ack"]["id"]) == known["ack"]
    red.secret = known["secret"]
    await yellow.commit("scissors")
    await asyncio.gather(red.reveal(), yellow.reveal())
    assert (await red.until(lambda: red.events("duel_ended")))[0]["winner"] == "red"
    await asyncio.gather(play_on(red), play_on(yellow))
    assert (await processes.run("verify", f"{site.url}/r/{code}"))[0] == 0


async def everything_in(redis):
    return {name: await redis.dump(name) for name in await redis.keys()}


async def test_a_store_of_a_newer_format_is_refused_and_left_untouched(world, processes):
    await world.table()
    await world.site.stop()
    await world.redis.set(keys.FORMAT, STORED_FORMAT + 1)
    before = await everything_in(world.redis)
    exit_code, output = await processes.run("serve", "--port", 0, "--redis", world.redis_url)
    assert (exit_code, "stored by a newer version" in output, output.count("\n")) == (1, True, 1)
    assert await everything_in(world.redis) == before


async def test_a_room_that_a_newer_node_has_written_is_neither_read_nor_changed(world):
    red, _ = await world.table()
    room = keys.RoomKeys(red.state["code"]).room
    await world.redis.hset(room, mapping={"format": STORED_FORMAT + 1, "tag": "newer"})
    before = await world.redis.hgetall(room)
    assert await red.refusal("resign") == "unavailable"
    assert problem(await world.site.http.get(f"/api/rooms/{red.state['code']}"))[0] == 503
    assert await world.redis.hgetall(room) == before


async def test_a_server_raises_the_format_of_an_earlier_releases_store(world):
    await world.redis.set(keys.FORMAT, 1)
    await world.start_node()
    assert int(await world.redis.get(keys.FORMAT)) == STORED_FORMAT


async def test_a_rematch_of_format_1_holds_its_seats_by_colour_and_plays_by_the_first_rules(world):
    red, yellow = await world.table()
    await red.act("resign")
    await red.act("rematch")
    await world.until_outbox_drained(code := red.state["rematch"])
    key = keys.RoomKeys(code).room
    room = json.loads(await world.redis.hget(key, "room")) | {"rules": 1}
    room["expected"] = [{"id": held["id"], "name": held["name"]} for held in room["expected"]]
    room["follows"] = room.pop("origin")["of"]
    await world.redis.hset(key, mapping={"format": 1, "tag": "old", "room": json.dumps(room)})
    assert (await world.site.read(code))["state"]["rematch_of"] == red.state["code"]
    players = [await world.site.join(code, player.guest) for player in (yellow, red)]
    assert [player.seat for player in players] == ["yellow", "red"]
    await players[0].act("resign")
    assert (await world.site.http.get(f"/api/rooms/{code}/record")).json()["rules"] == 1


async def test_a_quick_match_of_format_1_is_still_one(world):
    searchers = [await world.site.seek() for _ in "ab"]
    code = (await searchers[0].until_received("matched"))["code"]
    before, key = await world.site.read(code), keys.RoomKeys(code).room
    room = json.loads(await world.redis.hget(key, "room"))
    room["queued_ms"] = room.pop("origin")["queued_ms"]
    await world.redis.hset(key, mapping={"format": 1, "tag": "old", "room": json.dumps(room)})
    assert (await world.site.read(code), before["state"]["matched"]) == (before, True)
