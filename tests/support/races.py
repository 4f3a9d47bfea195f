"""Reads the race's value in a two-seat game, and plays every move through the rules."""

from labyrinth.rules.catalogue import MAZES
from labyrinth.solver.races import race_value
from tests.support.positions import play
from tests.support.self_play import view


def value(game):
    (rival,) = (at for seat, at in game.pieces.items() if seat != game.turn)
    picture = MAZES[game.maze].pictures[game.card]
    return race_value(game.maze, game.rings, game.pieces[game.turn], rival, picture)


def successors(game):
    return (play(game, game.turn, move) for move in MAZES[game.maze].moves(view(game)))
