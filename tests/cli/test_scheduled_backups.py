import asyncio
import json
import time

import pytest
from redis import Redis
from structlog.testing import capture_logs

from labyrinth.cli import scheduled_backups as scheduling
from labyrinth.errors import StoreError
from labyrinth.store.backup.files import read_backup
from labyrinth.store.backup.rotation import BackupPlan, Rotation
from labyrinth.store.redis.embedded import embedded_redis
from tests.support.clients import eventually
from tests.support.processes import finished

pytestmark = pytest.mark.slow


async def until_logged(logs, count):
    async def is_logged():
        return len(logs) >= count

    await eventually(is_logged)


async def test_each_period_gets_a_backup_which_replaces_the_oldest(tmp_path, monkeypatch):
    monkeypatch.setattr(scheduling, "_CHECK_SECONDS", 0.01)
    plan, now = BackupPlan(tmp_path / "new/backups", hours=1, keep=1), 0
    with embedded_redis(tmp_path / "data") as url, Redis.from_url(url) as redis:
        with (
            capture_logs() as logs,
            scheduling.scheduled_backups(plan, tmp_path / "data", lambda: now) as start,
        ):
            start()
            await until_logged(logs, 1)
            redis.set("lab:later", "yes")
            now = 3600
            await until_logged(logs, 2)
        (file,) = plan.folder.iterdir()
        assert file.name.endswith("-1970-01-01T010000Z.backup")
        assert [key.name for key in read_backup(file)] == ["lab:later"]


async def test_a_failed_backup_is_logged_and_old_ones_still_expire(tmp_path, monkeypatch):
    monkeypatch.setattr(scheduling, "_CHECK_SECONDS", 0.01)
    plan, now = BackupPlan(tmp_path / "backups", hours=24, keep=7), 86_400
    with capture_logs() as logs, scheduling.scheduled_backups(plan, tmp_path, lambda: now) as start:
        (old := Rotation(plan, tmp_path).file_at(0)).touch()
        start()
        await until_logged(logs, 1)
        assert old.exists()
        now = 7 * 86_400

        async def has_expired():
            return not old.exists()

        await eventually(has_expired)
    assert [line["event"] for line in logs] == ["backup failed"]
    assert logs[0]["error"].startswith("No server has kept data in")


@pytest.mark.extended
async def test_with_no_flags_there_is_a_private_backup_and_privacy_says_for_how_long(processes):
    processes.data.mkdir()
    processes.data.chmod(0o755)
    (stale := processes.data / "replaced-2020-01-01-x").mkdir()
    (fresh := processes.data / time.strftime("damaged-%Y-%m-%d-x")).mkdir()
    site = await processes.serve()
    file = await processes.first_backup()
    assert (await site.http.get("/api/privacy")).json()["backup_days"] == 7
    assert f" to {file}" in (await processes.run("status"))[1]
    assert (stale.exists(), fresh.exists()) == (False, True)
    assert "lab:{lobby}:format" in [key.name for key in read_backup(file)]
    paths = [processes.data, *processes.data.rglob("*")]
    assert [path for path in paths if path.stat().st_mode & 0o077] == []


@pytest.mark.extended
async def test_no_lifetime_of_backups_is_claimed_for_an_external_redis(processes, world):
    site = await processes.serve("--redis", world.redis_url)
    assert (await site.http.get("/api/privacy")).json().get("backup_days") is None


def test_a_folder_that_cannot_be_made_is_refused_at_the_start(tmp_path):
    (tmp_path / "file").touch()
    schedule = scheduling.scheduled_backups(BackupPlan(tmp_path / "file", 1, 1), tmp_path)
    with pytest.raises(StoreError, match="Check --backup-to"), schedule:
        pass


@pytest.mark.extended
async def test_several_workers_and_a_restart_make_one_backup(processes, tmp_path):
    env = {"LABYRINTH_BACKUP_TO": str(tmp_path / "backups"), "LABYRINTH_BACKUP_HOURS": "8760"}
    site = await processes.serve("--workers", 2, env=env)
    saved = json.loads(await asyncio.wait_for(site.process.stderr.readline(), 60))
    site.process.terminate()
    assert await finished(site.process) == (0, "")
    site = await processes.serve("--workers", 2, env=env)
    site.process.terminate()
    assert await finished(site.process) == (0, "")
    assert [str(file) for file in (tmp_path / "backups").iterdir()] == [saved["file"]]
