import pytest
from redis import Redis

from labyrinth.errors import StoreError
from labyrinth.store.redis.embedded import embedded_redis
from labyrinth.store.redis.embedded.append_only import repair
from labyrinth.store.redis.embedded.damage import find_bad_end


@pytest.fixture
def file(tmp_path):
    """The file that grows, in a store with two keys."""
    with embedded_redis(tmp_path) as url, Redis.from_url(url) as redis:
        redis.set("first", b"ends in zeros\0\0")
        redis.set("last", "a long value")
    return next(tmp_path.glob("appendonlydir/*.incr.aof"))


def stored(data):
    with embedded_redis(data) as url, Redis.from_url(url) as redis:
        return redis.mget("first", "last")


@pytest.mark.parametrize(
    ("cut", "zeros", "last"),
    [(0, 3_000_000, b"a long value"), (6, 4096, None), (6, 6, None)],
    ids=["after a command", "within a command", "to a command's very end"],
)
def test_zeros_at_the_end_are_named_and_repaired(tmp_path, file, cut, zeros, last):
    file.write_bytes(damaged := file.read_bytes()[: -cut or None] + bytes(zeros))
    with pytest.raises(StoreError, match=f"ends in zeros.*labyrinth repair --data {tmp_path}$"):
        stored(tmp_path)
    assert file.read_bytes() == damaged
    assert len(repair(tmp_path)) == 1
    assert stored(tmp_path) == [b"ends in zeros\0\0", last]
    assert [copy.read_bytes() for copy in tmp_path.glob("damaged-*/*")] == [damaged]
    assert repair(tmp_path) == []


def test_a_missing_manifest_is_refused_and_written_anew_only_if_that_is_unambiguous(tmp_path, file):
    file.with_name("appendonly.aof.manifest").unlink()
    with pytest.raises(StoreError, match="manifest is missing"):
        stored(tmp_path)
    (second := file.with_name("appendonly.aof.2.incr.aof")).touch()
    with pytest.raises(StoreError, match="cannot be written anew"):
        repair(tmp_path)
    second.unlink()
    repair(tmp_path)
    assert stored(tmp_path) == [b"ends in zeros\0\0", b"a long value"]


@pytest.mark.parametrize("filler", [b"\0", b"\xff"], ids=["zeros", "other bytes"])
def test_damage_at_any_place_is_cut_at_its_transaction(tmp_path, filler):
    with embedded_redis(tmp_path) as url, Redis.from_url(url) as redis:
        file, ends = next(tmp_path.glob("appendonlydir/*.incr.aof")), []
        text = "a value that is longer than the damage" if filler == b"\0" else "short"
        for number in range(4):
            redis.pipeline().set(f"a{number}", text).rpush("list", number).execute()
            ends.append(file.stat().st_size)
    whole = file.read_bytes()
    assert find_bad_end(file) is None
    for at in range(ends[0], len(whole) - 20):
        file.write_bytes(whole[:at] + filler * 20 + whole[at + 20 :])
        end = find_bad_end(file)
        assert (end.offset, end.is_unfinished_write) == (max(e for e in ends if e <= at), False)
        file.write_bytes(whole[:at])
        assert at in ends or find_bad_end(file).is_unfinished_write


@pytest.mark.parametrize(
    ("sound", "damaged"),
    [
        (b"*3\r\n$3\r\nSET\r\n$4\r\nlas", bytes(20)),
        (b"long value", bytes(10)),
        (b"$12\r\n", b"$912\r\n"),
        (b"*3\r\n$3\r\nSET\r\n$4", b"*99999999999\r\n$4"),
        (b"*3\r\n$3\r\nSET\r\n$4", b"$3\r\nSET\r\n$4"),
    ],
    ids=["zeros in the framing", "zeros in a value", "a length", "a count", "bytes missing"],
)
def test_damage_before_the_end_is_refused_and_all_before_it_is_kept(tmp_path, file, sound, damaged):
    with embedded_redis(tmp_path) as url, Redis.from_url(url) as redis:
        redis.set("first", "after the damage")
    file.write_bytes(original := file.read_bytes().replace(sound, damaged))
    with pytest.raises(StoreError, match=r"is damaged in its last.*labyrinth repair"):
        stored(tmp_path)
    assert file.read_bytes() == original
    assert b"after the damage" in repair(tmp_path)[0].lost
    assert stored(tmp_path) == [b"ends in zeros\0\0", None]
    assert [copy.read_bytes() for copy in tmp_path.glob("damaged-*/*")] == [original]


def test_writes_in_a_later_file_go_with_the_damage_that_they_follow(tmp_path, file):
    """An interrupted rewrite leaves two incremental files."""
    (later := file.with_name("appendonly.aof.2.incr.aof")).write_bytes(file.read_bytes())
    with file.with_name("appendonly.aof.manifest").open("a") as manifest:
        manifest.write(f"file {later.name} seq 2 type i\n")
    file.write_bytes(file.read_bytes()[:-25] + bytes(20) + b"lue\r\n")
    repair(tmp_path)
    assert stored(tmp_path) == [b"ends in zeros\0\0", None]
    assert len([*tmp_path.glob("damaged-*/*")]) == 2


def test_an_unfinished_write_and_binary_values_with_zeros_need_no_repair(tmp_path, file):
    with embedded_redis(tmp_path) as url, Redis.from_url(url) as redis:
        redis.set("first", packed := b"x\xf9" + bytes(32) + b"\r\n*1\r\n$4\r\nEXEC\r\n")
        redis.set("last", "never acknowledged")
    file.write_bytes(file.read_bytes()[:-5])
    assert stored(tmp_path) == [packed, b"a long value"]


def test_damage_in_the_base_file_is_refused_with_redis_own_reason(tmp_path, file):
    next(file.parent.glob("*.base.aof")).write_bytes(b"\0\0" + file.read_bytes())
    with pytest.raises(StoreError, match=r"did not start: Bad file format.*restore a backup"):
        stored(tmp_path)
