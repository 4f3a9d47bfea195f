"""Plays puzzles in a real browser: on the front page, by link, in training and in a run."""

import re
from datetime import UTC, datetime, time, timedelta

import pytest
from playwright.async_api import expect

from labyrinth.puzzles.progress import StoredBotRecord, StoredGame, StoredProgress
from labyrinth.rules.catalogue import MAZES
from labyrinth_protocol.maze import ROTATIONS, turned
from tests.support.clients import bearer, eventually
from tests.support.inspection import axe_violations, layout_problems
from tests.support.pages import RING_NAMES
from tests.support.puzzles import made, solution

pytestmark = pytest.mark.extended

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
ZONE = {"timezone_id": "UTC"}


@pytest.fixture
def monday(world):
    """Moves the server to the noon of the next Monday, whose puzzle is the easiest."""
    now = datetime.now(UTC)
    day = now.date() + timedelta(days=7 - now.weekday())
    world.clock.ahead_ms = int((noon(day) - now).total_seconds() * 1000)
    return day


def noon(day):
    return datetime.combine(day, time(12), UTC)


@pytest.fixture
def visit_on_monday(visit, monday):
    async def new_visitor(**settings):
        person = await visit(**ZONE, **settings)
        await person.page.clock.install(time=noon(monday))
        return person

    return new_visitor


async def fetched(world, path):
    return (await world.site.http.get(f"/api/puzzles/{path}")).raise_for_status().json()


async def open_puzzle(world, person, kind, level):
    puzzle = await fetched(world, made(kind, level).id)
    await person.open(f"puzzles/{puzzle['id']}")
    await person.is_trying(0, 0, 0)
    return puzzle


async def open_two_turns(world, person):
    level = next(level for level in range(1, 11) if made("reach", level).turns == 2)
    return await open_puzzle(world, person, "reach", level)


async def progress_of(world, person):
    token = await eventually(
        lambda: person.page.evaluate("JSON.parse(localStorage['labyrinth.guest'] ?? '{}').token")
    )
    answer = await world.site.http.get("/api/guests/me/progress", headers=bearer({"token": token}))
    return answer.raise_for_status().json()


async def until_counted(world, person, **expected):
    async def is_counted():
        return expected.items() <= (await progress_of(world, person)).items()

    await eventually(is_counted)


async def plan(person, rings, rotate, to):
    for name, amount in zip(RING_NAMES, rotate, strict=True):
        for _ in range(abs(amount)):
            await person.click(f"{name} {'clockwise' if amount > 0 else 'anticlockwise'}")
    point = await person.point_at(to, turned(tuple(rings), rotate))
    await person.page.locator(".board").click(position=point)
    await person.has_chosen(to)


async def confirm(person):
    await person.aim_and_click(person.page.locator("button.go"))


async def play(person, puzzle, moves=None):
    rings = tuple(puzzle["rings"])
    for move in moves or solution(puzzle):
        await plan(person, rings, **move)
        await confirm(person)
        rings = turned(rings, move["rotate"])


async def fail(person, puzzle):
    for _ in range(puzzle["turns"]):
        await person.click("Stay and pass")


async def wake(person):
    await person.click(re.compile("^Today's puzzle"))


async def follow(person, link):
    await person.aim_and_click(person.page.get_by_role("link", name=link))


def link_to(person, name):
    return person.page.get_by_role("link", name=re.compile(name))


async def test_a_stranger_solves_the_daily_on_the_front_page_and_shares_it(
    world, visit_on_monday, monday
):
    person = await visit_on_monday(**PHONE, permissions=["clipboard-read", "clipboard-write"])
    puzzle, page = await fetched(world, f"daily/{monday}"), person.page
    await person.open()
    await person.sees("Today's puzzle")
    await expect(page.locator(".board")).to_have_css("touch-action", "pan-y pinch-zoom")
    await page.locator(".board").tap()
    await expect(page.locator(".board")).to_have_css("touch-action", "none")
    await expect(person.button("Play now")).to_be_in_viewport(ratio=1)
    await fail(person, puzzle)
    await person.click("Try again")
    await play(person, puzzle)
    await person.sees("Solved in 2 tries · 1 day in a row")
    await until_counted(world, person, streak=1)
    await person.click("Share")
    await person.sees("Copied")
    assert (await page.evaluate("navigator.clipboard.readText()")).splitlines()[1:] == [
        "🟥🟩 Solved in 2 tries",
        "🔥 1 day in a row",
        f"{world.site.url}/puzzles?day={monday}",
    ]
    await page.reload()
    await expect(link_to(person, "Solved 1 day in a row")).to_be_visible()
    await expect(page.locator(".board canvas").first).to_be_visible()


