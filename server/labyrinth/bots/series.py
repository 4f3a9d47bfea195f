"""Plays a series of games between the same bots, and summarises the results."""

from collections.abc import Iterable, Sequence
from math import ceil, sqrt
from random import Random

from labyrinth.bots.levels import Bot
from labyrinth.bots.self_play import step_by
from labyrinth.errors import RefusedError
from labyrinth.rules.board import SEATING_ORDER
from labyrinth.rules.catalogue import MAZES
from labyrinth.rules.deal import Setup, deal
from labyrinth.rules.engine import Played, advance
from labyrinth.rules.game import Game
from labyrinth.rules.versions import CURRENT_RULES, rules_of
from labyrinth_protocol.state import Options
from labyrinth_protocol.words import Colour, Value

_Z_95 = 1.96


class BotError(Exception):
    """A bot has failed or played illegally. The series adds which `bot` it was, and `where`."""

    bot = 0
    where = ""


class Outcome(Value, frozen=True):
    order: tuple[int, ...]
    """The bots' indices in the list of bots, in the order of play."""
    winner: int | None
    """The winning bot's index, or None if first place was shared."""
    rounds: int
    moves: int
    at_round_limit: bool


class PlayedGame(Value, frozen=True):
    outcome: Outcome
    listed: dict[Colour, int]
    """Each seat's bot, as its index in the list of bots."""
    setup: Setup
    steps: list[Played]
    end: Game


class Share(Value, frozen=True):
    count: int
    games: int

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95 % confidence interval, which is also valid for small samples."""
        middle = self.count + _Z_95**2 / 2
        margin = _Z_95 * sqrt(self.count * (self.games - self.count) / self.games + _Z_95**2 / 4)
        total = self.games + _Z_95**2
        return round(max(0.0, middle - margin) / total, 4), round((middle + margin) / total, 4)


class Spread(Value, frozen=True):
    median: int
    p95: int
    most: int


class Summary(Value, frozen=True):
    """A series' statistics. `wins` counts only sole wins, so with `shared` it sums to `games`."""

    games: int
    wins: list[Share]
    wins_by_turn_order: list[Share]
    shared: Share
    at_round_limit: Share
    rounds: Spread
    moves: Spread


def play_game(bots: Sequence[Bot], options: Options, seed: int, number: int) -> Outcome:
    return play_and_log(bots, options, seed, number).outcome


def maze_of(options: Options, seed: int, number: int) -> int:
    """Return the maze of a game. Masters play a series much faster in the order of its mazes."""
    return deal(_setup(SEATING_ORDER[: options.seats], options, Random(f"{seed} {number}"))).maze


def _setup(seats: Iterable[Colour], options: Options, random: Random) -> Setup:
    dealing, entropies = random.randbytes(32).hex(), dict.fromkeys(seats, "")
    rules = rules_of(CURRENT_RULES.version, options)
    return Setup("SERIES", dealing, entropies, len(MAZES), options.rounds, options.overtime, rules)


def play_and_log(bots: Sequence[Bot], options: Options, seed: int, number: int) -> PlayedGame:
    """Play game `number` of the series for `seed`. The bots shift by one seat each game."""
    random = Random(f"{seed} {number}")
    listed = {SEATING_ORDER[(index + number) % len(bots)]: index for index in range(len(bots))}
    setup = _setup(listed, options, random)
    seated = {seat: bots[index] for seat, index in listed.items()}
    game, steps, moves = deal(setup), list[Played](), 0
    while not game.result:
        moves += game.phase == "move"
        try:
            steps.append(step_by(seated, game, random))
            game = _applied(game, steps[-1])
        except BotError as error:
            error.bot = listed[game.turn]
            error.where = f"turn {moves} (round {game.round}, as {game.turn}, phase {game.phase})"
            raise
    result = game.result
    outcome = Outcome(
        order=tuple(listed[seat] for seat in game.order),
        winner=listed[result.winners[0]] if len(result.winners) == 1 else None,
        rounds=game.round,
        moves=moves,
        at_round_limit=result.reason == "round_limit",
    )
    return PlayedGame(outcome, listed, setup, steps, game)


def _applied(game: Game, step: Played) -> Game:
    try:
        return advance(game, step)[0]
    except RefusedError as refusal:
        raise BotError(f"{step.play!r} is illegal ({refusal.code}). {refusal.message}") from None


def summarise(outcomes: Sequence[Outcome]) -> Summary:
    def share(counted: Iterable[bool]) -> Share:
        return Share(sum(counted), len(outcomes))

    seats = range(len(outcomes[0].order))
    return Summary(
        games=len(outcomes),
        wins=[share(game.winner == bot for game in outcomes) for bot in seats],
        wins_by_turn_order=[share(g.winner == g.order[place] for g in outcomes) for place in seats],
        shared=share(game.winner is None for game in outcomes),
        at_round_limit=share(game.at_round_limit for game in outcomes),
        rounds=_spread([game.rounds for game in outcomes]),
        moves=_spread([game.moves for game in outcomes]),
    )


def _spread(values: list[int]) -> Spread:
    ordered = sorted(values)
    return Spread(*(ordered[ceil(share * len(ordered)) - 1] for share in (0.5, 0.95, 1)))
