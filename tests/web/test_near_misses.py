"""Sends valid requests with one part spoilt, which get further into the server than noise does.

Each must get a coded answer, and none may leave an error in the log.
"""

import json
from random import Random
from urllib.parse import quote

import pytest
from structlog.testing import capture_logs

from tests.support.clients import bearer, problem
from tests.support.push_service import PushService
from tests.support.tournaments import Club

pytestmark = pytest.mark.slow

NUMBERS = [0, 1, -1, 2, 9, 601, 0.5, 1e-320, 1e308, 2**31, 2**63, -(2**63) - 1, 10**400]
TEXTS = ["", " ", "A", "=", "#1", "\0", "\ud800", "ß", "٣", "é" * 22, "%zz", "../", "A" * 300]
DAYS = ["0001-01-01", "9999-12-31", "2024-02-30"]
ODD_VALUES = [*NUMBERS, *TEXTS, *DAYS, None, True, [], {}, [[]]]


def spoilt(value, random):
    """Yield copies of a JSON value, each with one part replaced, changed or left out."""
    yield from random.sample(ODD_VALUES, 4)
    if isinstance(value, str):
        yield from spoilt_texts(value, random)
    elif isinstance(value, int | float) and not isinstance(value, bool):
        yield from NUMBERS
    elif isinstance(value, list):
        yield value * 20
        for first in value[:1]:
            yield from ([each, *value[1:]] for each in spoilt(first, random))
    elif isinstance(value, dict):
        for key, item in value.items():
            yield {other: kept for other, kept in value.items() if other != key}
            yield from (value | {key: each} for each in spoilt(item, random))


def spoilt_texts(text, random):
    yield from (*DAYS, text[:-1], text[1:], text * 2)
    for odd in TEXTS:
        at = random.randrange(len(text))
        yield from (odd, text[:at] + odd + text[at + 1 :])


@pytest.fixture
def random():
    with capture_logs() as logged:
        yield Random(1)
    assert [entry for entry in logged if entry["log_level"] == "error"] == []


async def statuses(site, method, requests, guest):
    """Send each path with its body, and return the statuses that came back."""
    found = set()
    for path, body in requests:
        content = None if body is None else json.dumps(body)
        answer = await site.http.request(method, path, content=content, headers=bearer(guest))
        assert answer.status_code < 500, (path, body)
        found.add(answer.status_code if answer.is_success else problem(answer)[0])
    return found


def with_bodies(path, body, random):
    return [(path, each) for each in (body, *spoilt(body, random))]


def with_paths(pattern, part, random, body=None):
    texts = part, *spoilt_texts(part, random)
    return [(pattern.format(quote(text, "", errors="surrogatepass")), body) for text in texts]


async def test_a_new_tournament_is_refused_or_can_be_played(world, random):
    organiser = await world.site.guest()
    table = {"turn_seconds": 5, "rounds": 10, "goal": 3}
    body = {"name": "Club", "seats": 2, "rounds": 1, "round_minutes": 1e-4, "table": table}
    clubs = []
    for path, each in with_bodies("/api/tournaments", body, random):
        answer = await world.site.http.post(
            path, content=json.dumps(each), headers=bearer(organiser)
        )
        if answer.is_success:
            clubs.append(Club(world.site, answer.json()["code"], organiser))
        else:
            assert problem(answer)[0] == 400, each
    assert len(clubs) > 10
    for club in clubs:
        await club.post("bots", count=2, level="easy")
        (table,) = await club.next_tables()
        await club.post("finish")
        await world.until_outbox_drained(table["code"])
        assert (await world.site.read(table["code"]))["state"]["phase"] == "over"
        assert (await world.site.http.get(f"{club.path}/standings.csv")).is_success