async def test_a_swipe_on_the_front_pages_board_scrolls_the_page(visit):
    person = await visit(**PHONE)
    await person.open()
    await person.sees("Today's puzzle")
    x, y = await person.centre_of(person.page.locator(".board"))
    screen = await person.page.context.new_cdp_session(person.page)
    for kind, rise in [("touchStart", 0), *(("touchMove", 20 * n) for n in range(1, 8))]:
        touch = {"type": kind, "touchPoints": [{"x": x + 100, "y": y - rise}]}
        await screen.send("Input.dispatchTouchEvent", touch)
    await screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    await person.until("scrollY > 0")
    await expect(person.page.locator(".bar")).to_be_visible()


async def test_the_front_page_shows_a_maze_when_the_daily_cannot_be_had(visit):
    person = await visit()
    await person.page.route("**/api/puzzles/daily/*", lambda route: route.abort())
    await person.open()
    await expect(person.page.locator(".board canvas").first).to_be_visible()
    await person.page.unroute_all()
    await person.click(re.compile("did not load"))
    await person.sees(re.compile(r"^\d turns?$"))


async def test_another_right_answer_than_the_first_counts(world, visit):
    person = await visit()
    puzzle = await open_puzzle(world, person, "reach", 1)
    maze = MAZES[puzzle["maze"]]
    goal = maze.pictures[puzzle["card"]]
    rings = tuple(puzzle["rings"])
    first, *_, last = (r for r in ROTATIONS if goal in maze.reach(turned(rings, r), puzzle["at"]))
    assert solution(puzzle) == [{"rotate": first, "to": goal}]
    await play(person, puzzle, [{"rotate": last, "to": goal}])
    await person.sees("You found it!")
    await until_counted(world, person, solved=1, solved_with_hints=0)


async def test_a_failed_block_shows_how_the_rival_gets_through(world, visit):
    person = await visit()
    puzzle = await open_puzzle(world, person, "block", 3)
    await person.sees("Keep your rival from")
    await fail(person, puzzle)
    await person.sees(re.compile("^Your rival (still gets through|can simply walk)"))
    goal = MAZES[puzzle["maze"]].pictures[puzzle["card"]]
    await expect(person.page.locator(".announcer")).to_contain_text(
        re.compile(f"Your rival .*moved to {goal}")
    )
    await person.click("Try again")
    await play(person, puzzle)
    await person.sees("Blocked!")
    await until_counted(world, person, solved=1)


async def test_a_puzzle_is_solved_by_keyboard_alone_and_announced(world, visit):
    person = await visit()
    puzzle = await open_two_turns(world, person)
    keys, spoken = person.page.keyboard, person.page.locator(".announcer")
    chosen = person.page.get_by_label("Go to")
    for turn, move in enumerate(solution(puzzle), 1):
        await expect(spoken).to_contain_text(f"in 2 turns. Turn {turn} of 2")
        for ring, amount in enumerate(move["rotate"], 1):
            for _ in range(abs(amount)):
                await keys.press(f"{'Shift+' * (amount < 0)}Digit{ring}")
        await person.is_trying(*move["rotate"])
        await keys.press("ArrowRight")
        while await chosen.input_value() != move["to"]:
            await keys.press("ArrowRight")
        await keys.press("Enter")
        await expect(spoken).to_contain_text(f"to {move['to']}.")
    await expect(spoken).to_contain_text("You found it!")
    await keys.press("u")
    await person.sees("Last turn")


async def test_hints_follow_the_player_and_the_solve_is_marked_after_a_reload(world, visit):
    person = await visit()
    puzzle = await open_two_turns(world, person)
    await person.click("Stay and pass")
    await person.click("Hint")
    await person.sees("There is no way from here in time")
    await person.click("Undo the last move")
    await person.sees("Turn 1 of 2")
    await person.page.reload()
    await play(person, puzzle)
    await person.sees("Solved, with a hint")
    await until_counted(world, person, solved=1, solved_with_hints=1)

    await person.click("Undo the last move")
    await person.click("Hint")
    await person.sees("Ask again")
    await person.click("Hint")
    await person.sees("Answer: ")
    await confirm(person)
    await person.sees("Solved, with a hint")


