"""Who is told what, through a node and a real push message."""

import pytest

from tests.support.clients import bearer
from tests.support.world import MEETING

DAY = 86_400


@pytest.mark.parametrize("turn_seconds", [0, 600, DAY])
async def test_a_player_is_told_of_their_turn_only_while_not_looking(world, service, turn_seconds):
    red, yellow = await world.table(turn_seconds=turn_seconds)
    device, code = await service.subscribe(world.site, yellow.guest), red.state["code"]
    await red.stay()
    await service.until_idle()
    await yellow.set_hidden(True)
    await yellow.stay()
    await service.until_idle()
    assert device.received == []

    await red.stay()
    deadline = {"deadline": red.state["deadline"]} if turn_seconds else {}
    notice = await device.until_received()
    assert notice == deadline | {
        "id": notice["id"],
        "at": pytest.approx(world.clock.now_ms(), abs=10_000),
        "unseen": 1,
        "code": code,
        "kind": "turn",
        "names": ["Tester"],
        "waiting": 1,
        "waiting_codes": [code],
        "invited_codes": [],
    }
    life_seconds = turn_seconds or 14 * DAY
    assert life_seconds - 30 < int(device.received[0].headers["ttl"]) <= life_seconds


async def test_a_second_tab_in_sight_on_another_node_counts_as_looking(world, service):
    red, yellow = await world.table()
    device = await service.subscribe(world.site, yellow.guest)
    await yellow.set_hidden(True)
    await (await world.start_node(push_origins=(service.origin,))).enter(
        red.state["code"], yellow.guest
    )
    await red.stay()
    await service.until_idle()
    assert device.received == []


async def test_a_game_over_days_is_announced_from_its_start_to_its_end(world, service):
    host = await world.site.guest("Ada")
    device = await service.subscribe(world.site, host)
    code = await world.site.room(host, turn_seconds=DAY)
    await world.disconnect(await world.site.join(code, host))
    other = await world.site.sit(code, "Ben")
    other_device = await service.subscribe(world.site, other.guest)
    assert (await device.until_received())["names"] == ["Ben"]
    if other.state["turn"] == other.seat:
        await other.stay()
    await service.until_idle()
    told = list(device.kinds)
    assert told in (["started"], ["started", "turn"])

    await world.pass_days(0.74)
    await service.until_idle()
    assert device.kinds == told
    await world.pass_days(0.02)
    await service.until_idle()
    await world.disconnect(other)
    await (await world.site.enter(code, other.guest, hidden=True)).act("resign")
    await service.until_idle()
    await world.site.rename(host, "Adele")
    await world.site.delete(other.guest)
    await service.until_idle()
    assert (device.kinds, other_device.kinds) == ([*told, "hurry", "over"], [])
    assert (device.received[-1].payload["place"], device.received[-1].payload["waiting"]) == (1, 0)
    assert len({push.headers["topic"] for push in device.received}) == 1

    await world.pass_days(14)
    await service.until_idle()
    assert await world.redis.keys("*:push:*") == [b"lab:{lobby}:push:key"]


async def test_each_side_of_a_throw_is_called_once(world, service):
    red, yellow = await world.table(position=MEETING, turn_seconds=DAY)
    devices = [await service.subscribe(world.site, player.guest) for player in (red, yellow)]
    await yellow.set_hidden(True)
    await red.act("move", rotate=[0, 0, 0], to="A11")
    await red.act("duel", against="yellow", group="troll", stake="one")
    await red.commit("rock")
    await service.until_idle()
    await red.set_hidden(True)
    await yellow.set_hidden(False)
    await yellow.commit("paper")
    await yellow.reveal()
    await service.until_idle()
    assert [device.kinds for device in devices] == [["duel"], ["duel"]]


async def test_a_new_subscription_hears_nothing_old_but_is_reminded(world, service):
    red, _ = await world.table(turn_seconds=DAY)
    await world.disconnect(red)
    world.clock.ahead_ms += 1
    device = await service.subscribe(world.site, red.guest)
    await service.until_idle()
    await world.pass_days(0.8)
    await service.until_idle()
    assert device.kinds == ["hurry"]


async def test_a_challenge_its_refusal_and_a_rematch_reach_those_who_are_away(world, service):
    ada, ben = await world.site.guest("Ada"), await world.site.guest("Ben")
    first, second = await world.rated_game(ada, ben)
    devices = [await service.subscribe(world.site, guest) for guest in (ada, ben)]
    answer = await world.site.http.post(
        f"/api/players/{ben['id']}/challenge", json={"turn_seconds": DAY}, headers=bearer(ada)
    )
    code = answer.json()["code"]
    challenge = await devices[1].until_received()
    assert (challenge["names"], challenge["invited_codes"]) == (["Ada"], [code])
    await world.disconnect(await world.site.join(code, ada))
    await (await world.site.enter(code, ben)).act("leave")
    assert (await devices[0].until_received())["cause"] == "declined"

    await second.set_hidden(True)
    await first.act("rematch")
    await world.site.join(first.state["rematch"], ada)
    await service.until_idle()
    assert [device.kinds for device in devices] == [["called_off"], ["challenge", "rematch"]]
