import asyncio
import json

import pytest
import trustme

from labyrinth.errors import StoreError
from labyrinth.store.redis.address import read_address
from tests.support.clients import until_synced
from tests.support.processes import finished
from tests.support.redis_servers import REDIS_BUILDS, RedisServer, free_port


@pytest.mark.parametrize("build", REDIS_BUILDS)
async def test_tls_needs_a_trusted_certificate_and_the_password(bare_world, tmp_path, build):
    authority, pem, port = trustme.CA(), tmp_path / "server.pem", free_port()
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(pem)
    await bare_world.stack.enter_async_context(
        RedisServer(
            tmp_path,
            build,
            requirepass="p@ss/word",
            tls_port=port,
            tls_cert_file=pem,
            tls_key_file=pem,
            tls_auth_clients="no",
        )
    )
    place, trust = f"127.0.0.1:{port}/3", f"?ssl_ca_certs={tmp_path / 'ca.pem'}"
    for url, reason in {
        f"rediss://:p%40ss%2Fword@{place}": "certificate verify failed",
        f"rediss://:wrong@{place}{trust}": "WRONGPASS",
        f"rediss://{place}{trust}": "NOAUTH",
    }.items():
        with pytest.raises(StoreError, match=reason):
            await bare_world.start_node(redis_url=url)

    url = f"rediss://default:p%40ss%2Fword@{place}{trust}"
    players = await bare_world.table([await bare_world.start_node(redis_url=url) for _ in "ab"])
    await players[0].stay()
    await until_synced(*players)
    assert players[1].state["turn"] == "yellow"


@pytest.mark.parametrize(
    ("url", "reason"),
    [
        ("http://localhost", "must look like"),
        ("redis://localhost:port", "must look like"),
        ("unix://", "must look like"),
        ("redis://localhost?retries=3", "cannot take the option retries"),
        ("rediss://localhost?ssl_ca_certs=/no/such/file", "Cannot read a certificate"),
    ],
)
def test_a_wrong_address_is_explained(url, reason):
    with pytest.raises(ValueError, match=reason):
        read_address(url)


async def test_what_is_not_redis_or_not_a_cluster_is_named(world):
    def greet(_, writer):
        writer.write(b"220 mail.example ready\r\n")
        writer.close()

    async with await asyncio.start_server(greet, "127.0.0.1", 0) as stranger:
        port = stranger.sockets[0].getsockname()[1]
        with pytest.raises(StoreError, match="does not speak the Redis protocol"):
            await world.start_node(redis_url=f"redis://127.0.0.1:{port}")
    with pytest.raises(StoreError, match="Leave out --cluster"):
        await world.start_node(cluster=True)


@pytest.mark.extended
@pytest.mark.parametrize(
    ("setting", "risk"),
    [
        ({"appendonly": "no"}, "Persistence is off"),
        ({"maxmemory_policy": "allkeys-lru"}, "Eviction is on"),
    ],
)
async def test_settings_that_can_lose_games_are_refused_unless_that_is_accepted(
    processes, tmp_path, setting, risk
):
    async with RedisServer(tmp_path, **setting) as redis:
        status, line = await processes.run("serve", "--port", 0, "--redis", redis.url)
        assert (status, risk in line, "--accept-data-loss" in line) == (1, True, True)
        assert await redis.admin.keys() == []  # The last release can still start on it.
        site = await processes.serve("--redis", redis.url, "--accept-data-loss")
        site.process.terminate()
        _, output = await finished(site.process)
    assert json.loads(output)["event"].startswith(risk)
