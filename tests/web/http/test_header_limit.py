"""Tests the limit on headers, which the cookies of other apps on the same host count against."""

import asyncio
import json

import pytest

from tests.support.clients import Site, eventually, problem
from tests.support.world import World

pytestmark = pytest.mark.slow

LIMIT_BYTES = 64 * 1024
PAGE = b"GET /healthz HTTP/1.1\r\nhost: x\r\n"
SOCKET = (
    b"GET /ws/lobby HTTP/1.1\r\nhost: x\r\nupgrade: websocket\r\nconnection: upgrade\r\n"
    b"sec-websocket-version: 13\r\nsec-websocket-key: %s==\r\n" % (b"A" * 22)
)
whole_and_in_pieces = pytest.mark.parametrize("piece_bytes", [4 * LIMIT_BYTES, 1400])


def with_cookie(start: bytes, total_bytes: int) -> bytes:
    return (start + b"cookie: other=").ljust(total_bytes - 4, b"x") + b"\r\n\r\n"


async def send(site: Site, request: bytes, piece_bytes: int) -> tuple[int, bytes]:
    """Send a request, and return the response's status and, if it is an error, its body."""
    reader, writer = await asyncio.open_connection("127.0.0.1", site.port)
    try:
        for start in range(0, len(request), piece_bytes):
            writer.write(request[start : start + piece_bytes])
            # The node shares this event loop, so it has read the piece before it answers here.
            await site.http.get("/healthz")
        status = int((await reader.readuntil(b"\r\n\r\n")).split()[1])
        return status, await reader.read() if status >= 400 else b""
    finally:
        writer.close()


@whole_and_in_pieces
@pytest.mark.parametrize(("start", "status"), [(PAGE, 200), (SOCKET, 101)], ids=["page", "socket"])
async def test_headers_at_the_limit_are_accepted(
    world: World, start: bytes, status: int, piece_bytes: int
) -> None:
    assert await send(world.site, with_cookie(start, LIMIT_BYTES), piece_bytes) == (status, b"")


@whole_and_in_pieces
@pytest.mark.parametrize("start", [PAGE, SOCKET], ids=["page", "socket"])
@pytest.mark.parametrize("excess_bytes", [1, 3000])
async def test_headers_beyond_the_limit_get_an_error_that_names_it(
    world: World, start: bytes, excess_bytes: int, piece_bytes: int
) -> None:
    request = with_cookie(start, LIMIT_BYTES + excess_bytes)
    status, body = await send(world.site, request, piece_bytes)
    assert (status, json.loads(body)["code"]) == (431, "too_large")
    assert str(LIMIT_BYTES) in json.loads(body)["message"]


async def test_a_client_that_is_still_sending_reads_the_error(
    world: World, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setattr("labyrinth.web.http.connection._DRAIN_SECONDS", 60)
    status, _ = await send(world.site, with_cookie(PAGE, 2_000_000), 500_000)
    assert status == 431


async def test_the_limit_holds_for_each_request_of_a_connection(world: World) -> None:
    cookie = "other=" + "x" * 60_000
    for _ in range(2):
        assert (await world.site.http.get("/healthz", headers={"cookie": cookie})).is_success
    answer = await world.site.http.get("/healthz", headers={"cookie": 2 * cookie})
    assert problem(answer) == (431, "too_large")


@pytest.mark.parametrize(
    "headers",
    [
        {"cookie": "other=" + "x" * 60_000},
        {"authorization": "Negotiate " + "x" * 12_000},
        [("cookie", f"other{n}=x") for n in range(150)],
    ],
    ids=["long cookie", "long header of a proxy", "many cookies"],
)
async def test_a_socket_works_despite_headers_that_are_not_for_it(
    world: World, headers: dict[str, str] | list[tuple[str, str]]
) -> None:
    client = await world.site.connect(await world.site.room(), additional_headers=headers)
    assert (await client.hello())["t"] == "welcome"


@pytest.mark.parametrize("stops", [False, True], ids=["by itself", "as the node stops"])
async def test_a_refused_connection_that_the_client_keeps_open_is_closed(
    world: World, stops: bool
) -> None:
    reader, writer = await asyncio.open_connection("127.0.0.1", world.site.port)
    writer.write(with_cookie(PAGE, LIMIT_BYTES + 1))
    assert b" 431 " in await reader.read()
    if stops:
        await world.site.stop()

    async def is_closed() -> bool:
        return not world.site.server.server_state.connections

    await eventually(is_closed)
    writer.close()
