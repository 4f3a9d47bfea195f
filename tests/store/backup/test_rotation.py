import shutil
from types import SimpleNamespace

import pytest

from labyrinth.store.backup.rotation import BackupPlan, Rotation
from labyrinth.store.redis.embedded.folder import locked

HOUR = 3600
MIDNIGHT = 20_000 * 24 * HOUR


@pytest.fixture
def start(tmp_path):
    def start(data="data"):
        for folder in data, "backups":
            (tmp_path / folder).mkdir(exist_ok=True)
        return Rotation(BackupPlan(tmp_path / "backups", hours=6, keep=2), tmp_path / data)

    return start


def test_restarts_neither_shift_the_schedule_nor_add_backups(start):
    made = []
    for hour in 2, 3, 5.9, 6.5, 7, 12, 50, 51, 54:
        if (rotation := start()).is_due(now := MIDNIGHT + hour * HOUR):
            rotation.file_at(now).touch()
            made.append(hour)
    assert made == [2, 6.5, 12, 50, 54]


def test_only_the_oldest_of_its_own_files_are_deleted(start, tmp_path):
    rotation = start()
    own = [rotation.file_at(MIDNIGHT + hour * HOUR) for hour in (0, 6, 12, 18)]
    others = [
        start("other data").file_at(MIDNIGHT),
        own[0].with_suffix(".backup.kept"),
        own[0].with_name("games.backup"),
    ]
    for file in own + others:
        file.touch()
    rotation.delete_oldest(own[-1])
    assert set((tmp_path / "backups").iterdir()) == {*own[2:], *others}


def test_files_from_a_wrong_clock_neither_stop_backups_nor_displace_the_new_one(start):
    rotation = start()
    for days in 400, 401:
        rotation.file_at(MIDNIGHT + days * 24 * HOUR).touch()
    assert rotation.is_due(MIDNIGHT)
    (new := rotation.file_at(MIDNIGHT)).touch()
    rotation.delete_oldest(new)
    assert new.exists()


@pytest.mark.parametrize(("hours", "keep", "days"), [(24, 7, 7), (1, 1, 7), (25, 30, 32)])
def test_no_copy_outlives_the_days_that_players_are_told(tmp_path, hours, keep, days):
    for folder in "elsewhere", "backups", "replaced-2024-10-04-a", "damaged-2024-10-04-b":
        (tmp_path / folder).mkdir()
    plan = BackupPlan(tmp_path / "elsewhere", hours, keep)
    rotation = Rotation(plan, tmp_path)
    (file := rotation.file_at(MIDNIGHT)).touch()
    (from_before_the_flag := tmp_path / "backups" / file.name).touch()
    asides = [*tmp_path.glob("*-2024-10-04-?")]
    assert plan.longest_days == days

    for copies, life_days in (asides, 7), ([file, from_before_the_flag], days):
        if copies is asides or days > 7:
            rotation.delete_expired(MIDNIGHT + (life_days * 24 - 1) * HOUR)
            assert all(copy.exists() for copy in copies)
        rotation.delete_expired(MIDNIGHT + life_days * 24 * HOUR - 60)
        assert not any(copy.exists() for copy in copies)


def test_a_set_aside_folder_stays_if_it_is_in_use_or_has_been_renamed(start, tmp_path):
    rotation, data = start(), tmp_path / "data"
    (renamed := data / "replaced-by-mistake").mkdir()
    with locked(in_use := data / "replaced-2020-01-01-a"):
        rotation.delete_expired(MIDNIGHT)
    assert (in_use.exists(), renamed.exists()) == (True, True)


@pytest.mark.parametrize(("room", "left"), [(10_000, 5), (7000, 3), (1500, 1)])
def test_backups_leave_as_much_of_the_stores_disk_free_as_they_take(
    tmp_path, monkeypatch, room, left
):
    rotation = Rotation(BackupPlan(tmp_path, hours=24, keep=7), tmp_path)
    files = [rotation.file_at(MIDNIGHT + day * 24 * HOUR) for day in range(5)]
    for file in files:
        file.write_bytes(bytes(1000))

    def usage(_):
        return SimpleNamespace(free=room - 1000 * sum(file.exists() for file in files))

    monkeypatch.setattr(shutil, "disk_usage", usage)
    assert rotation.delete_oldest(files[-1]) == 5 - left
    assert [file for file in files if file.exists()] == files[-left:]
