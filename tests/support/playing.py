"""Plays a client's seat as the medium bot would."""

from random import Random

import msgspec

from labyrinth.bots.medium import decide
from labyrinth.rules.duels import CHOICES
from labyrinth_protocol.state import State


def is_awaited(state, seat):
    if duel := state.get("duel"):
        done = duel["commits"] if state["phase"] == "commit" else duel.get("revealed", ())
        return seat in (duel["attacker"], duel["defender"]) and seat not in done
    return state.get("turn") == seat


def best_play(state, random):
    return msgspec.to_builtins(decide(msgspec.convert(state, State), random))


async def play_on(client, until=lambda state: state["phase"] == "over"):
    random = Random(client.seat)
    while True:
        await client.until(lambda: until(client.state) or is_awaited(client.state, client.seat))
        if until(client.state):
            return
        if client.state["phase"] == "commit":
            await client.commit(random.choice(CHOICES))
        elif client.state["phase"] == "reveal":
            await client.reveal()
        else:
            await client.act(**best_play(client.state, random))
