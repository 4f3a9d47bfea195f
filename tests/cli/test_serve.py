import asyncio
import json
import signal
import socket

import pytest

from tests.support.clients import until_synced
from tests.support.playing import play_on
from tests.support.processes import finished

pytestmark = pytest.mark.slow


@pytest.fixture
def bound_port():
    with socket.socket() as holder:
        holder.bind(("127.0.0.1", 0))
        yield holder


async def one_line_of(processes, *arguments):
    code, output = await processes.run("serve", *arguments)
    assert (code, len(output.splitlines())) == (1, 1), output
    return output


async def test_a_busy_port_gives_one_clear_line(processes, bound_port):
    bound_port.listen()
    port = bound_port.getsockname()[1]
    assert f"Port {port} is in use" in await one_line_of(processes, "--port", port)


async def test_an_unreachable_redis_gives_one_clear_line_without_its_password(
    processes, bound_port
):
    place = f"127.0.0.1:{bound_port.getsockname()[1]}"
    line = await one_line_of(processes, "--port", 0, "--redis", f"redis://:hunter2@{place}")
    assert f"Cannot use Redis at redis://{place}" in line
    assert "hunter2" not in line


async def test_a_redis_address_that_is_none_gives_one_clear_line(processes):
    assert "must look like" in await one_line_of(processes, "--port", 0, "--redis", "localhost")


async def test_a_data_folder_that_is_a_file_gives_one_clear_line(processes):
    processes.data.write_text("")
    assert "Cannot keep data in" in await one_line_of(processes, "--port", 0)


async def test_a_second_server_on_one_data_folder_is_told_so(processes):
    await processes.serve()
    assert "Another server is using" in await one_line_of(processes, "--port", 0)


async def test_settings_come_from_the_environment_too(processes, world):
    site = await processes.serve(
        env={"LABYRINTH_REDIS": world.redis_url, "LABYRINTH_NO_LIMITS": "1"}
    )
    guest = await world.site.guest()
    codes = {await site.room(guest) for _ in range(150)}
    assert len(codes) == 150
    assert not processes.data.exists()


@pytest.mark.parametrize(
    "how", [signal.SIGTERM, signal.SIGINT, signal.SIGKILL], ids=lambda s: s.name
)
async def test_a_game_goes_on_after_the_server_is_stopped_between_commit_and_reveal(processes, how):
    site = await processes.serve("--no-limits")
    # In overtime the two soon meet, and with rounds to spare a duel cannot fail to come.
    code = await site.room(overtime=1, rounds=500)
    players = [await site.sit(code), await site.sit(code)]
    red, yellow = players
    await until_synced(*players)
    while "duel" not in red.state:
        mover = red if red.state["turn"] == "red" else yellow
        await seek_a_duel(site, mover)
        await until_synced(*players)
    await red.commit("rock")
    await yellow.commit("paper")
    await until_synced(*players)

    site.process.send_signal(how)
    exit_code, output = await finished(site.process)
    if how != signal.SIGKILL:
        logged = [json.loads(line) for line in output.splitlines()]
        assert [(line["event"], line["room"]) for line in logged] == [("game started", code)]
        assert (exit_code, await red.closed()) == (0, 1012)

    site = await processes.serve("--no-limits")
    red, yellow = players = [await site.resume(player) for player in players]
    await red.reveal()
    await yellow.reveal()
    assert yellow.events("duel_ended")[0]["winner"] == "yellow"
    await until_synced(*players)
    await asyncio.gather(*map(play_on, players))
    assert red.state["result"]["reason"] == "full_set"


async def seek_a_duel(site, mover):
    """One step: fetch cards until there is something to fight for, then go and fight."""
    state = mover.state
    other = next(player for seat, player in state["players"].items() if seat != mover.seat)
    held = [card.split("-")[0] for player in state["players"].values() for card in player["cards"]]
    group = next((kind for kind in held if kind != "creature"), None)
    if state.get("may_duel"):
        await mover.act("duel", against=state["may_duel"][0], group=group, stake="one")
    elif state["phase"] == "after":
        await mover.act("end")
    elif state["round"] == 1:
        await mover.stay()
    else:
        pictures = (await site.http.get(f"/api/mazes/{state['maze']}")).json()["pictures"]
        await mover.act(
            "move", rotate=[0, 0, 0], to=other["at"] if group else pictures[state["card"]]
        )


async def test_workers_refuse_the_hosts_words(processes, tmp_path):
    (words := tmp_path / "words.txt").write_text("grumpy\n")
    site = await processes.serve("--workers", "2", "--name-words", str(words))
    answer = await site.http.post("/api/guests", json={"name": "Mr Grump y"})
    assert (answer.status_code, answer.json()["code"]) == (400, "refused_name")
