import pytest

from labyrinth_protocol.commitment import duel_hash
from tests.support.vectors import vectors


@pytest.mark.parametrize("case", vectors("duel_hash"))
def test_shared_vectors(case):
    fields = (case[name] for name in ("code", "n", "throw", "colour", "choice", "salt"))
    assert duel_hash(*fields) == case["hash"]
