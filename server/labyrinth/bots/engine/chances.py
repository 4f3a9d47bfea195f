"""Gives the players' chances of winning, from the public state alone.

The chances are those between masters. Players who share first place share the win.
"""

import numpy as np

from labyrinth.bots.engine.turn import Turn
from labyrinth.bots.holdings import MOVER
from labyrinth_protocol.maze import ROTATIONS, SPACES
from labyrinth_protocol.plays import Move, TurnPlay
from labyrinth_protocol.state import State
from labyrinth_protocol.words import Colour


def chances(state: State) -> dict[Colour, float]:
    """Return each player's chance, in any phase of a game that has begun.

    The mover's chance is the best of their `chances_by_play`. After an ending without winners,
    every chance is 0.
    """
    if state.result:
        winners = state.result.winners
        return {seat: 1 / len(winners) if seat in winners else 0 for seat in state.players}
    turn = Turn(state)
    if state.duel:
        outlook = turn.in_duel(state.duel)
    else:
        is_move = state.phase == "move"
        options = turn.moves().outlooks if is_move else np.array([*turn.choices().values()])
        outlook = options[turn.worth(options).argmax()]
    playing = zip(turn.position.seats, outlook.sum(axis=-1).tolist(), strict=True)
    return dict.fromkeys(state.players, 0.0) | dict(playing)


def chances_by_play(state: State) -> dict[TurnPlay, float]:
    """Return the mover's chance after each legal play, in the phase `move` or `after`."""
    turn = Turn(state)
    if state.phase != "move":
        return {play: float(outlook[MOVER].sum()) for play, outlook in turn.choices().items()}
    rotations, spaces, outlooks = turn.moves()
    judged = zip(rotations, spaces, outlooks[:, MOVER].sum(axis=-1).tolist(), strict=True)
    if turn.position.in_overtime:  # No rotation makes a difference, so only one was judged.
        return {Move(each, SPACES[to]): chance for _, to, chance in judged for each in ROTATIONS}
    return {turn.position.move(rotation, to): chance for rotation, to, chance in judged}
