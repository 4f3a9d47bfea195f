"""Deals a new game: the maze, the ring positions, the first player and the deck."""

from labyrinth.rules.board import CHAMBERS
from labyrinth.rules.cards import CARDS
from labyrinth.rules.chance import Chance
from labyrinth.rules.game import Game
from labyrinth.rules.versions import CURRENT_RULES, Rules
from labyrinth_protocol.words import Colour, Value


class Setup(Value, frozen=True):
    """Everything that determines a game, apart from the players' actions."""

    code: str
    seed: str
    entropies: dict[Colour, str]
    """The entropy of each seat. A bot's entropy is empty."""
    catalogue_size: int
    rounds: int
    overtime: int
    rules: Rules = CURRENT_RULES


def deal(setup: Setup) -> Game:
    chance = Chance.of(setup.seed, setup.entropies)
    seats = tuple(colour for colour in CHAMBERS if colour in setup.entropies)
    maze, chance = chance.below("maze", setup.catalogue_size)
    rings, chance = chance.rings("rings")
    first, chance = chance.below("first", len(seats))
    deck, chance = chance.shuffle("deck", CARDS)
    return Game(
        code=setup.code,
        rounds=setup.rounds,
        overtime=setup.overtime,
        chance=chance,
        maze=maze + 1,
        rings=rings,
        order=seats[first:] + seats[:first],
        pieces={seat: CHAMBERS[seat] for seat in seats},
        hands=dict.fromkeys(seats, ()),
        card=deck[0],
        deck=deck[1:],
        turn=seats[first],
        round=1,
        phase="move",
        decision=1,
        rules=setup.rules,
    )
