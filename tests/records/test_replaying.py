import msgspec
import pytest
from msgspec.structs import replace

from labyrinth.errors import RefusedError
from labyrinth.records.reading import read_record
from labyrinth.records.replaying import replay_json
from labyrinth.rules.catalogue import MAZES
from labyrinth.rules.engine import Played, advance
from labyrinth_protocol import merge_patch
from labyrinth_protocol.events import Missed, Moved, Took
from labyrinth_protocol.maze import ROTATIONS
from labyrinth_protocol.plays import Move
from labyrinth_protocol.replays import Replay
from labyrinth_protocol.state import State
from tests.support.records import PUBLISHED, recorded, verified
from tests.support.self_play import view
from tests.support.vectors import vectors


@pytest.fixture(scope="module", params=range(6))
def game(request):
    seed = request.param
    record, _ = recorded(seed, 2 + seed % 3, rounds=20, overtime=12 * (seed % 2), stir=seed > 2)
    replay = msgspec.json.decode(b"".join(replay_json(record)), type=Replay)
    return record, verified(record), replay


def takes_the_card(game, rotation):
    move = Move(rotation, MAZES[game.maze].pictures[game.card])
    try:
        return Took(game.turn, game.card) in advance(game, Played(game.turn, move))[1]
    except RefusedError:
        return False


@pytest.mark.parametrize("prefix", ["", "stir_"])
def test_a_published_record_gives_the_replay_that_the_client_is_tested_with(prefix):
    made = b"".join(replay_json(read_record(PUBLISHED.with_stem(f"{prefix}record").read_bytes())))
    assert msgspec.json.decode(made) == vectors(f"{prefix}replay")


def test_the_patches_lead_through_every_state_and_end_with_the_seed(game):
    record, steps, replay = game
    shown = msgspec.to_builtins(replay.state)
    for step, patch in zip(steps, replay.patches, strict=True):
        assert "seed" not in shown
        shown = merge_patch.apply(shown, patch.patch)
        state, expected = msgspec.convert(shown, State), view(step.after)
        assert (patch.v, patch.events) == (step.number, step.events)
        for field in "phase", "rings", "turn", "card", "duel", "result":
            assert getattr(state, field) == getattr(expected, field)
        assert {seat: replace(p, name=seat, id=None) for seat, p in state.players.items()} == (
            expected.players
        )
    assert shown["seed"] == record.seed


def test_the_review_shows_a_way_exactly_where_the_rules_allow_one(game):
    _, steps, replay = game
    assert {turn.way is None for turn in replay.review} == {True, False}
    for turn in replay.review:
        step = steps[turn.v]
        ways = [rotation for rotation in ROTATIONS if takes_the_card(step.before, rotation)]
        assert (turn.seat, turn.card) == (step.before.turn, step.before.card)
        assert turn.taken == (Took(turn.seat, turn.card) in step.events)
        assert turn.way in ways if ways else turn.way is None
        if any(inner == 0 for _, _, inner in ways):
            assert turn.way[2] == 0


def test_the_review_has_every_turn_with_a_card_to_look_for_even_if_the_clock_took_it(game):
    _, steps, replay = game
    assert [turn.v for turn in replay.review] == [
        step.number - 1
        for step in steps
        if step.before.card and not step.before.in_overtime
        for event in step.events
        if isinstance(event, Moved) or event == Missed(step.before.turn, "move")
    ]
