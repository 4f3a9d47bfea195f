"""Which player stands behind each bot level."""

from collections.abc import Callable
from random import Random

from labyrinth.bots import medium
from labyrinth_protocol.plays import TurnPlay
from labyrinth_protocol.state import State
from labyrinth_protocol.words import BotLevel

Bot = Callable[[State, Random], TurnPlay]

BOTS: dict[BotLevel, Bot] = {"easy": medium.decide, "medium": medium.decide, "hard": medium.decide}
