from random import Random

import pytest
from msgspec.structs import replace

from labyrinth.bots.levels import BOTS
from labyrinth.bots.self_play import step_by
from labyrinth.bots.series import Outcome, Share, Spread, play_game, summarise
from labyrinth_protocol.bodies import RoomRequest
from labyrinth_protocol.plays import Move
from labyrinth_protocol.state import State
from tests.support.positions import STILL, dealt, play
from tests.support.self_play import played_out, random_step

pytestmark = pytest.mark.slow

OPTIONS = RoomRequest().options


def idle(state, random):
    return Move(STILL, state.players[state.turn].at)


@pytest.mark.parametrize(("goal", "games"), [(3, 100), (6, 40)])
@pytest.mark.parametrize("levels", [("medium", "easy"), ("hard", "easy"), ("hard", "medium")])
def test_each_level_beats_those_below_it(levels, goal, games):
    bots, options = [BOTS[level] for level in levels], RoomRequest(goal=goal).options
    summary = summarise([play_game(bots, options, 0, number) for number in range(games)])
    assert summary.wins[0].interval[0] > 0.5


@pytest.mark.parametrize("level", BOTS)
def test_a_bot_plays_legally_from_the_public_state_whatever_the_others_have_done(level):
    def bot(state, random):
        assert type(state) is State
        assert state.seed is None
        return BOTS[level](state, random)

    seen = set()
    for seed in range(12):
        start = dealt(2 + seed % 3, seed, rounds=12, overtime=seed % 2 * 6)
        start = replace(start, rules=replace(start.rules, goal=6 - seed // 3))
        for _, game in played_out(start, random_step, Random(seed)):
            if game.phase in ("move", "after"):
                play(game, game.turn, step_by({game.turn: bot}, game, Random(0)).play)
                seen.add((game.phase, game.in_overtime, bool(game.resigned)))
    assert len(seen) >= 6


def test_the_bots_move_on_one_seat_with_each_game():
    seats = []

    def noting(state, random):
        seats.append(state.turn)
        return idle(state, random)

    for number in range(3):
        play_game([noting, idle, idle], RoomRequest(rounds=10).options, 0, number)
    assert seats == ["red"] * 10 + ["yellow"] * 10 + ["blue"] * 10


def test_a_game_that_nobody_plays_reaches_the_limit_and_has_no_sole_winner():
    outcome = play_game([idle, idle], OPTIONS, 0, 0)
    assert outcome == Outcome(outcome.order, None, rounds=60, moves=120, at_round_limit=True)


def test_a_summary_counts_wins_by_bot_and_by_turn_order():
    summary = summarise(
        [
            Outcome((1, 0), 0, 10, 20, False),
            Outcome((1, 0), 0, 12, 25, False),
            Outcome((0, 1), 0, 14, 27, False),
            Outcome((0, 1), None, 60, 120, True),
        ]
    )
    assert summary.wins == [Share(3, 4), Share(0, 4)]
    assert summary.wins_by_turn_order == [Share(1, 4), Share(2, 4)]
    assert summary.shared == summary.at_round_limit == Share(1, 4)
    assert summary.rounds == Spread(12, 60, 60)


def test_the_interval_is_wilsons():
    assert Share(50, 100).interval == (0.4038, 0.5962)
    assert Share(0, 10).interval == (0, 0.2775)
