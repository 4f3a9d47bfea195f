"""Maps each bot level to its decision function."""

from collections.abc import Callable
from random import Random

from labyrinth.bots import easy, hard, master, medium
from labyrinth_protocol.plays import TurnPlay
from labyrinth_protocol.state import State
from labyrinth_protocol.words import BotLevel

Bot = Callable[[State, Random], TurnPlay]

BOTS: dict[BotLevel, Bot] = {
    "easy": easy.decide,
    "medium": medium.decide,
    "hard": hard.decide,
    "master": master.decide,
}
