import asyncio

from tests.support.clients import bearer, until_synced


async def test_newcomers_get_red_yellow_blue_green_and_the_last_seat_starts_the_game(world):
    code = await world.site.room(seats=4)
    players = [await world.site.sit(code) for _ in range(3)]
    assert players[-1].state["phase"] == "waiting"
    players.append(await world.site.sit(code))
    assert [player.seat for player in players] == ["red", "yellow", "blue", "green"]
    assert players[-1].state["phase"] == "move"


async def test_the_host_has_no_seat_until_they_join_and_bots_take_the_last_seats(world):
    host = await world.site.guest("Ada")
    client = await world.site.enter(await world.site.room(host, bots=["easy", "hard"]), host)
    assert (client.seat, client.state["host"]) == (None, host["id"])
    assert {seat: p["bot"] for seat, p in client.state["players"].items()} == {
        "yellow": "easy",
        "blue": "hard",
    }
    assert (await client.act("join"))["seat"] == "red"


async def test_a_guest_has_one_seat_and_may_give_it_up_before_the_start(world):
    code = await world.site.room(seats=3)
    first, second = await world.site.sit(code), await world.site.sit(code)
    assert await first.refusal("join") == "already_seated"
    await first.act("leave")
    assert await first.refusal("leave") == "not_seated"
    assert (await world.site.sit(code)).seat == "red"
    assert (await first.act("join"))["seat"] == "blue"
    assert await second.refusal("leave") == "wrong_phase"


async def test_eight_people_who_join_at_once_through_two_nodes_fill_four_seats(world):
    sites = [world.site, await world.start_node()] * 4
    code = await world.site.room(seats=4)
    clients = [await site.enter(code, await site.guest()) for site in sites]
    answers = await asyncio.gather(*(client.attempt("join") for client in clients))
    outcomes = sorted(answer.get("seat") or answer["code"] for answer in answers)
    assert outcomes == ["blue", "green", "red", *["wrong_phase"] * 4, "yellow"]
    await until_synced(*clients)
    assert all(client.state == clients[0].state for client in clients)
    assert len(clients[0].events("started")) == 1


async def test_a_new_name_shows_at_the_table(world):
    red, _ = await world.table()
    await world.site.http.patch("/api/guests/me", json={"name": "Eve"}, headers=bearer(red.guest))
    await red.until(lambda: red.state["players"]["red"]["name"] == "Eve")
    await red.stay()


async def test_presence_counts_players_and_watchers_on_all_nodes_without_raising_v(world):
    other = await world.start_node()
    red, yellow = await world.table([world.site, other])
    v, code = red.v, red.state["code"]
    await other.enter(code)
    await world.site.enter(code, await world.site.guest())
    both = {"t": "presence", "here": ["red", "yellow"], "watching": 2}
    await red.until(lambda: both in red.received)
    await yellow.close()
    await red.until_present("red")
    assert red.v == v


async def test_the_host_can_remove_someone_who_then_cannot_join_again(world):
    host = await world.site.guest()
    code = await world.site.room(host, seats=3)
    boss, pest = await world.site.enter(code, host), await world.site.sit(code)
    assert await pest.refusal("remove", seat="red") == "not_host"
    assert await boss.refusal("remove", seat="blue") == "no_such_seat"
    await boss.act("remove", seat="red")
    assert await pest.refusal("join") == "removed"
    assert boss.state["players"] == {}


async def test_the_host_can_add_and_remove_bots_and_start_with_those_present(world):
    host = await world.site.guest()
    boss = await world.site.enter(await world.site.room(host, seats=4), host)
    await boss.act("join")
    assert await boss.refusal("start") == "too_few"
    await boss.act("add_bot")
    await boss.act("add_bot", level="easy")
    await boss.act("remove", seat="green")
    await boss.act("start")
    assert (set(boss.state["order"]), boss.state["options"]["seats"]) == ({"red", "blue"}, 2)
    assert await boss.refusal("remove", seat="blue") == "wrong_phase"


async def test_a_rated_table_has_the_stir_and_takes_no_bots(world):
    host = await world.site.guest()
    boss = await world.site.enter(await world.site.room(host, rated=True), host)
    assert (boss.state["options"]["stir"], boss.state["options"]["overtime"]) == (True, 0)
    assert await boss.refusal("add_bot") == "rated_table"
