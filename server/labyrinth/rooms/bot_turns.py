"""When and how the bots at a table act."""

import secrets
from random import SystemRandom

from msgspec.structs import replace

from labyrinth.bots.levels import BOTS
from labyrinth.rooms.actions import take_step
from labyrinth.rooms.room import Change, Room
from labyrinth.rules.duels import CHOICES, seal
from labyrinth.rules.engine import Played
from labyrinth_protocol.events import Secret
from labyrinth_protocol.plays import Commit, Play, Reveal
from labyrinth_protocol.words import BotLevel, Colour, Phase

# Long enough for a person to follow the turn before. A reveal takes no thought.
_PAUSE_MS: dict[Phase, int] = {"move": 1_200, "after": 900, "commit": 500}


def bot_due_ms(room: Room, pace: float) -> int | None:
    """When a bot will act next, if one is awaited. `pace` scales its pauses."""
    if _awaited_bot(room) is None:
        return None
    return room.clock_started_ms + int(_PAUSE_MS.get(room.phase, 0) * pace)


def bot_turn(room: Room, pace: float, now_ms: int) -> Change | None:
    game, bot, due_ms = room.game, _awaited_bot(room), bot_due_ms(room, pace)
    if game is None or bot is None or due_ms is None or now_ms < due_ms:
        return None
    seat, level = bot
    play: Play
    if game.duel is None:
        play = BOTS[level](room.view(), SystemRandom())
    elif game.phase == "commit":
        secret = Secret(secrets.choice(CHOICES), secrets.token_hex(32))
        room = replace(room, bot_secrets={**room.bot_secrets, seat: secret})
        play = Commit(game.duels, game.duel.throw, seal(game, game.duel, seat, secret))
    else:
        secret = room.bot_secrets[seat]
        play = Reveal(game.duels, game.duel.throw, secret.choice, secret.salt)
    return take_step(room, Played(seat, play), now_ms)


def _awaited_bot(room: Room) -> tuple[Colour, BotLevel] | None:
    awaited = room.game.awaited if room.game else ()
    return next(((seat, level) for seat in awaited if (level := room.seats[seat].bot)), None)
