"""Sets up game positions on maze 1, with its rings unturned.

In that maze, A11-A12 is a corridor, and so is A1-A4.
"""

from random import Random

import pytest
from msgspec.structs import replace

from labyrinth.errors import RefusedError
from labyrinth.rules.board import SEATING_ORDER
from labyrinth.rules.cards import CARDS
from labyrinth.rules.catalogue import MAZES
from labyrinth.rules.deal import Setup, deal
from labyrinth.rules.duels import seal
from labyrinth.rules.engine import Played, TimedOut, advance
from labyrinth_protocol.events import Secret
from labyrinth_protocol.maze import SPACES
from labyrinth_protocol.plays import Challenge, Commit, Move, Reveal

PICTURES = MAZES[1].pictures
STILL = (0, 0, 0)
SALT = "5a" * 32


def trolls(*numbers):
    return tuple(f"troll-{n}" for n in numbers)


def treasures(*numbers):
    return tuple(f"treasure-{n}" for n in numbers)


def creatures(*numbers):
    return tuple(f"creature-{n}" for n in numbers)


def dealt(seats=2, seed=0, rounds=60, overtime=0):
    entropies = dict.fromkeys(SEATING_ORDER[:seats], "")
    return deal(Setup("K7Q2MX", f"{seed:064x}", entropies, len(MAZES), rounds, overtime))


def arranged(game, *, at=None, hands=None, **fields):
    """Red is to move. Cards that are in no hand are in the deck, in order."""
    hands = {seat: tuple(sorted((hands or {}).get(seat, ()))) for seat in game.order}
    rest = [card for card in CARDS if not any(card in hand for hand in hands.values())]
    card = fields.pop("card", rest[0] if rest else None)
    start = game.order.index("red")
    defaults = {
        "maze": 1,
        "rings": STILL,
        "order": game.order[start:] + game.order[:start],
        "turn": "red",
        "pieces": game.pieces | (at or {}),
        "hands": hands,
        "card": card,
        "deck": tuple(other for other in rest if card and other != card),
    }
    return replace(game, **defaults | fields)


def position(seats=2, seed=0, **fields):
    return arranged(dealt(seats, seed), **fields)


def scattered(count, **fields):
    random = Random(1)
    for _ in range(count):
        at = dict(zip(("red", "yellow"), random.sample(SPACES, 2), strict=True))
        yield position(at=at, rings=tuple(random.randrange(12) for _ in range(3)), **fields)


def play(game, seat, *plays):
    for one in plays:
        game, _ = advance(game, Played(seat, one))
    return game


def events_of(game, seat, one):
    return advance(game, Played(seat, one))[1]


def refusal(game, seat, one):
    with pytest.raises(RefusedError) as caught:
        play(game, seat, one)
    return caught.value.code


def stay(game, turns=1):
    for _ in range(turns):
        game = play(game, game.turn, Move(STILL, game.pieces[game.turn]))
    return game


def miss(game):
    return advance(game, TimedOut())[0]


def meeting(at=None, **fields):
    """Red has just stepped from A12 onto yellow's space, A11."""
    game = position(at={"yellow": "A11"} | (at or {}), **fields)
    return play(game, "red", Move(STILL, "A11"))


def duelling(group="troll", stake="one", hands=None, **fields):
    hands = hands or {"red": trolls(1, 2), "yellow": trolls(3, 4)}
    return play(meeting(hands=hands, **fields), "red", Challenge("yellow", group, stake))


def commitment(game, seat, choice):
    return Commit(game.duels, game.duel.throw, seal(game, game.duel, seat, Secret(choice, SALT)))


def opening(game, choice):
    return Reveal(game.duels, game.duel.throw, choice, SALT)


def committed(game, **choices):
    for seat, choice in choices.items():
        game = play(game, seat, commitment(game, seat, choice))
    return game


def thrown(game, **choices):
    game = committed(game, **choices)
    for seat, choice in choices.items():
        game = play(game, seat, opening(game, choice))
    return game
