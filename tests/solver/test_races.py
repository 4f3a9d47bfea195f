from itertools import product

import numpy as np
import pytest

from labyrinth.rules.catalogue import MAZES
from labyrinth.solver.paths import paths_of
from labyrinth.solver.races import race
from labyrinth_protocol.maze import ROTATIONS, turned
from tests.support.positions import scattered
from tests.support.races import successors, value

RINGS = list(product(range(12), repeat=3))


def by_looking_ahead(game):
    replies = [value(after) if after.card == game.card else None for after in successors(game)]
    if None in replies:
        return 1
    if min(replies) < 0:
        return 1 - max(reply for reply in replies if reply < 0)
    return 0 if 0 in replies else -max(replies)


@pytest.mark.parametrize("wanted", [-4, -2, -1, 0, 1, 2, 3, 5])
def test_a_value_follows_from_playing_every_move_through_the_rules(wanted):
    games = (game for game in scattered(100_000, maze=7, card="troll-1") if value(game) == wanted)
    assert [by_looking_ahead(next(games)) for _ in range(3)] == [wanted] * 3


@pytest.mark.parametrize(("maze", "card"), [(7, "troll-1"), (30, "treasure-4")])
def test_a_whole_table_is_that_of_a_brute_force_search(maze, card):
    corridor, picture = paths_of(maze).corridor, MAZES[maze].pictures[card]
    spaces = list({number: space for space, number in corridor.items()}.values())
    spaces.sort(key=corridor.get)
    reach = [[MAZES[maze].reach(rings, start) for start in spaces] for rings in RINGS]
    walks = np.array([[[end in row for end in spaces] for row in rows] for rows in reach], "f4")
    index = {rings: number for number, rings in enumerate(RINGS)}
    rotated = np.array([[index[turned(rings, turn)] for rings in RINGS] for turn in ROTATIONS])

    def by_some_move(leads_there):
        """Both arrays are indexed by the rings, the player who is to move then, and the other."""
        by_walking = walks @ leads_there.transpose(0, 2, 1).astype("f4") > 0
        return by_walking[rotated].any(axis=0)

    has_way = np.array([[picture in row for row in rows] for rows in reach])[rotated].any(axis=0)
    values = np.repeat(has_way[:, :, None], len(spaces), axis=2).astype(int)
    depth = 1
    while (values == depth).any():
        values[(values == 0) & ~by_some_move(values <= 0)] = -depth
        depth += 1
        values[(values == 0) & by_some_move(values < 0)] = depth
    assert depth > 5
    assert np.array_equal(race(maze, corridor[picture]), values.transpose(1, 0, 2))
