import pytest


@pytest.mark.parametrize(("stir", "quiet"), [(True, 0), (False, None)])
async def test_a_players_small_board_counts_quiet_turns_only_with_the_stir(world, stir, quiet):
    red, _ = await world.dealt_table(stir=stir)
    lobby = await world.site.lobby(red.guest)
    rooms = await lobby.until(lambda: [room for room in lobby.own_rooms.values() if "game" in room])
    assert rooms[0]["game"].get("quiet") == quiet
