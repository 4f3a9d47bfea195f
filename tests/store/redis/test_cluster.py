import pytest

from labyrinth.errors import StoreError
from labyrinth.store.keys import GuestKeys, RoomKeys
from tests.support.clients import until_synced
from tests.support.redis_servers import REDIS_BUILDS, Cluster
from tests.support.tournaments import Club

pytestmark = pytest.mark.extended


async def take_turn(players):
    """The other player, on another node, must hear of it without doing anything."""
    await until_synced(*players)
    mover = next(player for player in players if player.seat == player.state["turn"])
    here = mover.state["players"][mover.seat]["at"]
    await mover.act_with_retries("move", rotate=[1, 0, 0], to=here)
    await until_synced(*players)


@pytest.mark.parametrize("build", REDIS_BUILDS)
async def test_rated_games_go_on_through_a_slot_migration_and_a_failover(
    bare_world, tmp_path, build
):
    cluster = await Cluster().start(tmp_path, build, bare_world.stack)
    with pytest.raises(StoreError, match="Add --cluster"):
        await bare_world.start_node(redis_url=cluster.url)
    sites = [await bare_world.start_node(redis_url=cluster.url, cluster=True) for _ in range(2)]
    tables = {}
    while len(tables) < 3:
        players = await bare_world.table(sites, rated=True, turn_seconds=600)
        tables[await cluster.master_of(RoomKeys(players[0].state["code"]).room)] = players
        await take_turn(players)

    club = await Club.open(sites[0], 6, seats=2)
    page = await sites[1].follow(club.code)
    await club.post("next")
    await club.play_round()
    await page.until(lambda: page.state["phase"] == "between")

    migrant = tables[cluster.masters[0]]

    async def is_held_up():
        assert await migrant[0].refusal("resign") == "unavailable"

    async def is_still_known():
        for site in sites:
            await site.profile(migrant[0].guest)

    await cluster.move_slot_of(RoomKeys(migrant[0].state["code"]).room, is_held_up)
    await cluster.move_slot_of(GuestKeys(migrant[0].guest["id"]).guest, is_still_known)
    for players in tables.values():
        await take_turn(players)

    await cluster.fail_over(await cluster.master_of(RoomKeys(migrant[0].state["code"]).room))
    for players in tables.values():
        await take_turn(players)
        red, yellow = players
        assert red.state["rings"] == [3, 0, 0]
        await red.act_with_retries("resign")
        await yellow.until(lambda y=yellow: "rating_change" in y.state["players"]["yellow"])
        assert (await sites[1].profile(yellow.guest))["games"] == 1
