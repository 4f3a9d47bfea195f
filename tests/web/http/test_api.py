import re

import pytest

from labyrinth.web.limits import Limits, Rate
from tests.support.clients import bearer, problem
from tests.support.vectors import vectors


async def test_a_guest_gets_a_token_and_can_rename(world):
    http, guest = world.site.http, await world.site.guest("<Zoë>")
    assert guest.keys() == {"id", "name", "token"}
    assert guest["name"] == "<Zoë>"
    await http.patch("/api/guests/me", json={"name": "王"}, headers=bearer(guest))
    refused = await http.patch("/api/guests/me", json={"name": "x" * 25}, headers=bearer(guest))
    assert problem(refused) == (400, "bad_name")
    own = await http.get("/api/guests/me", headers=bearer(guest))
    assert own.json() == {"id": guest["id"], "name": "王"}


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (b"", (400, "bad_message")),
        (b'{"name": 7}', (400, "bad_message")),
        (b'{"name": "\xff"}', (400, "bad_message")),
        (b'{"name": ""}', (400, "bad_name")),
        (b" " * 20_000, (413, "too_large")),
    ],
    ids=["empty", "wrong type", "not UTF-8", "no name", "too long"],
)
async def test_bad_bodies_get_a_coded_error(world, body, expected):
    assert problem(await world.site.http.post("/api/guests", content=body)) == expected


@pytest.mark.parametrize("header", [None, "Bearer", "Bearer nonsense", "Basic abc"])
async def test_making_a_room_needs_a_known_token(world, header):
    headers = {"authorization": header} if header else {}
    answer = await world.site.http.post("/api/rooms", json={}, headers=headers)
    assert problem(answer) == (401, "unknown_token")


@pytest.mark.parametrize(
    ("request_body", "changed"),
    [
        ({}, {}),
        ({"bots": ["easy"]}, {}),
        ({"stir": True}, {"stir": True}),
        ({"rated": True, "stir": False}, {"rated": True, "stir": True}),
        ({"rated": True, "overtime": 25}, {"rated": True, "stir": True}),
        ({"bots": ["easy", "medium", "hard"]}, {"seats": 4}),
        ({"seats": 3, "turn_seconds": 0}, {"seats": 3, "turn_seconds": 0}),
        (
            {"rounds": 10, "overtime": 1, "listed": True},
            {"rounds": 10, "overtime": 1, "listed": True},
        ),
    ],
)
async def test_a_rooms_options_have_defaults(world, request_body, changed):
    room = await world.site.read((await world.site.room(**request_body)).lower())
    defaults = {"seats": 2, "turn_seconds": 60, "rounds": 60, "overtime": 0, "listed": False}
    assert (room["v"], room["state"]["phase"]) == (0, "waiting")
    assert room["state"]["options"] == defaults | changed


@pytest.mark.parametrize(
    "options",
    [
        {"seats": 1},
        {"seats": 5},
        {"seats": 2, "bots": ["easy"] * 3},
        {"bots": ["easy"] * 4},
        {"bots": ["genius"]},
        {"rated": True, "bots": ["easy"]},
        {"rated": True, "turn_seconds": 0},
        {"rated": True, "rounds": 20},
        {"rated": True, "overtime": 10},
        {"turn_seconds": 4},
        {"turn_seconds": 601},
        {"turn_seconds": 3599},
        {"turn_seconds": 604_801},
        {"rounds": 9},
        {"rounds": 501},
        {"overtime": -1},
    ],
    ids=str,
)
async def test_a_wrong_option_is_refused_by_name(world, options):
    headers = bearer(await world.site.guest())
    answer = await world.site.http.post("/api/rooms", json=options, headers=headers)
    assert problem(answer) == (400, "bad_message")
    assert any(name in answer.json()["message"] for name in options)


async def test_the_record_is_withheld_until_the_game_is_over(world):
    red, _ = await world.table()
    path = f"/api/rooms/{red.state['code']}/record"
    assert problem(await world.site.http.get(path)) == (409, "not_over")
    await red.act("move", rotate=[1, 0, 12 * 10**30 + 11], to="A12")
    await red.act("resign")
    record = (await world.site.http.get(path)).json()
    assert record["seed"] == red.state["seed"]
    assert all(action.pop("chain") for action in record["actions"])
    assert record["actions"] == [
        {"step": "play", "seat": "red", "play": {"t": "move", "rotate": [1, 0, -1], "to": "A12"}},
        {"step": "play", "seat": "red", "play": {"t": "resign"}},
    ]


