import gzip

import pytest

from labyrinth.store.formats import STORED_FORMAT


async def stopped(site):
    site.process.terminate()
    await site.process.wait()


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


START = b'{"line":"labyrinth-backup","format":%d}\n'
KEY = b'{"line":"key","name":"lab:x","type":"string","values":["1"]}\n'
WHOLE = START % STORED_FORMAT + KEY + b'{"line":"end","keys":1}\n'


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


async def test_a_backup_does_not_overwrite_another_kind_of_file(processes, tmp_path):
    await processes.serve()
    (tmp_path / "thesis").write_text("Years of work")
    exit_code, output = await processes.run("backup", tmp_path / "thesis")
    assert (exit_code, "is not a backup" in output) == (1, True)
    assert (tmp_path / "thesis").read_text() == "Years of work"
