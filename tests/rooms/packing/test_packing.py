from contextlib import suppress
from hashlib import sha256
from importlib.resources import files
from random import Random

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from labyrinth.rooms.packing.compression import compress, decompress
from labyrinth.rooms.packing.event_log import pack_log, replayed_events, unpack_log
from labyrinth.rooms.packing.steps import pack_steps, unpack_steps
from labyrinth.rules.board import SEATING_ORDER
from labyrinth.rules.deal import Setup, deal
from labyrinth.rules.engine import advance
from labyrinth.rules.versions import CURRENT_RULES
from tests.support.self_play import random_step


def random_game(seed):
    random = Random(seed)
    entropies = dict.fromkeys(SEATING_ORDER[: 2 + seed % 3], "")
    rules = replace(CURRENT_RULES, stir=seed % 2 == 1)
    setup = Setup("K7Q2MX", random.randbytes(32).hex(), entropies, 48, 30, 0, rules)
    game, steps = deal(setup), []
    while not game.result:
        steps.append(random_step(game, random))
        game, _ = advance(game, steps[-1])
    return setup, steps


def as_log(events):
    return b"".join(msgspec.json.encode(event) + b"," for event in events)


@pytest.mark.parametrize("seed", range(12))
def test_steps_come_back_whole_also_with_commitments_that_were_never_opened(seed):
    setup, steps = random_game(seed)
    lines = [b"{}", pack_steps(setup.code, steps)]
    assert unpack_steps(setup.code, decompress(compress(lines), 2)[1]) == steps


@pytest.mark.parametrize("seed", range(12))
def test_a_log_comes_back_as_stored_however_it_differs_from_the_replay(seed):
    replayed, random = list(replayed_events(*random_game(seed))), Random(seed)
    stored = list(replayed)
    for _ in range(min(seed, len(replayed))):
        index = random.randrange(len(stored))
        stored[index : index + 1] = random.choice(
            [[], [stored[index] | {"older": True}], [{"e": "joined"}, stored[index]]]
        )
    packed = pack_log(as_log(stored), replayed)
    assert unpack_log(packed, replayed) == as_log(stored)
    assert seed or packed == b"[%d]" % len(replayed)


PIECES = st.sampled_from(["#", "8", '"', "\\", "\n", "0123456789abcdef", "ab" * 32]) | st.text()


@given(st.lists(st.lists(st.lists(PIECES, max_size=6).map("".join), max_size=4), min_size=1))
def test_any_text_comes_back_from_compression(lines):
    packed = compress([msgspec.json.encode(line) for line in lines])
    assert [msgspec.json.decode(line) for line in decompress(packed, len(lines))] == lines


def test_the_dictionary_that_stored_games_need_has_not_changed():
    dictionary = files("labyrinth.rooms.packing").joinpath("dictionary.txt").read_bytes()
    assert sha256(dictionary).hexdigest()[:16] == "5d64d90ea0ba0b2d"


def test_every_cut_and_every_flipped_bit_in_the_text_is_noticed():
    lines = [b'{"seed":"%s"}' % (b"ab" * 32), b'["%s"]' % (b"cd" * 8)]
    whole, raw_bytes = compress(lines), 32 + 8
    for end in range(len(whole)):
        with pytest.raises(ValueError, match="cut off"):
            decompress(whole[:end], 2)
    for bit in range(8 * (len(whole) - raw_bytes)):
        flipped = bytearray(whole)
        flipped[bit // 8] ^= 1 << bit % 8
        with suppress(ValueError):  # Only zlib's padding may change without an error.
            assert decompress(bytes(flipped), 2) == lines


def test_a_log_is_refused_if_the_steps_give_too_few_events():
    replayed = list(replayed_events(*random_game(0)))
    with pytest.raises(ValueError, match="do not give"):
        unpack_log(pack_log(as_log(replayed), replayed), replayed[:-1])
