"""The record of a game, from which it replays to the same end for ever."""

from labyrinth.rules.deal import Setup, deal
from labyrinth.rules.engine import Step, advance
from labyrinth.rules.game import Game
from labyrinth_protocol.state import Options, Result
from labyrinth_protocol.words import BotLevel, Colour, Value

RECORD_FORMAT = 1


class Participant(Value, frozen=True):
    """Kept apart from the actions, which go by colour, so that a person can be deleted."""

    name: str
    id: str | None = None
    bot: BotLevel | None = None
    rating: int | None = None
    provisional: bool = False


class Record(Value, frozen=True):
    format: int
    rules: int
    catalogue_size: int
    code: str
    options: Options
    players: dict[Colour, Participant]
    seed: str
    entropies: dict[Colour, str]
    actions: list[Step]
    result: Result


def replay(record: Record) -> Game:
    options = record.options
    game = deal(
        Setup(
            code=record.code,
            seed=record.seed,
            entropies=record.entropies,
            catalogue_size=record.catalogue_size,
            rounds=options.rounds,
            overtime=options.overtime,
        )
    )
    for step in record.actions:
        game, _ = advance(game, step)
    return game
