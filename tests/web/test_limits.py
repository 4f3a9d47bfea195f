import asyncio
import json
import re
from ipaddress import ip_network

import pytest
from structlog.testing import capture_logs
from websockets.exceptions import InvalidStatus

from labyrinth.web.admission import Admission, PublicAddress
from labyrinth.web.limits import OUTGOING_BYTES, Limits, Rate
from tests.support.clients import eventually, problem, small_buffer_socket, until_synced
from tests.support.school import start_distant_node

pytestmark = pytest.mark.slow

ELSEWHERE = (ip_network("10.0.0.0/8"),)


async def rejection(opening):
    with pytest.raises(InvalidStatus) as caught:
        await opening
    return caught.value.response.status_code, json.loads(caught.value.response.body)["code"]


async def test_sockets_are_counted_for_each_person_and_address_until_they_close(world):
    site = await world.start_node(Limits(sockets_a_person=2, sockets_an_address=4))
    code, guest = await site.room(), await site.guest()
    first, _ = await site.enter(code, guest), await site.lobby(guest)
    third = await site.connect(code, guest)
    assert (await third.hello())["code"] == "rate_limited"
    assert await third.closed() == 1013
    await eventually(lambda: has_sockets(site, 2))

    await site.enter(code)
    await site.enter(code)
    assert await rejection(site.connect(code)) == (429, "rate_limited")
    await first.close()
    await eventually(lambda: has_sockets(site, 3))
    await site.enter(code, guest)


async def has_sockets(site, count):
    return len(sockets_of(site)) == count


def sockets_of(site):
    return [link for link in site.server.server_state.connections if hasattr(link, "probe")]


async def test_requests_and_connections_are_limited_for_an_address(world):
    site = await start_distant_node(world, Limits(requests=Rate(2, 0), connections_an_address=1))
    answers = [await site.http.get("/api/mazes") for _ in range(3)]
    assert [answer.status_code for answer in answers] == [200, 200, 429]
    assert problem(answers[2]) == (429, "rate_limited")
    reader, writer = await asyncio.open_connection("127.0.0.1", site.port)
    assert b"Too many connections" in await reader.read()
    writer.close()


@pytest.mark.parametrize(
    "sent",
    [b"", b"GET / HT", b"POST /api/guests HTTP/1.1\r\nhost: a\r\ncontent-length: 9\r\n\r\n{"],
)
async def test_a_request_that_never_ends_is_cut_off(world, monkeypatch, sent):
    monkeypatch.setattr("labyrinth.web.limits.REQUEST_SECONDS", 0.05)
    reader, writer = await asyncio.open_connection("127.0.0.1", world.site.port)
    writer.write(sent)
    assert await reader.read() == b""
    writer.close()


async def test_a_socket_that_floods_is_closed_while_another_room_plays(world):
    site = await world.start_node(Limits(frames=Rate(300, 1)))
    red, yellow = await world.table([site, site])
    flooder = await site.enter(await site.room())
    flooder.socket.transport.write(b"\x89\x80\0\0\0\0" * 20_000)  # Empty ping frames.
    await red.stay()
    await yellow.stay()
    assert await flooder.closed() == 1013


async def test_a_spectator_who_stops_reading_is_dropped_and_nobody_notices(world):
    players = await world.table(turn_seconds=0, rounds=500)
    raw_socket = small_buffer_socket(world.site.port)
    before = set(sockets_of(world.site))
    deaf = await world.site.connect(players[0].state["code"], sock=raw_socket, ping_interval=None)
    await deaf.hello()
    deaf.socket.transport.pause_reading()
    (served,) = set(sockets_of(world.site)) - before

    # Patches alone would take a thousand moves to fill the buffers, so it asks for pongs as well.
    most_unsent = 0
    while served in sockets_of(world.site):
        most_unsent = max(most_unsent, served._transport.get_write_buffer_size())
        deaf.socket.transport.write((b"\x89\xfd\0\0\0\0" + bytes(125)) * 100)
        for player in players:
            await player.stay()
    assert OUTGOING_BYTES / 2 < most_unsent < OUTGOING_BYTES + 1000

    await until_synced(*players)
    deaf.socket.transport.abort()
    assert (await world.site.resume(deaf)).state == players[0].state