async def test_a_tournaments_routes_and_socket(world, random):
    club = await Club.open(world.site, 2)
    (table,) = await club.next_tables()
    entrant = club.guests[0]["id"]
    requests = {
        "GET": with_paths("/api/tournaments/{}/standings.csv", club.code, random),
        "PATCH": with_bodies(club.path, {"automatic": False}, random)
        + with_bodies(f"{club.path}/entrants/{entrant}", {"name": "Ada"}, random),
        "DELETE": with_paths(club.path + "/entrants/{}", entrant, random),
        "POST": with_bodies(f"{club.path}/next", {"round": 1}, random)
        + with_bodies(f"{club.path}/bots", {"level": "easy", "count": 1}, random)
        + with_paths(club.path + "/tables/{}/end", table["code"], random),
    }
    for method, some in requests.items():
        assert {200} < await statuses(world.site, method, some, club.organiser)
    follower = await world.site.follow(club.code)
    watch = {"t": "watch", "tables": [table["code"]]}
    for message in *spoilt(watch, random), watch:
        await follower.socket.send(json.dumps(message))
    await follower.until_received("board")
    await follower.ping()
    assert {error["code"] for error in follower.of_type("error")} == {"bad_message"}


async def test_puzzles_and_cursors(world, random):
    guest, day = await world.site.guest(), "2025-03-03"
    puzzle = (await world.site.http.get(f"/api/puzzles/daily/{day}")).json()
    moves = [{"rotate": [0, 0, 0], "to": puzzle["at"]}] * puzzle["turns"]
    attempt, path = {"moves": moves, "day": day, "today": day}, f"/api/puzzles/{puzzle['id']}"
    reads = [
        *with_paths("/api/puzzles/{}", puzzle["id"], random),
        *with_paths("/api/puzzles/daily/{}", day, random),
        *with_paths("/api/puzzles/random?level={}", "1", random),
        *with_paths("/api/guests/me/progress?today={}", day, random),
        *with_paths(f"/api/players/{guest['id']}?before={{}}", "9" * 15, random),
    ]
    writes = [
        *with_bodies("/api/guests/me/runs", {"id": "run"}, random)[:8],
        *with_bodies(f"{path}/attempts", attempt, random),
        *with_bodies(f"{path}/attempts", {"moves": [], "run": "run"}, random),
    ]
    assert await statuses(world.site, "GET", reads, guest) == {200, 400, 404}
    assert await statuses(world.site, "POST", writes, guest) >= {200, 400}


async def test_push_subscriptions(world, random):
    """The guest is in no room, so nothing is ever sent to the spoilt endpoints."""
    async with PushService() as service:
        site = await world.start_node(push_origins=(service.origin,))
        guest = await site.guest()
        requests = with_bodies("/api/guests/me/push", service.device("").subscription, random)
        for method in "POST", "DELETE":
            assert await statuses(site, method, requests, guest) == {200, 400}


async def test_a_sealed_choice_and_the_messages_of_a_game_over_days(world, random):
    sealed = {"device": "phone", "ciphertext": "c2VjcmV0"}
    accepted = 0
    red, _ = await world.duel(turn_seconds=86_400)
    for message in spoilt({"t": "visibility", "hidden": True}, random):
        await red.socket.send(json.dumps(message))
    await red.ping()
    for each in random.sample(list(spoilt(sealed, random)), 30):
        answer = await red.attempt("commit", n=1, throw=1, hash="0" * 64, sealed=each)
        if answer["t"] == "error":
            assert answer["code"] == "bad_message"
            continue
        accepted += 1
        lobby = await world.site.lobby(red.guest)
        await lobby.until(lambda lobby=lobby: any("game" in r for r in lobby.own_rooms.values()))
        (room,) = lobby.own_rooms.values()
        assert room["game"].get("sealed") == (
            each and {k: v for k, v in each.items() if v is not None}
        )
        red, _ = await world.duel(turn_seconds=86_400)
    assert accepted > 3


async def test_the_routes_for_blocks_and_reports(world, random):
    guest, other = await world.site.guest(), (await world.site.guest())["id"]
    body = {"reason": "name", "room": await world.site.room()}
    blocks = with_paths("/api/players/{}/block", other, random)
    reports = with_bodies(f"/api/players/{other}/report", body, random)
    assert await statuses(world.site, "PUT", blocks, guest) == {200, 404}
    assert await statuses(world.site, "DELETE", blocks, guest) == {200, 404}
    assert await statuses(world.site, "POST", reports, guest) == {200, 400}
