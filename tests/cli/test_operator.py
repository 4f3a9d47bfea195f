import pytest

from tests.support.clients import bearer, problem

pytestmark = pytest.mark.extended


async def test_the_operator_lists_and_ends_rooms_of_the_running_embedded_server(processes):
    site = await processes.serve()
    code = await site.room()
    player, _ = await site.sit(code, "[bold]Ada"), await site.sit(code)
    exit_code, listing = await processes.run("rooms", "list")
    assert exit_code == 0
    assert all(part in listing for part in (code, f"{player.guest['id']} [bold]Ada"))

    assert await processes.run("rooms", "end", code.lower()) == (0, f"Room {code} is called off.\n")
    await player.until_phase("over")
    assert player.state["result"]["reason"] == "called_off"
    assert await processes.run("rooms", "end", code) == (1, "The game is over.\n")
    site.process.terminate()
    await site.process.wait()
    assert await processes.run("rooms", "list") == (0, "No rooms.\n")


async def test_the_operator_renames_and_bans_a_player(world, processes):
    async def operator(*arguments):
        return await processes.run("players", *arguments, "--redis", world.redis_url)

    red, yellow = await world.table()
    assert await operator("rename", red.guest["id"], "Calm") == (0, "Tester is now Calm.\n")
    await yellow.until(lambda: yellow.state["players"]["red"]["name"] == "Calm")
    assert await operator("ban", red.guest["id"]) == (0, "Calm is banned.\n")
    await yellow.until(lambda: yellow.state.get("result", {}).get("winners") == ["yellow"])
    assert problem(await world.site.http.post("/api/rooms", headers=bearer(red.guest))) == (
        403,
        "banned",
    )
    await operator("ban", red.guest["id"], "--undo")
    assert await world.site.room(red.guest)
    assert await operator("ban", "nobody") == (1, "There is no player with that id.\n")


async def test_a_data_folder_that_no_server_has_used_is_named_and_not_made(processes):
    exit_code, output = await processes.run("rooms", "list")
    assert (exit_code, str(processes.data) in output, processes.data.exists()) == (1, True, False)