async def test_the_answer_plays_itself_and_is_no_solve(world, visit):
    person = await visit()
    await person.page.clock.install()
    puzzle = await open_two_turns(world, person)
    await person.click("Show answer")
    await person.sees("Answer: ")
    await person.page.clock.run_for(6000)
    await person.sees("That was the answer")
    assert (await progress_of(world, person))["solved"] == 0
    await person.page.reload()
    await play(person, puzzle)
    await until_counted(world, person, solved=1, solved_with_hints=1)


async def test_a_double_tap_plays_one_move(world, visit):
    person = await visit(**PHONE)
    await person.page.clock.install()
    await open_two_turns(world, person)
    await person.stop_time()
    point = await person.centre_of(person.page.locator("button.go"))
    await person.page.touchscreen.tap(*point)
    await person.sees("Last turn")
    await person.page.touchscreen.tap(*point)
    await person.page.clock.run_for(100)
    await person.sees("Last turn")


async def test_the_daily_changes_at_the_players_own_midnight(world, visit, monday):
    person = await visit(timezone_id="Asia/Tokyo")
    await person.page.clock.install(time=noon(monday))
    await person.open()
    for streak, day in enumerate([monday, monday + timedelta(days=1)], 1):
        await wake(person)
        await play(person, await fetched(world, f"daily/{day}"))
        await person.sees(f"· {streak} day")
        await until_counted(world, person, streak=streak)
        # It is 21:00 in Tokyo at first.
        world.clock.ahead_ms += 3 * 3_600_000
        await person.page.clock.fast_forward("03:00:00")


async def test_an_earlier_day_is_played_from_the_calendar_and_mends_no_streak(
    world, visit_on_monday, monday
):
    person, day = await visit_on_monday(), monday - timedelta(days=7)
    await person.open("puzzles")
    name = f"{day:%B} {day.day}, {day.year}"

    async def find_day():
        if day.month != monday.month:
            await person.click("Earlier month")

    await find_day()
    await follow(person, name)
    await play(person, await fetched(world, f"daily/{day}"))
    await until_counted(world, person, solved=1, streak=0)
    await follow(person, "More puzzles")
    await find_day()
    await expect(link_to(person, f"{name}: Solved at the first try")).to_be_visible()
    await person.open(f"puzzles?day={monday + timedelta(days=1)}")
    await person.sees("That day has not begun for you yet")


@pytest.mark.parametrize("path", ["puzzles/NONSENSE", "puzzles?day=2026-13-40"])
async def test_a_bad_link_gets_a_clear_message(visit, path):
    person = await visit()
    await person.open(path)
    await person.sees("There is no such puzzle")


async def test_a_solve_without_a_network_is_delivered_by_a_later_visit(
    world, visit_on_monday, monday
):
    person = await visit_on_monday()
    await person.open()
    await wake(person)
    await person.page.context.set_offline(True)
    await play(person, await fetched(world, f"daily/{monday}"))
    await person.sees("1 day in a row. This is saved here")
    await person.page.goto("about:blank")
    await person.page.context.set_offline(False)
    await person.open("leaders")
    await until_counted(world, person, streak=1, solved=1)


async def test_progress_is_on_a_second_device_and_goes_with_its_owner(
    world, visit_on_monday, monday
):
    guest, phone, laptop = (
        await world.site.guest(),
        await visit_on_monday(),
        await visit_on_monday(),
    )
    await phone.open_as(guest, "puzzles?day=today")
    await play(phone, await fetched(world, f"daily/{monday}"))
    await until_counted(world, phone, streak=1)
    await laptop.open_as(guest, "me")
    await laptop.sees("Puzzles solved: 1")
    await expect(laptop.page.locator(".figures dt")).to_have_text(["Streak", "Level"])
    await phone.open()
    await expect(link_to(phone, "Solved 1 day in a row")).to_be_visible()
    await laptop.click("Delete me")
    await laptop.sees("You will lose your puzzle streak: 1 day in a row.")
    await laptop.aim_and_click(laptop.page.locator("dialog .danger"))
    for device in laptop, phone:
        await expect(device.button(re.compile(r"^Today's puzzle \d turns?$"))).to_be_visible()
        assert await device.page.evaluate("localStorage['labyrinth.progress']") is None


async def training_puzzle(person):
    await person.is_trying(0, 0, 0)
    return await person.page.evaluate("JSON.parse(sessionStorage['labyrinth.training']).puzzle")


