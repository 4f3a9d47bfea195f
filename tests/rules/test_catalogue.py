from hashlib import sha256

import pytest

from labyrinth.rules.cards import CARDS
from labyrinth.rules.catalogue import MAZES
from labyrinth.solver.quality import measure
from tests.support.vectors import ROOT


def test_mazes_are_numbered_from_one_and_there_are_at_least_32():
    assert list(MAZES) == list(range(1, len(MAZES) + 1))
    assert len(MAZES) >= 32


def test_a_published_maze_never_changes():
    lines = (ROOT / "server/labyrinth/rules/mazes.jsonl").read_bytes().splitlines()
    assert (
        sha256(b"\n".join(lines[:48])).hexdigest()
        == "20523811f58bac9e7d034c5125301c726c0a4bd8c4c024fbdc75a76e1a8bd000"
    )


@pytest.mark.parametrize("number", MAZES)
def test_each_maze_meets_the_bounds(number):
    plan = MAZES[number].plan
    quality = measure(plan)
    assert quality.most_turns <= 6
    assert 0.40 <= quality.share_in_one_turn <= 0.55
    assert quality.share_without_rotation <= 0.15
    assert set(plan.pictures) == set(CARDS)
    assert len({space for space in plan.pictures.values() if space[0] in "BCDEF"}) == 16