async def test_a_request_that_offers_an_upgrade_to_http_2_keeps_its_body(world):
    headers = {"connection": "Upgrade, HTTP2-Settings", "upgrade": "h2c", "http2-settings": ""}
    answer = await world.site.http.post("/api/guests", json={"name": "Java"}, headers=headers)
    assert answer.json()["name"] == "Java"


async def test_mazes_are_listed_and_served(world):
    assert (await world.site.http.get("/api/mazes")).json()["mazes"][:3] == [1, 2, 3]
    assert (await world.site.http.get("/api/mazes/1")).json() == vectors("reach")[0]["maze"]


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        ("/api/rooms/ZZZZZZ", (404, "unknown_room")),
        ("/api/rooms/%00/record", (404, "unknown_room")),
        ("/api/mazes/0", (404, "not_found")),
        ("/api/mazes/one", (404, "not_found")),
        ("/api/nothing", (404, "not_found")),
        ("/assets/nothing.js", (404, "not_found")),
        ("/api/guests", (405, "not_allowed")),
    ],
)
async def test_what_is_not_there_gets_a_coded_error(world, path, expected):
    assert problem(await world.site.http.get(path)) == expected


@pytest.mark.parametrize(("path", "base"), [("/", "./"), ("/r/K7Q2MX", "../")])
async def test_the_page_points_at_the_sites_root(world, path, base):
    assert f'<base href="{base}"' in (await world.site.http.get(path)).text


async def test_one_address_can_make_only_so_many_guests_and_rooms(world):
    once = Rate(burst=1, per_second=0.001)
    strict = await world.start_node(Limits(guests=once, rooms=once))
    guest = await strict.guest()
    await strict.room(guest)
    for path in "/api/guests", "/api/rooms":
        answer = await strict.http.post(path, json={"name": "x"}, headers=bearer(guest))
        assert problem(answer) == (429, "rate_limited")


async def test_the_page_previews_an_invitation_and_can_be_installed(world):
    http = world.site.http
    page = (await http.get("/r/K7Q2MX")).text
    assert 'content="Join my table: The Secret Labyrinth"' in page
    assert f'content="{world.site.url}/preview.jpg"' in page
    icons = (await http.get("/manifest.webmanifest")).json()["icons"]
    kinds = [(await http.get(f"/{icon['src']}")).headers["content-type"] for icon in icons]
    assert kinds == ["image/png"] * 2
    assert (await http.get("/preview.jpg")).headers["content-type"] == "image/jpeg"


@pytest.mark.parametrize(
    ("accepted", "sent"),
    [
        ("br;q=1.0, gzip;q=0.8", "br"),
        ("gzip, deflate, br, zstd", "br"),
        ("br;q=0.5, GZIP", "gzip"),
        ("br;q=0, *", "gzip"),
        ("gzip;q=0", None),
        (";;q=,", None),
    ],
)
async def test_an_asset_is_sent_in_the_most_wanted_encoding(world, accepted, sent):
    script = re.search(r"assets/[^\"]+\.js", (await world.site.http.get("/")).text)[0]
    answer = await world.site.http.head(f"/{script}", headers={"accept-encoding": accepted})
    assert (answer.status_code, answer.headers.get("content-encoding")) == (200, sent)


async def test_renaming_has_a_limit_for_each_guest_and_costs_the_address_nothing(world):
    site = await world.start_node(Limits(guests=Rate(2, 0), renames=Rate(1, 0)))
    first, second = await site.guest(), await site.guest()
    answers = [
        await site.http.patch("/api/guests/me", json={"name": "Ada"}, headers=bearer(guest))
        for guest in (first, first, second)
    ]
    assert [answer.status_code for answer in answers] == [200, 429, 200]


async def test_assets_are_sent_compressed_to_those_who_ask_and_cached_for_ever(world):
    script = re.search(r"assets/[^\"]+\.js", (await world.site.http.get("/")).text)[0]
    plain, packed = [
        await world.site.http.get(f"/{script}", headers={"accept-encoding": encoding})
        for encoding in ("identity", "gzip")
    ]
    assert (packed.content, packed.headers["content-encoding"]) == (plain.content, "gzip")
    assert "immutable" in packed.headers["cache-control"]
