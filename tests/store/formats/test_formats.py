"""What each stored format held is opened by today's server. `make.py` made the samples."""

import asyncio
import json
from pathlib import Path
from typing import get_args

import pytest

from labyrinth.store import keys
from labyrinth.store.formats import STORED_FORMAT
from labyrinth_protocol.words import BotLevel
from tests.support.clients import bearer
from tests.support.playing import play_on

pytestmark = pytest.mark.slow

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
