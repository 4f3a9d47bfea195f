"""Runs games on the real rules for the client's test of hints, with one JSON object to a line.

A line with a `seed` deals a game. Any other is the next move. The referee makes all other choices.
"""

import json
import sys
from random import Random

import msgspec
from msgspec.structs import replace

from labyrinth.rules.board import SEATING_ORDER
from labyrinth.rules.cards import of_kind
from labyrinth.rules.catalogue import MAZES
from labyrinth.rules.deal import Setup, deal
from labyrinth.rules.engine import Played, advance
from labyrinth.rules.versions import CURRENT_RULES
from labyrinth.rules.view import public_state
from labyrinth_protocol.bodies import RoomRequest
from labyrinth_protocol.plays import Challenge, Concede, EndTurn, Move, PlayCreature
from labyrinth_protocol.state import Player, State


def start(seed, seats, goal, stir):
    random, colours = Random(seed), SEATING_ORDER[:seats]
    options = RoomRequest(seats=seats, goal=goal, stir=stir).options
    rules = replace(CURRENT_RULES, goal=goal, stir=stir)
    entropies, secret = dict.fromkeys(colours, ""), random.randbytes(32).hex()
    game = deal(Setup("HINTED", secret, entropies, len(MAZES), options.rounds, 0, rules))
    players = {seat: Player(seat, (), id=seat) for seat in colours}
    table = State(
        code=f"{seed}-{seats}-{goal}-{stir}",
        phase="waiting",
        seed_hash=secret,
        host="",
        options=options,
        players=players,
    )
    return table, game, random


def choice_of(game, random):
    """Duel whoever has a card to lose, and play creatures at once. A coin decides each duel."""
    if game.duel:
        return Played(random.choice(game.duel.duellists), Concede(game.duels, game.duel.throw))
    prizes = [
        (len(of_kind(game.hands[game.turn], group)), against, group)
        for against in game.may_duel
        for group in ("troll", "treasure")
        if of_kind(game.hands[against], group)
    ]
    if prizes:
        return Played(game.turn, Challenge(*max(prizes)[1:], "die"))
    has_creature = of_kind(game.hands[game.turn], "creature")
    return Played(game.turn, PlayCreature("extra_turn") if has_creature else EndTurn())


def main():
    for line in sys.stdin:
        asked, steps = json.loads(line), []
        if "seed" in asked:
            table, game, random = start(**asked)
            steps.append({"state": public_state(table, game), "events": []})
        else:
            step = Played(game.turn, Move(tuple(asked["rotate"]), asked["to"]))
            while step:
                game, events = advance(game, step)
                steps.append({"state": public_state(table, game), "events": events})
                step = None if game.result or game.phase == "move" else choice_of(game, random)
        answer = {"steps": steps, "maze": MAZES[game.maze].plan}
        print(msgspec.json.encode(answer).decode(), flush=True)


if __name__ == "__main__":
    main()
