"""The shuffle, the die and the blind draw are even, as the rules use them.

Seeds are fixed. Each bound is chi-squared's 99.9th percentile for its degrees of freedom.
"""

from collections import Counter
from itertools import pairwise, product

import pytest
from msgspec.structs import replace

from labyrinth.rules.cards import CARDS
from labyrinth.rules.chance import Chance
from labyrinth.rules.engine import Played, advance
from labyrinth_protocol.plays import Challenge, PlayCreature
from tests.support.positions import creatures, dealt, meeting, treasures, trolls

BOUNDS = {3: 16.27, 6: 22.46, 15: 37.70, 23: 49.73, 225: 296.3, 239: 312.3}


def is_even(samples, outcomes):
    counts = Counter(samples)
    assert set(counts) <= set(outcomes)
    return chi_squared(counts, outcomes) < BOUNDS[len(outcomes) - 1]


def chi_squared(counts, outcomes):
    expected = counts.total() / len(outcomes)
    return sum((counts[outcome] - expected) ** 2 / expected for outcome in outcomes)


def repeated(game, play, times):
    """The event of the same play, again and again, as one game's chance moves on."""
    for _ in range(times):
        after, events = advance(game, Played("red", play))
        game = replace(game, chance=after.chance)
        yield events[0]


@pytest.fixture(scope="module")
def decks():
    return [(game.card, *game.deck) for game in (dealt(seed=seed) for seed in range(4000))]


def test_every_card_is_as_likely_at_every_place_in_the_deck(decks):
    counts = Counter(pair for deck in decks for pair in enumerate(deck))
    # A deck uses each card and place once, which inflates the sum by 16/15.
    assert chi_squared(counts, [*product(range(16), CARDS)]) * 15 / 16 < BOUNDS[15 * 15]


def test_the_top_card_says_nothing_of_the_next(decks):
    pairs = [(top, second) for top, second in product(CARDS, CARDS) if top != second]
    assert is_even((deck[:2] for deck in decks), pairs)


def test_one_players_entropy_is_enough_to_make_every_order_as_likely():
    chances = (Chance.of("00" * 32, {"red": f"{n:08x}", "yellow": ""}) for n in range(4800))
    orders = [chance.shuffle("deck", "abcd")[0] for chance in chances]
    assert is_even(orders, [order for order in product("abcd", repeat=4) if len(set(order)) == 4])


def test_the_die_is_even_and_forgets_its_last_roll():
    game = meeting(hands={"red": trolls(1)})
    rolls = [call.stake for call in repeated(game, Challenge("yellow", "troll", "die"), 8000)]
    assert is_even(rolls, range(1, 5))
    assert is_even([*pairwise(rolls)][::2], [*product(range(1, 5), repeat=2)])


def test_a_blind_draw_is_even_over_the_whole_hand():
    hand = (*trolls(1, 2, 3), *treasures(1, 2), *creatures(2, 3))
    game = meeting(hands={"red": creatures(1), "yellow": hand})
    assert is_even((e.card for e in repeated(game, PlayCreature("draw", "yellow"), 7000)), hand)


def test_a_bound_that_does_not_divide_the_word_favours_no_number():
    # Taking the word modulo this bound would make the lowest quarter twice as likely.
    chance, quarters = Chance.of("00" * 32, {}), []
    for _ in range(4000):
        number, chance = chance.below("die", 3 * 2**30)
        quarters.append(number // (3 * 2**28))
    assert is_even(quarters, range(4))


def test_these_bounds_would_catch_a_die_that_is_slightly_loaded():
    assert not is_even([1, 2, 3] * 1940 + [4] * 2180, range(1, 5))
