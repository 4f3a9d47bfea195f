"""Measures the pixels of the board as a phone shows it. All positions are in maze 1."""

import base64
import math
from statistics import mean

import pytest

from tests.support.clients import eventually
from tests.support.pages import BAND_WIDTH, OUTER_RADIUS

pytestmark = pytest.mark.extended

PHONE = {"viewport": {"width": 360, "height": 640}, "device_scale_factor": 2}
# The points are given in board units, from -1 to 1. Grey runs from 0 to 255.
READ_GREYS = """async ([png, points]) => {
  const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
  const image = await createImageBitmap(new Blob([bytes]));
  const ctx = new OffscreenCanvas(image.width, image.height).getContext("2d");
  ctx.drawImage(image, 0, 0);
  return points.map(([x, y]) => {
    const at = [((x + 1) * image.width) / 2, ((y + 1) * image.height) / 2];
    const [red, green, blue] = ctx.getImageData(...at, 1, 1).data;
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  });
}"""
COUNT_ANIMATIONS = "board => board.getAnimations({ subtree: true }).length"


def point(depth, hour):
    """Return the point that lies `depth` bands inside the outer wall, at this hour."""
    radius, angle = OUTER_RADIUS - depth * BAND_WIDTH, hour * math.pi / 6
    return radius * math.sin(angle), -radius * math.cos(angle)


def floor_of(space):
    """Return a point in the middle of a corridor, beside the line between two courses of stones."""
    return point("ABCDEF".index(space[0]) + 0.45, int(space[1:]) - 0.1)


async def greys(person, points):
    png = base64.b64encode(await person.page.locator(".board").screenshot()).decode()
    return await person.page.evaluate(READ_GREYS, [png, list(points)])


async def visible_layers(person):
    layers = (await person.table_as_shown())[-1]
    return [(style, pixels) for style, pixels in layers if "hidden" not in style]


@pytest.fixture
async def seated(world, visit):
    async def sit(position, **device):
        red, yellow = await world.table(position=position)
        person = await visit(**PHONE | device)
        await person.sit_as(red)
        await person.sees("Your turn")
        await person.table_as_shown()
        return person, red, yellow

    return sit


@pytest.mark.parametrize(
    ("at", "in_reach", "out_of_reach"),
    [
        ("C5", ["A1", "A4", "B2", "B4"], ["A7", "B7", "C11", "D7", "E11", "F8"]),
        ("D4", ["D5", "E5", "F6", "F7"], ["A1", "B4", "C11", "D7", "E11", "F8"]),
    ],
)
async def test_light_adds_to_what_is_in_reach_and_takes_nothing_from_the_rest(
    seated, at, in_reach, out_of_reach
):
    person, red, _ = await seated({"at": {"red": at}, "card": "treasure-1"})
    points = [floor_of(space) for space in in_reach + out_of_reach]
    on_turn = await greys(person, points)
    await red.stay()
    await person.page.get_by_role("heading", name="Your turn").wait_for(state="detached")
    await person.table_as_shown()
    waiting = await greys(person, points)
    lit = len(in_reach)
    assert all(now >= before for now, before in zip(on_turn[lit:], waiting[lit:], strict=True))
    assert min(on_turn[:lit]) > max(on_turn[lit:] + waiting) + 60


async def test_wall_shut_door_and_passage_differ_in_grey_and_a_door_shows_its_band(seated):
    person, _, _ = await seated({"at": {"red": "F8", "yellow": "F8"}, "card": "troll-6"})
    # Each list holds A's floor, A's half of the wall, B's half of the wall, and B's floor.
    crossing = -0.13, -0.045, 0.045, 0.13
    wall, door_of_a, door_of_b, passage = [
        await greys(person, [point(1 + across, hour + 0.05) for across in crossing])
        for hour in (6, 5, 7, 10)
    ]
    floor = mean(await greys(person, [floor_of("A7"), floor_of("B7")]))
    assert max(wall[1], wall[2], door_of_a[2], door_of_b[1]) < floor - 100
    assert all(abs(grey - floor) < 30 for grey in passage)
    assert min(door_of_a[0], door_of_b[3]) > max(floor, wall[0], wall[3], *passage) + 25


async def test_the_light_follows_a_ring_that_is_still_being_dragged(seated):
    person, _, _ = await seated({"at": {"red": "A3"}}, reduced_motion="no-preference")
    box = await person.page.locator(".board").bounding_box()

    async def point_at_hour(hour):
        x, y = point(1.5, hour)
        half = box["width"] / 2
        await person.page.mouse.move(box["x"] + half * (1 + x), box["y"] + half * (1 + y), steps=4)

    async def is_lit():
        return (await greys(person, [floor_of("C6")]))[0] > 220

    async def is_unlit():
        return not await is_lit()

    assert await is_lit()
    await point_at_hour(9)
    await person.page.mouse.down()
    await point_at_hour(11)
    await person.is_trying(2, 0, 0)
    await eventually(is_unlit)
    await point_at_hour(9)
    await eventually(is_lit)


async def test_a_board_that_was_animated_ends_exactly_as_one_that_was_not(seated, visit):
    at_once, red, _ = await seated({"at": {"red": "A3"}, "card": "treasure-1"})
    animated = await visit(**PHONE, reduced_motion="no-preference")
    await animated.sit_as(red)
    before = await visible_layers(animated)
    await red.act("move", rotate=[0, -1, -3], to="F5")

    async def has_caught_up():
        return before != await visible_layers(at_once) == await visible_layers(animated)

    await eventually(has_caught_up)
    assert await animated.page.locator(".board").evaluate(COUNT_ANIMATIONS) == 0
