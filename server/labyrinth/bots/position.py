"""The board as the player whose turn it is sees it, with the moves that are open to them."""

from random import Random

from labyrinth.rules.board import ROTATIONS, SPACES, turned
from labyrinth.rules.cards import Hand
from labyrinth.rules.catalogue import MAZES
from labyrinth.rules.game import is_overtime
from labyrinth.solver.routes import routes_of, turns_to
from labyrinth_protocol.plays import Move
from labyrinth_protocol.state import State
from labyrinth_protocol.words import Colour, Rings, Space


class Position:
    def __init__(self, state: State) -> None:
        if not (state.turn and state.maze and state.rings and state.round):
            raise ValueError("It is nobody's turn")
        self.state = state
        self.seat: Colour = state.turn
        self.opponents = {seat: player.at for seat, player in state.players.items() if player.at}
        self.at = self.opponents.pop(state.turn)
        self.picture = MAZES[state.maze].pictures[state.card] if state.card else None
        self._maze, self._rings = state.maze, state.rings
        self._overtime = is_overtime(state.round, state.options.overtime)
        self._routes = routes_of(state.maze)

    def hand(self, seat: Colour) -> Hand:
        return self.state.players[seat].cards

    def would_arrive(self, space: Space) -> bool:
        """Whether ending a move on `space` counts as moving onto it."""
        return self._overtime or space != self.at

    def way_to(self, goal: Space) -> Move | None:
        """A move that ends on `goal`, if there is one."""
        return next((Move(r, goal) for r in ROTATIONS if goal in self._reach(r)), None)

    def way_towards(self, goal: Space, random: Random) -> Move:
        """A move that stops short of `goal`, and leaves the fewest turns to it."""
        turns = turns_to(self._maze, goal)
        left = {
            Move(rotation, space): turns[(*rings, self._routes.corridor[space])]
            for rotation, rings in ((r, turned(self._rings, r)) for r in ROTATIONS)
            for space in self._reach(rotation)
            if space != goal
        }
        fewest = min(left.values(), default=None)
        best = [move for move, count in left.items() if count == fewest]
        # Two bots that always broke ties alike could undo each other's rotations for ever.
        return random.choice(best) if best else Move(random.choice(ROTATIONS), self.at)

    def _reach(self, rotation: Rings) -> list[Space]:
        if self._overtime:
            return list(SPACES)
        return self._routes.reach(turned(self._rings, rotation), self.at)
