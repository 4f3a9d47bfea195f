from itertools import product
from random import Random

import numpy as np
import pytest

from labyrinth.rules.catalogue import MAZES
from labyrinth.solver.paths import paths_of
from labyrinth.solver.races import race, race_value
from labyrinth_protocol.maze import ROTATIONS, SPACES, turned
from labyrinth_protocol.plays import EndTurn
from tests.support.positions import play, position, stay, trolls
from tests.support.self_play import view

RINGS = list(product(range(12), repeat=3))


def situations(seed, maze, **fields):
    random = Random(seed)
    while True:
        at = {"red": random.choice(SPACES), "yellow": random.choice(SPACES)}
        yield position(maze=maze, rings=random.choice(RINGS), at=at, **fields)


def value(game):
    (rival,) = (at for seat, at in game.pieces.items() if seat != game.turn)
    picture = MAZES[game.maze].pictures[game.card]
    return race_value(game.maze, game.rings, game.pieces[game.turn], rival, picture)


def successors(game):
    return (play(game, game.turn, move) for move in MAZES[game.maze].moves(view(game)))


def by_looking_ahead(game):
    replies = [value(after) if after.card == game.card else None for after in successors(game)]
    if None in replies:
        return 1
    if min(replies) < 0:
        return 1 - max(reply for reply in replies if reply < 0)
    return 0 if 0 in replies else -max(replies)


@pytest.mark.parametrize("wanted", [-4, -2, -1, 0, 1, 2, 3, 5])
def test_a_value_follows_from_playing_every_move_through_the_rules(wanted):
    games = (game for game in situations(wanted, 7, card="troll-1") if value(game) == wanted)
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


@pytest.mark.parametrize("maze", [1, 20, 48])
def test_a_player_who_is_to_move_can_always_avoid_a_duel(maze):
    hands = {"red": trolls(1), "yellow": trolls(2)}
    games, fled = situations(maze, maze, hands=hands, card=None), 0

    def can_be_challenged(game):
        moves = MAZES[maze].moves(view(game))
        return any(play(game, "yellow", m).may_duel for m in moves if m.to == game.pieces["red"])

    for game, _ in zip(games, range(40), strict=False):
        onto_rival = [m for m in MAZES[maze].moves(view(game)) if m.to == game.pieces["yellow"]]
        refuge = play(game, "red", onto_rival[0]) if onto_rival else stay(game)
        assert not can_be_challenged(play(refuge, "red", EndTurn()) if refuge.may_duel else refuge)
        fled += can_be_challenged(stay(game))
    assert fled > 5
