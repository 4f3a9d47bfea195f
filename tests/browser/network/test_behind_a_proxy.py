"""The game behind real Caddy, started as the manual says."""

import re

import pytest
from playwright.async_api import expect

from tests.support.caddy import start_caddy
from tests.support.clients import Site, eventually
from tests.support.manual import commands, section
from tests.support.redis_servers import RedisServer, free_port
from tests.support.vectors import ROOT

pytestmark = pytest.mark.extended


@pytest.fixture
def deploy(world, processes, tmp_path):
    async def start(**changes):
        port, node_port = free_port(), free_port()
        own = {"maze.example.org:8443": f"localhost:{port}", "8000": node_port}
        serve, caddy = commands(section("deploying.md", "Behind a proxy"), **own)
        *settings, program, verb, flag, caddyfile = caddy
        assert (serve[:2], program, verb, flag) == (
            ["labyrinth", "serve"],
            "caddy",
            "run",
            "--config",
        )
        variables = dict(setting.split("=") for setting in settings) | changes
        site = Site(f"https://{variables['SITE']}{variables['PREFIX']}", world.stack)
        if "NODES" not in changes:
            await processes.serve(*serve[2:], "--redis", world.redis_url, port=node_port)
        await start_caddy(processes, tmp_path, ROOT / caddyfile, variables, site)
        return site

    return start


async def invite(host):
    await host.make_table(seats=2)
    await host.sees("Room for 1 more player")
    return await host.page.get_by_label("Send this link").input_value()


async def pass_a_turn(observer, people):
    v = observer.v
    await people[observer.state["turn"]].click(re.compile("^(Stay and pass|Take the)"))
    await observer.until(lambda: observer.v > v)


async def test_a_game_under_a_prefix_keeps_its_address_through_a_reload_and_a_lull(
    world, visit, deploy
):
    site = await deploy()
    ada, bob = [await visit(site, ignore_https_errors=True) for _ in range(2)]
    answers, sockets = [], []
    for person in ada, bob:
        person.page.on("response", lambda answer: answers.append((answer.url, answer.status)))
        person.page.on("websocket", lambda socket: sockets.append(socket))
    await ada.page.goto(site.url)
    link = await invite(ada)
    assert link == ada.page.url == f"{site.url}/r/{ada.code}"
    await bob.page.goto(link)
    await bob.click("Take a seat")
    observer = await world.site.enter(ada.code)
    await observer.until_phase("move")
    people = {"red": ada, "yellow": bob}
    await pass_a_turn(observer, people)

    await bob.page.reload()
    await expect(bob.page.locator(".game .board")).to_be_visible()
    dialled = len(sockets)

    async def has_idled():
        """For longer than Caddy and the node keep an idle HTTP connection."""
        return [message["t"] for message in bob.sent[-1]].count("ping") >= 3

    await eventually(has_idled)
    await pass_a_turn(observer, people)
    await pass_a_turn(observer, people)
    assert len(sockets) == dialled

    assert answers[0] == (site.url, 302)
    assert [a for a in answers[1:] if not a[0].startswith(f"{site.url}/") or a[1] != 200] == []
    assert {s.url.partition("/ws/")[0] for s in sockets} == {site.url.replace("https", "wss")}
    links = await bob.page.locator("a[href], link[href]").evaluate_all(
        "all => all.map(a => a.href)"
    )
    assert links
    assert [link for link in links if not link.startswith(f"{site.url}/")] == []


async def test_assets_are_cached_for_ever_the_page_is_not_and_metrics_are_hidden(deploy):
    site = await deploy()
    page = await site.http.get("/r/K7Q2MX")
    assert page.headers["cache-control"] == "no-cache"
    assert f'content="{site.url}/preview.jpg"' in page.text
    assets = re.findall(r"assets/[\w-]+\.(?:js|css)", page.text)
    assert len(assets) >= 2
    for asset in assets:
        for encoding in "br", "gzip":
            answer = await site.http.head(asset, headers={"accept-encoding": encoding})
            assert answer.headers["content-encoding"] == encoding
            assert answer.headers["cache-control"] == "public, max-age=31536000, immutable"
    assert "immutable" not in (await site.http.get("/assets/gone.js")).headers["cache-control"]
    for spelling in "/metrics", "/metrics?x", "/%6detrics", "/metrics/":
        assert (await site.http.get(spelling)).status_code == 404


async def test_at_a_sites_root_the_game_goes_on_when_its_node_stops(world, visit, deploy):
    nodes = [await world.start_node() for _ in range(2)]
    site = await deploy(PREFIX="", NODES=" ".join(f"127.0.0.1:{node.port}" for node in nodes))
    assert (await site.http.get("/metrics")).status_code == 404
    person = await visit(site, ignore_https_errors=True)
    await person.open()
    assert await invite(person) == f"{site.url}/r/{person.code}"

    async def node_in_use():
        busy = [node for node in nodes if node.services.rooms.in_use]
        return len(busy) == 1 and busy[0]

    await (await eventually(node_in_use)).stop()
    other = await world.site.sit(person.code)
    await other.until_phase("move")
    if other.state["turn"] == other.seat:
        await other.stay()
    await pass_a_turn(other, {"red": person})


async def test_a_page_that_is_loaded_while_redis_is_down_says_so_and_recovers(
    world, visit, deploy, tmp_path
):
    redis = await world.stack.enter_async_context(RedisServer(tmp_path))
    node = await world.start_node(redis_url=redis.url)
    site = await deploy(NODES=f"127.0.0.1:{node.port}")
    person = await visit(site, ignore_https_errors=True)
    await person.open()
    await invite(person)

    async def has_caddy_noticed():
        return "status code out of tolerances" in (tmp_path / "caddy.log").read_text()

    await redis.kill()
    await eventually(has_caddy_noticed)
    assert (await person.page.reload()).status == 200
    await person.sees("Reconnecting")
    await redis.start()
    await person.sees("Room for 1 more player")
