"""Stores a sample in today's format: `python -m tests.store.formats.make`.

Run it for each new format, and again if that changes before its release. The samples of released
formats never change.
"""

import asyncio
import gzip
import json
import tempfile
from contextlib import AsyncExitStack
from pathlib import Path

from labyrinth.store.formats import STORED_FORMAT
from tests.support.clients import bearer, until_synced
from tests.support.playing import play_on
from tests.support.processes import Processes, finished
from tests.support.tournaments import Club

FOLDER = Path(__file__).parent


async def _table(site, guests, **options):
    code = await site.room(guests[0], listed=True, **options)
    players = [await site.enter(code, guest) for guest in guests]
    for number, player in enumerate(players):
        await player.act("join", entropy=f"0{number}")
    await until_synced(*players)
    return players


async def in_mid_duel(site, guests):
    """One duellist has committed. A game that ends without a duel is followed by another."""
    while True:
        players = await _table(site, guests, turn_seconds=60)
        await asyncio.gather(
            *(play_on(p, lambda state: state["phase"] in ("commit", "over")) for p in players)
        )
        if players[0].state["phase"] == "commit":
            return players[0], await players[0].commit("rock")


async def _fill(site):
    ada, ben = guests = [await site.guest(name) for name in ("Ada", "Бен 🧌")]
    recovery = await site.http.post("/api/guests/me/recovery", headers=bearer(ben))
    players = await _table(site, guests, rated=True)
    await asyncio.gather(*map(play_on, players))
    await players[0].until(lambda: "rating_change" in players[0].state["players"]["red"])
    await site.http.post("/api/guests/me/runs", json={"id": "run"}, headers=bearer(ben))
    daily = (await site.http.get("/api/puzzles/daily/2026-01-05")).json()
    attempt = {"moves": [], "day": "2026-01-05"}
    await site.http.post(f"/api/puzzles/{daily['id']}/attempts", json=attempt, headers=bearer(ada))
    watcher = await site.enter(players[0].state["code"], log=True)
    committed, ack = await in_mid_duel(site, guests)
    club = await Club.open(site, 3, seats=2, rounds=2)
    await club.post("next")
    return {
        "tournament": await club.play_round(),
        "guests": guests,
        "recovery": recovery.json()["code"],
        "profile": await site.profile(ada, bearer(ada)),
        "progress": (await site.http.get("/api/guests/me/progress", headers=bearer(ada))).json(),
        "finished": await site.read(players[0].state["code"]),
        "record": (await site.http.get(f"/api/rooms/{players[0].state['code']}/record")).json(),
        "log": watcher.of_type("log"),
        "duel": await site.read(committed.state["code"]),
        "secret": committed.secret,
        "ack": ack,
    }


async def _make():
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        processes = Processes(folder, stack)
        known = await _fill(await processes.serve("--no-limits"))
        print(await finished(await processes.start("backup", folder / "backup")))
        return known, gzip.decompress((folder / "backup").read_bytes())


if __name__ == "__main__":
    known, stored = asyncio.run(_make())
    with (FOLDER / f"{STORED_FORMAT}.jsonl").open("wb") as file:
        file.write(stored)
    (FOLDER / f"{STORED_FORMAT}.known.json").write_text(json.dumps(known) + "\n")
