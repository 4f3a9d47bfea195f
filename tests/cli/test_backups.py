import asyncio
import gzip
import os
import signal
from pathlib import Path

import pytest
from redis import Redis

from labyrinth.store.backup.files import back_up, restore
from labyrinth.store.formats import STORED_FORMAT
from labyrinth.store.redis.embedded import embedded_redis
from tests.support.clients import bearer, eventually
from tests.support.processes import finished


async def stopped(site):
    site.process.terminate()
    await site.process.wait()


@pytest.mark.extended
async def test_a_running_server_is_backed_up_and_its_game_goes_on_elsewhere(processes, tmp_path):
    site, file = await processes.serve(), tmp_path / "games.backup"
    code = await site.room(turn_seconds=0)
    players = [await site.sit(code, name) for name in ("Ada", "Ben\u0301")]
    before = await site.read(code)
    assert (await processes.run("backup", file))[0] == 0
    assert file.stat().st_mode & 0o077 == 0

    assert (await processes.run("restore", file, "--data", tmp_path / "other"))[0] == 0
    other = await processes.serve("--data", tmp_path / "other")
    assert await other.read(code) == before
    await (await other.enter(code, players[0].guest)).act("resign")


@pytest.mark.extended
async def test_restoring_destroys_nothing(processes, tmp_path):
    site, file = await processes.serve(), tmp_path / "games.backup"
    old = await site.room()
    await processes.run("backup", file)
    new = await site.room()
    exit_code, output = await processes.run("restore", file, "--replace")
    assert (exit_code, "Another server is using" in output) == (1, True)
    await stopped(site)
    exit_code, output = await processes.run("restore", file)
    assert (exit_code, "--replace" in output) == (1, True)

    assert (await processes.run("restore", file, "--replace"))[0] == 0
    (aside,) = processes.data.glob("replaced-*")
    _, restored = await processes.run("rooms", "list")
    _, kept = await processes.run("rooms", "list", "--data", aside)
    assert (old in restored, new in restored, new in kept) == (True, False, True)


def holds(folder, text):
    return any(text in file.read_bytes() for file in folder.glob("appendonlydir/*"))


@pytest.mark.extended
@pytest.mark.parametrize("old_store", ["whole", "damaged at its end", "unreadable"])
async def test_a_restore_undoes_no_deletion_ban_rename_or_block(processes, tmp_path, old_store):
    site, file = await processes.serve(), tmp_path / "games.backup"
    gone, banned, shy = [await site.guest(name) for name in ("Rumpelstiltskin", "Ben", "Cem")]
    await site.join(code := await site.room(turn_seconds=0), gone)
    await site.sit(code)
    await processes.run("backup", file)
    await site.delete(gone)
    await site.rename(shy, "Brave Otter")
    await site.block(shy, banned)
    await processes.run("players", "ban", banned["id"])
    await stopped(site)
    if old_store != "whole":
        kind = "base" if old_store == "unreadable" else "incr"
        with next(processes.data.glob(f"appendonlydir/*.{kind}.aof")).open("ab") as damaged:
            damaged.write(bytes(20) + b"rest")
    before = {f.name: f.read_bytes() for f in processes.data.glob("appendonlydir/*")}

    exit_code, output = await processes.run("restore", file, "--replace")
    assert exit_code == 0, output
    assert {f.name: f.read_bytes() for f in processes.data.glob("replaced-*/*/*")} == before
    assert ("repeat any" in output) == (old_store != "whole")
    if old_store == "unreadable":
        assert holds(processes.data, b"Rumpelstiltskin")
        return
    assert "deletions: 1, bans: 1" in output
    assert not holds(processes.data, b"Rumpelstiltskin")
    assert "deletions: 1, bans: 1" in (await processes.run("restore", file, "--replace"))[1]
    assert banned["id"] in (await processes.run("log"))[1]
    site = await processes.serve()
    answers = [await site.http.get("/api/guests/me", headers=bearer(g)) for g in (gone, banned)]
    assert [answer.json()["code"] for answer in answers] == ["unknown_token", "banned"]
    assert (await site.profile(shy))["name"] == "Brave Otter"
    blocks = await site.http.get("/api/guests/me/blocks", headers=bearer(shy))
    assert [who["id"] for who in blocks.json()["blocked"]] == [banned["id"]]


@pytest.mark.extended
async def test_an_actions_id_of_zeros_is_no_damage(processes):
    site = await processes.serve()
    player = await site.enter(code := await site.room(), await site.guest())
    await player.act("join", id="\0" * 20 + "a")
    await stopped(site)
    assert (await (await processes.serve()).read(code))["state"]["players"].keys() == {"red"}


@pytest.mark.parametrize(("renames", "value"), [(0, b"old"), (1, b"old"), (2, b"1")])
def test_a_restore_that_is_killed_as_it_swaps_leaves_one_whole_store(
    tmp_path, monkeypatch, renames, value
):
    data, rename, allowed = tmp_path / "data", Path.rename, iter(range(renames))
    with embedded_redis(data) as url, Redis.from_url(url) as redis:
        redis.set("lab:x", "old")
    (tmp_path / "file").write_bytes(START % 1 + KEY + b'{"line":"end","keys":1}\n')

    def rename_until_killed(*paths):
        if next(allowed, None) is None:
            killed.setattr("labyrinth.store.redis.embedded.folder._clear_restores", lambda _: None)
            raise SystemExit
        return rename(*paths)

    with monkeypatch.context() as killed:
        killed.setattr(Path, "rename", rename_until_killed)
        with pytest.raises(SystemExit):
            restore(tmp_path / "file", data, may_replace=True)
    assert hidden_in(data)
    with embedded_redis(data) as url, Redis.from_url(url) as redis:
        assert redis.get("lab:x") == value
    assert any(holds(aside, b"old") for aside in data.glob("replaced-*")) == (value != b"old")
    assert hidden_in(data) == []


