import asyncio

from labyrinth.store.embedded import embedded_redis
from tests.support.clients import eventually, level


async def test_while_redis_is_away_clients_are_told_to_retry_and_then_play_goes_on(world, tmp_path):
    await world.site.stop()
    with embedded_redis(tmp_path) as url:
        site = await world.start_node(redis_url=url)
        red, yellow = await world.table([site, site])
    move = {"id": "once", "v": red.v, "rotate": [1, 0, 0], "to": "A12"}

    assert await red.refusal("move", **move) == "unavailable"
    newcomer = await site.dial(red.state["code"])
    assert (await newcomer.hello())["code"] == "unavailable"
    assert await newcomer.closed() == 1013
    health = await asyncio.gather(site.http.get("/healthz"), site.http.get("/readyz"))
    assert [answer.status_code for answer in health] == [200, 503]

    async def is_ready():
        return (await site.http.get("/readyz")).status_code == 200

    async def is_applied():
        return await red.refusal("move", **move) is None

    with embedded_redis(tmp_path):
        await eventually(is_ready)
        await eventually(is_applied)
        await level(red, yellow)
        assert yellow.state["rings"] == [1, 0, 0]
