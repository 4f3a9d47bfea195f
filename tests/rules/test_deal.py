from collections import Counter

from labyrinth.rules.board import CHAMBERS
from labyrinth.rules.chance import Chance, seed_hash
from labyrinth.rules.deal import Setup, deal
from tests.support.positions import dealt
from tests.support.vectors import vectors

VECTOR = vectors("chance")


def from_vector(**entropies):
    entropies = VECTOR["entropies"] | entropies
    return deal(Setup("K7Q2MX", VECTOR["seed"], entropies, VECTOR["catalogue_size"], 60, 0))


def test_the_deal_follows_the_documented_derivation():
    game = from_vector()
    assert seed_hash(VECTOR["seed"]) == VECTOR["seed_hash"]
    assert game.chance.key == VECTOR["key"]
    assert (game.maze, list(game.rings)) == (VECTOR["maze"], VECTOR["rings"])
    assert game.turn == VECTOR["first"]
    assert [game.card, *game.deck] == VECTOR["deck"]
    chance = game.chance
    for expected in VECTOR["dice"]:
        face, chance = chance.below("die", 4)
        assert face + 1 == expected
    for expected in VECTOR["stirs"]:
        rings, chance = chance.rings("stir")
        assert list(rings) == expected


def test_every_persons_entropy_changes_the_deal():
    assert len({from_vector().deck, from_vector(red="00").deck, from_vector(yellow="").deck}) == 3


def test_one_purpose_cannot_shift_another():
    chance = Chance.of(VECTOR["seed"], {})
    _, after_a_stand_in = chance.block("stand-in")
    assert after_a_stand_in.block("die")[0] == chance.block("die")[0]
    assert after_a_stand_in.block("stand-in")[0] != chance.block("stand-in")[0]


def test_draws_have_no_modulo_bias():
    # With this bound, a plain modulo would put half of all draws in the lowest third.
    bound, chance, low = 3 * 2**30, Chance.of(VECTOR["seed"], {}), 0
    for _ in range(3000):
        value, chance = chance.below("die", bound)
        low += value < 2**30
    assert 900 < low < 1100


def test_the_deck_is_six_trolls_six_treasures_and_four_creatures_with_the_top_turned_up():
    game = dealt()
    kinds = Counter(card.split("-")[0] for card in {game.card, *game.deck})
    assert kinds == {"troll": 6, "treasure": 6, "creature": 4}
    assert len(game.deck) == 15


def test_players_start_in_their_chambers_with_no_cards():
    game = dealt(seats=4)
    assert game.pieces == CHAMBERS
    assert not any(game.hands.values())
    assert (game.phase, game.round, game.turn) == ("move", 1, game.order[0])


def test_the_first_player_is_drawn_and_play_goes_clockwise_by_chamber():
    assert {dealt(seats=4, seed=seed).order for seed in range(40)} == {
        ("red", "blue", "yellow", "green"),
        ("blue", "yellow", "green", "red"),
        ("yellow", "green", "red", "blue"),
        ("green", "red", "blue", "yellow"),
    }


def test_maze_and_ring_offsets_are_drawn():
    games = [dealt(seed=seed) for seed in range(600)]
    assert {game.maze for game in games} == set(range(1, 49))
    for ring in range(3):
        assert {game.rings[ring] for game in games} == set(range(12))