START = b'{"line":"labyrinth-backup","format":%d}\n'
KEY = b'{"line":"key","name":"lab:x","type":"string","values":["1"]}\n'
WHOLE = START % STORED_FORMAT + KEY + b'{"line":"end","keys":1}\n'


@pytest.mark.extended
@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"Dear diary", "not a backup"),
        (gzip.compress(WHOLE)[:-20], "damaged or cut off"),
        (WHOLE.replace(KEY, b""), "damaged or cut off"),
        (START % (STORED_FORMAT + 1), "newer version"),
    ],
    ids=["other file", "cut off", "a line missing", "newer"],
)
async def test_a_file_that_is_no_whole_backup_restores_nothing(
    processes, tmp_path, content, reason
):
    (tmp_path / "file").write_bytes(content)
    exit_code, output = await processes.run("restore", tmp_path / "file")
    assert (exit_code, reason in output, output.count("\n")) == (1, True, 1)
    assert [path.name for path in processes.data.iterdir()] == ["server.lock"]


@pytest.mark.extended
async def test_a_backup_does_not_overwrite_another_kind_of_file(processes, tmp_path):
    await processes.serve()
    (tmp_path / "thesis").write_text("Years of work")
    exit_code, output = await processes.run("backup", tmp_path / "thesis")
    assert (exit_code, "is not a backup" in output) == (1, True)
    assert (tmp_path / "thesis").read_text() == "Years of work"


def hidden_in(folder):
    return [path.name for path in folder.glob(".*")]


@pytest.mark.extended
@pytest.mark.parametrize(
    "how", [signal.SIGTERM, signal.SIGINT, signal.SIGKILL], ids=lambda s: s.name
)
async def test_a_stopped_backup_leaves_no_hidden_file_and_the_old_backup_whole(
    processes, tmp_path, how
):
    file = tmp_path / "games.backup"
    with embedded_redis(processes.data) as url, Redis.from_url(url) as redis:
        back_up(processes.data, file)
        before, pid = file.read_bytes(), redis.info()["process_id"]
        os.kill(pid, signal.SIGSTOP)  # The backup then waits for Redis, with its file begun.
        try:
            backup = await processes.start("backup", file)

            async def has_begun():
                return any((tmp_path / name).stat().st_size for name in hidden_in(tmp_path))

            await eventually(has_begun)
            backup.send_signal(how)
            outcome = await finished(backup)
        finally:
            os.kill(pid, signal.SIGCONT)
        assert file.read_bytes() == before
        if how == signal.SIGKILL:
            assert len(hidden_in(tmp_path)) == 1
            back_up(processes.data, tmp_path / "another.backup")
        else:
            assert outcome == (1, f"Stopped by {how.name}.\n")
        assert hidden_in(tmp_path) == []


@pytest.mark.extended
@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGKILL], ids=lambda s: s.name)
async def test_a_stopped_restore_leaves_no_hidden_copy(processes, tmp_path, how):
    os.mkfifo(tmp_path / "pipe")
    stopping = await processes.start("restore", tmp_path / "pipe")
    with await asyncio.to_thread((tmp_path / "pipe").open, "wb"):
        assert len(hidden_in(processes.data)) == 1
        stopping.send_signal(how)
        outcome = await finished(stopping)
    if how == signal.SIGKILL:
        (tmp_path / "file").write_bytes(START % 1 + KEY + b'{"line":"end","keys":1}\n')
        restore(tmp_path / "file", processes.data, may_replace=False)
    else:
        assert outcome == (1, "Stopped by SIGTERM. Nothing has been restored.\n")
    assert hidden_in(processes.data) == []


@pytest.mark.extended
async def test_the_command_that_a_refused_start_names_repairs_the_folder(processes):
    with embedded_redis(processes.data) as url, Redis.from_url(url) as redis:
        redis.set("kept", "yes")
    (file,) = processes.data.glob("appendonlydir/*.incr.aof")
    file.write_bytes(file.read_bytes() + bytes(4096))
    exit_code, output = await processes.run("serve", "--port", 0)
    assert (exit_code, "ends in zeros" in output, output.count("\n")) == (1, True, 1)
    exit_code, output = await processes.run(*output.partition("run: labyrinth ")[2].split())
    assert (exit_code, "Cut 4,096 zeros" in output) == (0, True)
    with embedded_redis(processes.data) as url, Redis.from_url(url) as redis:
        assert redis.get("kept") == b"yes"


@pytest.mark.extended
async def test_a_repair_says_which_rooms_and_players_have_lost_changes(processes):
    site = await processes.serve()
    await processes.first_backup()
    kept = await site.room()
    (file,) = processes.data.glob("appendonlydir/*.incr.aof")
    at = file.stat().st_size
    lost = await site.room(ada := await site.guest())
    await stopped(site)
    with file.open("r+b") as damaged:
        damaged.seek(at)
        damaged.write(bytes(20))
    assert "labyrinth repair" in (await processes.run("serve", "--port", 0))[1]
    exit_code, output = await processes.run("repair")
    assert (exit_code, lost in output, ada["id"] in output) == (0, True, True)
    http = (await processes.serve()).http
    assert [(await http.get(f"/api/rooms/{code}")).status_code for code in (kept, lost)] == [
        200,
        404,
    ]
