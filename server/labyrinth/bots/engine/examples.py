"""Lets masters play each other, and turns their positions into examples for training.

A position is trained towards the outlook of the play that the master chooses in it. That outlook
is a mean over dice, throws, draws and stirs, so a game's luck adds little noise.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

import numpy as np
from msgspec.structs import replace

from labyrinth.bots import master, medium
from labyrinth.bots.engine.features import Floats, Inputs
from labyrinth.bots.engine.judge import Boards
from labyrinth.bots.engine.network import LATE, PROMPT, Network, Outlooks
from labyrinth.bots.engine.turn import Turn
from labyrinth.bots.holdings import MOVER, holding
from labyrinth.bots.self_play import step_by, view
from labyrinth.rules.board import SEATING_ORDER
from labyrinth.rules.cards import CARDS, with_cards
from labyrinth.rules.deal import Setup, deal
from labyrinth.rules.endings import decided
from labyrinth.rules.engine import Played, advance
from labyrinth.rules.game import Game
from labyrinth.rules.turns import turn_up
from labyrinth.rules.versions import CURRENT_RULES
from labyrinth.solver.paths import POSITIONS
from labyrinth_protocol.maze import SPACES
from labyrinth_protocol.plays import TurnPlay

_LATE_PER_ROUND = 0.005
"""The share of the prompt wins that each further round makes late."""
_TRACE = 0.7
"""How much of the next position's error is passed back: the lambda of TD(lambda)."""
_EXPLORING = 0.08
"""The share of plays that are not the master's, so that bad positions are learnt too."""
_BEGINNING_LATE = 0.7
_CARDS_TRIED = 4

Examples = tuple[Floats, ...]
"""Rows of the `Inputs`, and of the outlook to learn."""


@dataclass
class _Visit:
    """A position of a game. Its outlooks list the players from the one whose turn it describes."""

    inputs: Inputs
    first: int
    """The index of that player in the order of play."""
    judged: Outlooks
    found: Outlooks
    """What looking one turn further gave."""
    is_face_down: bool = False
    is_followed: bool = True
    """Whether the game went on as the master would have played it."""


def examples_from(game: Game, network: Network, random: Random) -> Iterator[Examples]:
    return _examples(_play(game, network, random))


def new_game(seats: int, maze: int, random: Random) -> Game:
    rules = replace(
        CURRENT_RULES, goal=random.choice((3, 3, 4, 5, 6, 6, 6, 6, 6)), stir=random.random() < 0.6
    )
    rounds = random.choice((60, 60, 60, random.randint(10, 30), random.randint(10, 120)))
    overtime = random.randint(1, 30) if random.random() < 0.08 else 0
    entropies = dict.fromkeys(SEATING_ORDER[:seats], "")
    setup = Setup("TRAIN", random.randbytes(32).hex(), entropies, 1, rounds, overtime, rules)
    game = replace(deal(setup), maze=maze)
    return _begun_late(game, random) if random.random() < _BEGINNING_LATE else game


def _begun_late(game: Game, random: Random) -> Game:
    """Hand out cards at random. Errors cost most near the end, where a game has few positions."""
    for _ in range(random.randint(game.rules.goal, len(CARDS))):
        assert game.card
        cards = (game.card,)
        if game.card.startswith("creature") and random.random() < 0.6:
            given = replace(game, spent=with_cards(game.spent, cards))
        else:
            given = game.adding(random.choice(game.order), cards)
        if decided(given):
            break
        game = turn_up(replace(given, card=None, is_quiet_turn=True), [])
    pieces = {seat: random.choice(SPACES) for seat in game.order}
    return replace(game, pieces=pieces, round=random.randint(1, game.rounds))


def _play(game: Game, network: Network, random: Random) -> list[_Visit]:
    visits: list[_Visit] = []
    while not game.result:
        if game.duel:
            game, _ = advance(game, step_by({}, game, random))
            continue
        turn = master.turn_of(view(game), network)
        play, outlook = master.choose(turn, random)
        if game.phase == "move":
            inputs, mover = inputs_of(turn), game.order.index(game.turn)
            visits.append(_Visit(inputs, mover, network.outlooks(inputs)[0, 0], _aged(outlook)))
        if random.random() < _EXPLORING:
            play, visits[-1].is_followed = _other_play(turn, random), False
        before, (game, _) = game, advance(game, Played(game.turn, play))
        if game.card not in (None, before.card) and not (game.result or game.may_duel):
            visits.append(_face_down(turn, game, network, random))
    return visits


def inputs_of(turn: Turn) -> Inputs:
    position = turn.position
    return turn.judge.inputs([position.holdings], turn.here, position.state.quiet, passes=False)


def _other_play(turn: Turn, random: Random) -> TurnPlay:
    position = turn.position
    if random.random() < 0.5:
        return medium.decide(position.state, random)
    if position.state.phase != "move":
        return random.choice(list(turn.choices()))
    return position.move(*random.choice(list(zip(*position.moves(), strict=True))))


def _face_down(turn: Turn, after: Game, network: Network, random: Random) -> _Visit:
    """Return the position after `turn` took the card, and before the next one was turned up."""
    position, taker = turn.position, turn.position.seats[MOVER]
    rings = np.array([np.ravel_multi_index(after.rings, POSITIONS)])
    boards = Boards(rings, np.array([SPACES.index(after.pieces[taker])]), "face_down")
    holdings = holding(after.hands[taker]), *position.holdings[1:]
    inputs = turn.judge.inputs([holdings], boards, 0, passes=True)
    cards = random.sample(position.unseen, min(_CARDS_TRIED, len(position.unseen)))
    found = []
    for card in cards:
        shown = master.turn_of(view(replace(after, card=card)), network)
        if after.phase == "move":
            found.append(network.outlooks(inputs_of(shown))[0, 0])
        else:
            found.append(np.roll(master.choose(shown, random)[1], -1, axis=0))
    first = after.order.index(taker) + 1
    return _Visit(
        inputs, first, network.outlooks(inputs)[0, 0], np.mean(found, axis=0), is_face_down=True
    )


def _aged(outlook: Outlooks) -> Outlooks:
    aged, now_late = outlook.copy(), outlook[:, PROMPT] * _LATE_PER_ROUND / len(outlook)
    aged[:, PROMPT] -= now_late
    aged[:, LATE] += now_late
    return aged


def _examples(visits: list[_Visit]) -> Iterator[Examples]:
    error = np.zeros_like(visits[0].judged)
    for visit in reversed(visits):
        target = visit.found + _TRACE * visit.is_followed * np.roll(error, -visit.first, axis=0)
        target = target.clip(0) / target.clip(0).sum()
        # Which cards were tried is luck, so a face-down position passes on only later errors.
        own_error = target - (visit.found if visit.is_face_down else visit.judged)
        error = np.roll(own_error, visit.first, axis=0)
        hands, time, boards, threats = visit.inputs
        yield hands[0], time, boards[0], threats[0, 0], target
