"""Whatever is sent, there is a coded answer, no error in the log, and no change to the room."""

import json
from urllib.parse import quote

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from structlog.testing import capture_logs

from labyrinth.web.http import openapi
from tests.support.clients import bearer, problem

pytestmark = pytest.mark.slow

DEFINITIONS = openapi.socket_schema()["$defs"] | openapi.openapi()["components"]["schemas"]
SHAPES = [shape["properties"] for shape in DEFINITIONS.values() if "properties" in shape]
WORDS = ["red", "yellow", "troll", "die", "rock", "draw", "A12", "easy", "ab" * 32, "hello", ""]
leaves = st.one_of(
    st.none() | st.booleans() | st.floats(),
    st.integers() | st.sampled_from([0, 1, 2, -1, 2**63, 2**64, 10**400]),
    st.text(st.characters(codec=None), max_size=70) | st.sampled_from(WORDS),
)
values = st.recursive(
    leaves,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner),
    max_leaves=6,
)


def near(shape):
    """Its fields, each of the right kind or not, or missing."""
    plausible = {"integer": st.integers(-1, 9), "string": st.sampled_from(WORDS)}
    tag = {"t": st.just(shape["t"]["enum"][0])} if "t" in shape else {}
    fields = {
        name: plausible.get(field.get("type"), leaves) | values
        for name, field in shape.items()
        if name != "t"
    }
    return st.fixed_dictionaries(tag, optional=fields) | st.fixed_dictionaries(tag | fields)


documents = (st.sampled_from(SHAPES).flatmap(near) | values).map(json.dumps)
texts = st.one_of(
    documents,
    st.tuples(documents, st.integers(0, 60)).map(lambda pair: pair[0][: pair[1]]),
    st.integers(1, 8000).map(lambda depth: '{"t":"ping","x":' + "[" * depth + "]" * depth + "}"),
    st.text(max_size=50),
)
bodies = texts.map(str.encode) | st.binary(max_size=50)


def examples(strategy, count):
    """Hypothesis cannot await, so it only draws."""
    drawn = []

    @settings(max_examples=count, suppress_health_check=list(HealthCheck))
    @given(strategy)
    def draw(example):
        drawn.append(example)

    draw()
    return drawn


@pytest.fixture
async def untouched(world, caplog):
    """A duel that a bystander has no say in, and that must be as it was when the test ends."""
    red, *_ = await world.duel(turn_seconds=0)
    before = await world.site.read(red.state["code"])
    with capture_logs() as logged:
        yield red
    assert [entry for entry in logged if entry["log_level"] == "error"] == []
    assert [record for record in caplog.get_records("call") if record.exc_info] == []
    assert await world.site.read(red.state["code"]) == before
    await red.commit("rock")


async def test_no_message_breaks_a_socket(world, untouched):
    code, stranger = untouched.state["code"], await world.site.guest()
    seated = await world.site.enter(code, untouched.guest)
    others = [await world.site.enter(code, stranger), await world.site.lobby(stranger)]
    well_formed = ['{"t":"leave","id":"x"}', '{"t":"rematch","id":"y"}']
    for message in [*well_formed, *examples(texts | st.binary(max_size=20), 600)]:
        # These would be a player's right.
        is_harmless = not any(
            t in str(message) for t in ("resign", "concede", "hand_over", "commit")
        )
        for client in [*others, seated] if is_harmless else others:
            await client.socket.send(message)
            await client.ping()
    codes = {error["code"] for client in (*others, seated) for error in client.of_type("error")}
    assert codes >= {"bad_message", "not_seated", "wrong_phase"}


async def test_no_hello_breaks_a_socket(world, untouched):
    hellos = st.fixed_dictionaries(
        {"t": st.just("hello")},
        optional={
            "token": st.text(),
            "v": st.sampled_from([0, 3, 2**63 - 1, 2**64, 10**30]),
            "log": st.booleans(),
        },
    )
    for hello in examples(hellos, 40):
        client = await world.site.connect(untouched.state["code"])
        client.v, client.state = hello.get("v"), {}
        answer = await client.request(hello, "welcome", "error")
        assert answer.get("code") in (None, "bad_message", "unknown_token")
        client.socket.transport.abort()


async def test_no_request_gets_a_500(world, untouched):
    routes = [
        (method, path)
        for path, methods in openapi.openapi()["paths"].items()
        for method in methods
        if method != "delete"
    ]
    routes += [("post", "/api/lessons/duel"), ("get", "/r/{code}"), ("get", "/assets/{id}")]
    writing = [route for route in routes if route[0] != "get"]
    names = st.text(min_size=1, max_size=20).map(lambda text: quote(text, safe=""))
    tokens = st.just(bearer(await world.site.guest())["authorization"].encode()) | st.binary(
        max_size=30
    ).map(lambda junk: b"Bearer " + bytes(byte | 0x21 for byte in junk) + b"x")
    requests = st.tuples(
        st.sampled_from(routes) | st.sampled_from(writing),
        names | st.just(untouched.state["code"]),
        tokens,
        bodies,
    )
    statuses = set()
    for (method, path), name, token, body in examples(requests, 400):
        answer = await world.site.http.request(
            method,
            path.format(code=name, id=name, day=name, room=name),
            content=body,
            headers={"authorization": token},
        )
        statuses.add(answer.status_code)
        assert answer.status_code < 400 or problem(answer)[0] < 500, (method, path, name, body)
    assert statuses >= {200, 400, 401, 404}
