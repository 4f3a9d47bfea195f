"""The migration's own behaviour. `tests/store/formats/` opens a sample of each format."""

import asyncio
import json

import pytest
from structlog.testing import capture_logs

from labyrinth.rooms.model.timing import due_ms
from labyrinth.store import keys
from labyrinth.store.formats import STORED_FORMAT
from labyrinth.store.keys import RoomKeys
from tests.support.processes import finished
from tests.support.push_service import PushService


async def stop_as_format(world, number, **rooms):
    """Stop the node, and leave the store as an earlier release would, with these rooms' JSON."""
    await world.site.stop()
    await world.redis.set(keys.FORMAT, number)
    await world.redis.delete(keys.MIGRATED)
    for code, room in rooms.items():
        fields = {"format": number, "room": json.dumps(room)}
        await world.redis.hset(RoomKeys(code).room, mapping=fields)


async def stored_room(world, code):
    return json.loads(await world.redis.hget(RoomKeys(code).room, "room"))


async def test_one_of_three_nodes_migrates_and_marks_the_store(world):
    await stop_as_format(world, 1)
    with capture_logs() as logs:
        await asyncio.gather(*(world.start_node() for _ in range(3)))
        await world.start_node()
    assert [line["event"].split()[0] for line in logs].count("Migrated") == 1
    assert int(await world.redis.get(keys.FORMAT)) == STORED_FORMAT


async def test_a_rematch_of_format_1_holds_its_seats_by_colour_and_plays_by_the_first_rules(world):
    red, yellow = await world.table()
    await red.act("resign")
    await red.act("rematch")
    await world.until_outbox_drained(code := red.state["rematch"])
    room = await stored_room(world, code) | {"rules": 1}
    room["expected"] = [{"id": held["id"], "name": held["name"]} for held in room["expected"]]
    room["follows"] = room.pop("origin")["of"]
    await stop_as_format(world, 1, **{code: room})
    site = await world.start_node()
    assert (await site.read(code))["state"]["rematch_of"] == red.state["code"]
    players = [await site.join(code, player.guest) for player in (yellow, red)]
    assert [player.seat for player in players] == ["yellow", "red"]
    await players[0].act("resign")
    assert (await site.http.get(f"/api/rooms/{code}/record")).json()["rules"] == 1


async def test_a_quick_match_of_format_1_is_still_one(world):
    searchers = [await world.site.seek() for _ in "ab"]
    code = (await searchers[0].until_received("matched"))["code"]
    before, room = await world.site.read(code), await stored_room(world, code)
    room["queued_ms"] = room.pop("origin")["queued_ms"]
    await stop_as_format(world, 1, **{code: room})
    site = await world.start_node()
    assert (await site.read(code), before["state"]["matched"]) == (before, True)


async def test_a_game_over_days_is_due_at_its_warning_and_in_the_inbox_with_no_second_push(world):
    async with PushService() as service:
        await world.site.stop()
        world.site = await world.start_node(push_origins=(service.origin,))
        guests = [await world.site.guest() for _ in "ab"]
        devices = [await service.subscribe(world.site, guest) for guest in guests]
        code = await world.site.room(guests[0], turn_seconds=86_400)
        players = [await world.site.join(code, guest) for guest in guests]
        room, own = await world.site.services.rooms.read(code), RoomKeys(code)
        await stop_as_format(world, 2, **{code: await stored_room(world, code)})
        await world.redis.delete(keys.PUSH_JOBS, *(keys.GuestKeys(g["id"]).inbox for g in guests))
        await world.redis.zadd(own.shard.sleeping, {code: room.deadline_ms})
        pushes = [device.attempts for device in devices]

        site = await world.start_node(push_origins=(service.origin,))
        assert not await world.redis.exists(keys.PUSH_JOBS)
        now_ms = world.clock.now_ms()
        assert await world.redis.zscore(own.shard.sleeping, code) == due_ms(room, 1, now_ms)
        assert due_ms(room, 1, now_ms) < room.deadline_ms
        (mover,) = (each.guest for each in players if each.seat == room.game.turn)
        inbox = await site.services.database.inbox.read(mover["id"], now_ms)
        assert [each.notice.code for each in inbox.unseen] == [code]
        await site.stop()
        assert [device.attempts for device in devices] == pushes


async def test_a_live_game_loses_no_time_to_a_long_migration(world):
    red, _ = await world.table(turn_seconds=30)
    code = red.state["code"]
    await stop_as_format(world, 2, **{code: await stored_room(world, code)})
    world.clock.ahead_ms += 600_000
    site = await world.start_node()
    back = await site.enter(code, red.guest)
    await world.sweep()
    await back.until(lambda: back.state.get("deadline", 0) > world.clock.now_ms() + 20_000)
    assert (back.state["turn"], back.events("missed")) == ("red", [])


async def test_a_damaged_room_is_logged_and_keeps_no_other_from_being_migrated(world):
    damaged, sound = await world.site.room(), await world.site.room()
    await world.until_outbox_drained(damaged)
    await stop_as_format(world, 2, **{damaged: "?", sound: await stored_room(world, sound)})
    with capture_logs() as logs:
        await world.start_node()
    assert [line["name"] for line in logs if line["log_level"] == "error"] == [damaged]
    assert not await world.redis.hexists(RoomKeys(sound).room, "format")


@pytest.mark.slow
@pytest.mark.parametrize("workers", [1, 2])
async def test_a_server_stops_when_the_stores_format_rises(world, processes, workers):
    await world.site.stop()
    site = await processes.serve("--redis", world.redis_url, "--workers", workers)
    await world.redis.set(keys.FORMAT, STORED_FORMAT + 1)
    exit_code, output = await finished(site.process)
    assert (exit_code, "stored by a newer version" in output) == (1, True)
    assert not await world.redis.exists(keys.NODES)