async def test_training_rises_keeps_its_puzzle_over_a_reload_and_has_the_next_ready(world, visit):
    person = await visit()
    await person.open("puzzles?mode=training")
    await person.sees("Training, level 1")
    first = await training_puzzle(person)
    await person.page.reload()
    assert await training_puzzle(person) == first
    for _ in range(2):
        await play(person, await training_puzzle(person))
        await person.click("Next")
    await play(person, await training_puzzle(person))
    await person.sees("You have reached level 2!")
    await person.page.route("**/api/guests/me/training", lambda route: route.abort())
    await person.click("Next")
    await person.is_trying(0, 0, 0)


async def test_training_says_when_a_puzzle_is_a_missed_way(world, visit):
    guest, person = await world.site.guest(), await visit()

    async def with_missed_way(progress):
        return StoredProgress(first_tries=3, missed={made("reach", 2).id: "AAAAAA"})

    await world.site.services.database.progress.change(guest["id"], with_missed_way)
    await person.open_as(guest, "puzzles?mode=training")
    await person.sees("You missed this way in a real game")
    await play(person, await training_puzzle(person))
    await until_counted(world, person, solved=1)
    await person.click("Next")
    await person.sees("Keep your rival from")


async def test_a_run_survives_a_reload_and_a_lost_network_and_keeps_the_best(world, visit):
    person = await visit()
    await person.page.clock.install()
    await person.open("puzzles")
    await person.click("Start a run")
    await person.sees("Solved: 0")
    puzzles = (await progress_of(world, person))["run"]["puzzles"]
    await play(person, puzzles[0])
    await until_counted(world, person, best_run=1)
    world.clock.ahead_ms += 65_000
    await person.page.reload()
    await person.sees("Solved: 1")
    await expect(person.page.get_by_role("timer")).to_have_text(re.compile("^1:"))

    await person.page.route("**/attempts", lambda route: route.abort())
    await play(person, puzzles[1])
    await person.sees("No connection")
    await person.click("Skip")
    await play(person, puzzles[3])
    await person.sees("Solved: 3")
    await person.page.unroute_all()
    await person.page.clock.fast_forward(7000)
    await until_counted(world, person, best_run=3)

    world.clock.ahead_ms += 120_000
    await person.page.clock.fast_forward(120_000)
    await person.sees("That is your new best!")
    await person.click("Run again")
    await person.sees("Solved: 0")


async def test_a_mastered_bot_leads_to_the_next_with_one_tap(world, visit):
    guest, person = await world.site.guest(), await visit()

    async def mastered(progress):
        record = StoredBotRecord(won=3, lost=1, latest=(False, True, True, True))
        games = (StoredGame("AAAAAA", 1, 1, 4), StoredGame("BBBBBB", 2, 3, 4))
        return StoredProgress(bots={"easy": record}, games=games)

    await person.open_as(guest, "me")
    await expect(person.page.locator("[aria-busy]")).to_have_count(0)
    await expect(person.page.get_by_role("heading", name="Against the bots")).to_have_count(0)
    await world.site.services.database.progress.change(guest["id"], mastered)
    await person.page.reload()
    await person.sees("3 won, 0 drawn, 1 lost")
    await expect(person.page.get_by_role("img", name="from 25% to 75%")).to_be_visible()
    assert await axe_violations(person.page) == []
    await person.click(re.compile("play the medium bot"))
    await expect(person.page).to_have_url(re.compile("/r/"))
    players = (await world.site.read(person.code))["state"]["players"].values()
    assert "medium" in [player.get("bot") for player in players]


@pytest.mark.parametrize(("theme", "width", "height"), [("dark", 320, 568), ("light", 1024, 768)])
async def test_the_puzzle_screens_fit_and_have_no_axe_violation(world, visit, theme, width, height):
    person = await visit(color_scheme=theme, viewport={"width": width, "height": height})

    async def inspect():
        assert await axe_violations(person.page) == []
        assert await layout_problems(person.page) == []

    await person.open()
    await wake(person)
    await inspect()
    puzzle = await open_puzzle(world, person, "block", 3)
    await inspect()
    await fail(person, puzzle)
    await inspect()
    await person.open("puzzles")
    await person.sees("Three-minute run")
    await inspect()
    await person.click("Start a run")
    await person.is_trying(0, 0, 0)
    await inspect()
