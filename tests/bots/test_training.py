import numpy as np
import pytest

from labyrinth.bots.engine import training
from labyrinth.bots.engine.network import trained


@pytest.mark.parametrize("seats", [2, 3])
def test_a_lesson_changes_every_layer_of_a_network_shaped_like_the_stored_one(seats, monkeypatch):
    monkeypatch.setattr(training, "_POSITIONS_A_LESSON", 260)
    untrained, network = (training.train(seats, lessons, 0, None) for lessons in (0, 1))
    assert [part.shape for part in network] == [part.shape for part in trained(seats)]
    for before, after in zip(untrained, network, strict=True):
        assert np.isfinite(after).all()
        assert not after.size or (before != after).any()
