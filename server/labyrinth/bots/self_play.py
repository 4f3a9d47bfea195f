"""Plays whole games between bots, by the real rules and without a server."""

from collections.abc import Mapping
from random import Random

from labyrinth.bots.levels import Bot
from labyrinth.rules.duels import CHOICES, seal
from labyrinth.rules.engine import Played
from labyrinth.rules.game import Duel, Game
from labyrinth.rules.view import public_state
from labyrinth_protocol.events import Secret
from labyrinth_protocol.plays import Commit, Reveal
from labyrinth_protocol.state import Options, Player, State
from labyrinth_protocol.words import Colour

# No bot reads the commitments, so one fixed salt is enough. A choice can then be recovered from its
# commitment, and need not be stored.
_SECRETS = tuple(Secret(choice, "5a" * 32) for choice in CHOICES)


def view(game: Game) -> State:
    """Return the game's public state, as at a table with no clock."""
    goal, stir = game.rules.goal, game.rules.stir
    options = Options(
        len(game.order), 0, game.rounds, game.overtime, listed=False, goal=goal, stir=stir
    )
    players = {seat: Player(seat, ()) for seat in game.order}
    return public_state(State(game.code, "waiting", "0" * 64, "host", options, players), game)


def step_by(bots: Mapping[Colour, Bot], game: Game, random: Random) -> Played:
    if game.duel:
        return _duel_step(game, game.duel, random)
    return Played(game.turn, bots[game.turn](view(game), random))


def _duel_step(game: Game, duel: Duel, random: Random) -> Played:
    seat = random.choice(game.awaited)
    if game.phase == "commit":
        sealed = seal(game, duel, seat, random.choice(_SECRETS))
        return Played(seat, Commit(game.duels, duel.throw, sealed))
    secret = next(s for s in _SECRETS if seal(game, duel, seat, s) == duel.commits[seat])
    return Played(seat, Reveal(game.duels, duel.throw, secret.choice, secret.salt))