async def test_a_socket_that_was_behind_before_its_upgrade_is_dropped_too(world):
    page = (await world.site.http.get("/")).text
    script = re.search(r'assets/start-[^"]+\.js', page)[0]  # It is larger than the buffers.
    raw_socket = small_buffer_socket(world.site.port)
    _, writer = await asyncio.open_connection(sock=raw_socket, limit=1)
    writer.write(f"GET /{script} HTTP/1.1\r\nhost: x\r\n\r\n".encode())

    async def is_behind():
        return any(link.flow.write_paused for link in world.site.server.server_state.connections)

    await eventually(is_behind)
    writer.write(
        b"GET /ws/lobby HTTP/1.1\r\nhost: x\r\nupgrade: websocket\r\nconnection: upgrade\r\n"
        b"sec-websocket-version: 13\r\nsec-websocket-key: %s==\r\n\r\n" % (b"A" * 22)
    )

    async def upgraded():
        return sockets_of(world.site)

    (served,) = await eventually(upgraded)
    while served in sockets_of(world.site):
        assert served._transport.get_write_buffer_size() < OUTGOING_BYTES + 1000
        writer.write((b"\x89\xfd\0\0\0\0" + bytes(125)) * 10)
        await asyncio.sleep(0)
    writer.transport.abort()


@pytest.mark.parametrize(
    ("origin", "is_welcome"),
    [
        (None, True),
        ("http://127.0.0.1:{port}", True),
        ("https://games.example", True),
        ("https://GAMES.example:443", True),
        ("https://games.example.evil.test", False),
        ("http://127.0.0.1:1", False),
        ("null", False),
    ],
)
async def test_a_socket_opens_for_our_pages_and_for_programs_only(world, origin, is_welcome):
    site = await world.start_node(public_url="https://games.example/maze")
    opening = site.connect(await site.room(), origin=origin and origin.format(port=site.port))
    if is_welcome:
        assert (await (await opening).hello())["t"] == "welcome"
    else:
        assert await rejection(opening) == (403, "not_allowed")


@pytest.mark.parametrize(("is_local", "statuses"), [(True, [200, 200]), (False, [200, 429])])
async def test_forwarded_addresses_count_only_from_a_trusted_proxy(world, is_local, statuses):
    limits = Limits(guests=Rate(1, 0), sockets_an_address=1)
    site = await (world.start_node(limits) if is_local else start_distant_node(world, limits))
    code, found = await world.site.room(), []
    for address in "198.51.100.1", "198.51.100.2":
        forwarded = {"x-forwarded-for": address}
        answer = await site.http.post("/api/guests", json={"name": "A"}, headers=forwarded)
        found.append(answer.status_code)
        opening = site.connect(code, additional_headers=forwarded)
        await (opening if answer.is_success else rejection(opening))
    assert found == statuses


@pytest.mark.parametrize(
    ("peer", "forwarded", "caller"),
    [
        ("10.0.0.1", ["1.1.1.1, 198.51.100.1"], "198.51.100.1"),
        ("10.0.0.1", ["1.1.1.1", "198.51.100.1:4711, 10.0.0.2"], "198.51.100.1"),
        ("127.0.0.1", ["198.51.100.1, 10.0.0.2"], "198.51.100.1"),
        ("10.0.0.1", ["nonsense"], "10.0.0.1"),
        ("::ffff:10.0.0.1", ["[2001:db8::7]:80"], "2001:db8::/64"),
        ("2001:db8::1:2", ["1.1.1.1"], "2001:db8::/64"),
    ],
)
def test_the_caller_is_the_nearest_address_that_is_not_our_proxy(peer, forwarded, caller):
    admission = Admission(Limits(), PublicAddress(proxies=ELSEWHERE))
    assert admission.caller(peer, forwarded) == caller


@pytest.mark.parametrize("peer", ["127.0.0.1", "::1", "::ffff:127.0.0.1", "192.168.0.2"])
def test_by_default_only_loopback_is_trusted_and_any_other_proxy_is_warned_of_once(peer):
    admission = Admission(Limits(), PublicAddress())
    with capture_logs() as lines:
        callers = {admission.caller(peer, ["1.1.1.1, 198.51.100.1"]) for _ in range(2)}
    assert (callers, len(lines)) == (
        ({peer}, 1) if peer == "192.168.0.2" else ({"198.51.100.1"}, 0)
    )
    assert not re.search(r"\d", str(lines))


@pytest.mark.parametrize("header", ["forwarded", "x-real-ip"])
async def test_a_proxy_that_sets_no_x_forwarded_for_is_warned_of(world, header):
    with capture_logs() as lines:
        await world.site.http.get("/healthz", headers={header: "198.51.100.1"})
    assert ["X-Forwarded-For" in line["event"] for line in lines] == [True]


async def test_a_local_proxys_scheme_is_believed(world):
    page = await world.site.http.get("/", headers={"x-forwarded-proto": "https"})
    assert f'content="https://127.0.0.1:{world.site.port}/' in page.text


@pytest.mark.parametrize("path", ["/", "/r/K7Q2MX", "/api/mazes", "/nowhere"])
async def test_every_answer_has_the_security_headers(world, path):
    headers = (await world.site.http.get(path)).headers
    assert headers["x-content-type-options"] == "nosniff"
    assert headers["referrer-policy"] == "no-referrer"
