"""Holds puzzles and their check against brute force through the rules engine."""

from contextlib import suppress
from itertools import product
from random import Random

import msgspec
import pytest

from labyrinth.errors import RefusedError
from labyrinth.puzzles.attempts import judge
from labyrinth.puzzles.ids import Position, position_of
from labyrinth.puzzles.levels import puzzle_of
from labyrinth.rules.cards import CARDS
from labyrinth.rules.catalogue import MAZES
from labyrinth_protocol.maze import ROTATIONS, SPACES, turned
from labyrinth_protocol.plays import Move
from labyrinth_protocol.puzzles import PuzzleMove
from tests.support.positions import STILL, play, position
from tests.support.puzzles import made, solution

pytestmark = pytest.mark.slow

LEVELS_AND_SEEDS = [*product(range(1, 11), range(2))]


def game_of(puzzle):
    pieces = {"red": puzzle.at, "yellow": puzzle.rival or "A6"}
    return position(maze=puzzle.maze, rings=puzzle.rings, at=pieces, card=puzzle.card)


def after(game, seat, rotation, to):
    """Return the game after a seat's move, whoever's turn it was, or None if it is refused."""
    with suppress(RefusedError):
        return play(
            msgspec.structs.replace(game, turn=seat, phase="move"), seat, Move(rotation, to)
        )
    return None


def can_take(game, seat, card):
    goal = MAZES[game.maze].pictures[card]
    games = (after(game, seat, rotation, goal) for rotation in ROTATIONS)
    return any(later and card in later.hands[seat] for later in games)


def can_take_within(game, card, turns):
    games = [game]
    for _ in range(turns - 1):
        maze = MAZES[game.maze]
        steps = {
            (turned(earlier.rings, rotation), to): (earlier, "red", rotation, to)
            for earlier in games
            for rotation in ROTATIONS
            for to in maze.reach(turned(earlier.rings, rotation), earlier.pieces["red"])
        }
        games = [after(*step) for step in steps.values()]
    return turns > 0 and any(can_take(each, "red", card) for each in games)


def works(puzzle, game, moves):
    for move in moves:
        game = game and after(game, "red", move.rotate, move.to)
    if game is None or len(moves) != puzzle.turns:
        return False
    if puzzle.rival:
        return not can_take(game, "yellow", puzzle.card)
    return puzzle.card in game.hands["red"]


def attempts_near(answer, at, random):
    """Yield the answer with each move's rotation or space changed, and with a move more or less."""
    yield from (answer, answer[1:], answer[:-1], [PuzzleMove(STILL, at), *answer])
    yield [*answer, PuzzleMove(STILL, answer[-1].to)]
    odd = [tuple(random.randint(-2, 2) for _ in range(3)) for _ in range(20)]
    for n, move in enumerate(answer):
        outer, middle, inner = move.rotate
        rotations = (*ROTATIONS, *odd, (outer, middle, inner + 12), (outer + 12, middle, inner))
        changed = [PuzzleMove(rotation, move.to) for rotation in rotations]
        changed += [PuzzleMove(move.rotate, to) for to in SPACES]
        yield from ([*answer[:n], other, *answer[n + 1 :]] for other in changed)


@pytest.mark.parametrize("kind", ["reach", "block"])
@pytest.mark.parametrize(("level", "seed"), LEVELS_AND_SEEDS)
def test_a_puzzle_takes_its_turns_and_an_attempt_is_accepted_exactly_when_it_works(
    kind, level, seed
):
    puzzle = made(kind, level, f"{kind}{level}{seed}")
    assert (puzzle.kind, puzzle.level) == (kind, level)
    assert puzzle_of(position_of(puzzle.id)) == puzzle
    game = game_of(puzzle)
    if kind == "block":
        assert not can_take(game, "red", puzzle.card)
        assert can_take(game, "yellow", puzzle.card)
    else:
        assert not can_take_within(game, puzzle.card, puzzle.turns - 1)
        assert not after(game, "red", STILL, MAZES[puzzle.maze].pictures[puzzle.card])
    answer = msgspec.convert(solution(msgspec.to_builtins(puzzle)), list[PuzzleMove])
    assert works(puzzle, game, answer)
    for moves in attempts_near(answer, puzzle.at, Random(seed)):
        assert judge(puzzle, moves).solved == works(puzzle, game, moves), moves


def test_a_position_with_a_rival_is_a_puzzle_exactly_when_a_block_is_needed_and_possible():
    random, verdicts = Random(2), set()
    for _ in range(60):
        rings = (random.randrange(12), random.randrange(12), random.randrange(12))
        at, rival = random.sample(SPACES, 2)
        candidate = Position(2, rings, at, random.choice(CARDS), rival)
        game, card = game_of(candidate), candidate.card
        is_needed = can_take(game, "yellow", card) and not can_take(game, "red", card)
        is_block = is_needed and not all(
            can_take(after(game, "red", rotation, at), "yellow", card) for rotation in ROTATIONS
        )
        verdicts.add((is_needed, is_block))
        if is_block:
            assert puzzle_of(candidate).kind == "block"
        else:
            with pytest.raises(RefusedError, match="no puzzle"):
                puzzle_of(candidate)
    assert len(verdicts) == 3
