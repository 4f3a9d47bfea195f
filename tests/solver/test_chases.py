import numpy as np
import pytest

from labyrinth.rules.catalogue import MAZES
from labyrinth.solver.chases import safe_moves
from labyrinth.solver.paths import POSITIONS, paths_of
from labyrinth_protocol.plays import EndTurn
from tests.support.positions import play, scattered, stay, trolls
from tests.support.races import successors
from tests.support.self_play import view

HANDS = {"red": trolls(2), "yellow": trolls(3)}


def passed(game):
    return play(game, "red", EndTurn()) if game.phase == "after" else game


def moves_to(game, space):
    return [move for move in MAZES[game.maze].moves(view(game)) if move.to == space]


def can_be_challenged(game):
    return any(play(game, "yellow", move).may_duel for move in moves_to(game, game.pieces["red"]))


@pytest.mark.parametrize("maze", [1, 20, 48])
def test_a_player_who_is_to_move_can_always_avoid_a_duel(maze):
    fled = 0
    for game in scattered(40, maze=maze, hands=HANDS, card=None):
        onto_rival = moves_to(game, game.pieces["yellow"])
        refuge = play(game, "red", onto_rival[0]) if onto_rival else stay(game)
        assert not can_be_challenged(passed(refuge))
        fled += can_be_challenged(stay(game))
    assert fled > 5


def test_the_safe_moves_are_those_that_the_rules_allow():
    corridor, picture, seen = paths_of(7).corridor, MAZES[7].pictures["troll-1"], set()
    for game in scattered(25, maze=7, hands=HANDS, card="troll-1"):
        ours, theirs = (corridor[game.pieces[seat]] for seat in ("red", "yellow"))
        if theirs == corridor[picture]:
            continue
        ends = [passed(after) for after in successors(game)]
        taking = any(not can_be_challenged(end) for end in ends if end.card != game.card)
        blocking = any(not moves_to(end, picture) and not can_be_challenged(end) for end in ends)
        rings = np.ravel_multi_index(game.rings, POSITIONS)
        found = [table[theirs, rings] >> ours & 1 for table in safe_moves(7, corridor[picture])]
        assert found == [taking, blocking]
        seen.add((taking, blocking))
    assert len(seen) >= 3
