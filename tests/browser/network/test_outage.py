"""A table whose node is up, but has lost its Redis."""

import pytest
from playwright.async_api import expect

from tests.support.proxy import Proxy
from tests.support.redis_servers import RedisServer

pytestmark = pytest.mark.extended


@pytest.fixture
async def redis(bare_world, tmp_path):
    server = RedisServer(tmp_path, appendfsync="always")
    return await bare_world.stack.enter_async_context(server)


async def test_a_table_holds_input_while_redis_is_away_and_then_plays_on(bare_world, redis, visit):
    site = await bare_world.start_node(redis_url=redis.url)
    red, yellow = await bare_world.table([site, site], turn_seconds=0)
    person = await visit(site)
    await person.sit_as(red)
    await person.click("Outer ring clockwise")
    await redis.kill()
    await person.sees("Reconnecting")
    await expect(person.page.locator("button.go")).to_be_disabled()
    await redis.start()
    await person.click("Turn the rings and stay")
    await yellow.until(lambda: yellow.state["rings"] == [1, 0, 0])
    await expect(person.page.locator(".banner")).to_have_count(0)


async def test_a_move_that_meets_an_unannounced_outage_is_kept_and_counts_once(
    bare_world, redis, visit
):
    site = await bare_world.start_node(redis_url=redis.url)
    red, yellow = await bare_world.table([site, site], turn_seconds=0)
    person = await visit(site)

    def without_announcements(socket):
        server = socket.connect_to_server()
        server.on_message(lambda text: '"t":"service"' in text or socket.send(text))

    await person.page.route_web_socket("**/ws/rooms/*", without_announcements)
    await person.sit_as(red)
    await person.click("Outer ring clockwise")
    await redis.kill()
    await person.click("Turn the rings and stay")
    await person.sees("Reconnecting")
    await redis.start()
    await person.sees("Tester (Yellow)'s turn")
    await expect(person.page.locator(".banner")).to_have_count(0)
    await yellow.until(lambda: yellow.state["turn"] == "yellow")
    assert (yellow.state["rings"], len(yellow.events("moved"))) == ([1, 0, 0], 1)


async def test_a_page_leaves_a_node_that_stays_cut_off_for_one_that_is_well(
    bare_world, redis, visit
):
    well = await bare_world.start_node(redis_url=redis.url)
    red, yellow = await bare_world.table([well, well], turn_seconds=0)
    async with Proxy(redis.port) as store_link:
        chosen = await bare_world.start_node(redis_url=f"redis://127.0.0.1:{store_link.port}")
        async with Proxy(lambda: chosen.port) as balancer:
            person = await visit(balancer)
            await person.sit_as(red)
            store_link.cut()
            await person.sees("Reconnecting")
            chosen = well
            await person.click("Stay and pass")
            await yellow.until(lambda: yellow.state["turn"] == "yellow")
