from itertools import islice, product
from random import Random

import pytest
from msgspec.structs import replace

from bench import opponents
from labyrinth.bots.master import decide
from labyrinth.bots.series import play_game, summarise
from labyrinth_protocol.bodies import RoomRequest
from labyrinth_protocol.plays import EndTurn, Move
from tests.support.positions import PICTURES, STILL, play, position, scattered, trolls
from tests.support.races import value
from tests.support.self_play import view


def after_master(game):
    return play(game, game.turn, decide(view(game), Random(0)))


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_it_takes_the_card_that_wins(seats):
    hands, at = {"red": trolls(2, 3, 4, 5, 6)}, {"red": PICTURES["troll-1"]}
    assert after_master(position(seats, hands=hands, at=at)).result.winners == ("red",)


@pytest.mark.parametrize("moves", [2, 3])
def test_it_mostly_keeps_to_the_fastest_forced_way_to_a_card(moves):
    games = (game for game in scattered(10_000, maze=7, card="troll-1") if value(game) == moves)
    kept = sum(value(after_master(game)) == 1 - moves for game in islice(games, 20))
    assert kept >= 15


def test_against_a_person_it_takes_the_cards_that_it_would_leave_against_a_bot():
    hands = {"red": trolls(2, 3, 4), "yellow": trolls(5)}
    games = (g for g in scattered(10_000, maze=7, hands=hands, card="troll-1") if value(g) == 1)
    taken = {None: 0, "a guest's id": 0}
    for game, guest_id in product(islice(games, 30), taken):
        state = view(game)
        rival = replace(state.players["yellow"], id=guest_id, bot=None)
        move = decide(replace(state, players=state.players | {"yellow": rival}), Random(0))
        taken[guest_id] += "troll-1" in play(game, "red", move).hands["red"]
    assert taken[None] < taken["a guest's id"] >= 25


def test_it_shuts_the_way_to_a_card_that_would_win_for_the_rival():
    games = scattered(10_000, maze=7, hands={"yellow": trolls(2, 3, 4, 5, 6)}, card="troll-1")
    for game in islice((g for g in games if value(g) == 0), 20):
        after = after_master(game)
        assert after.may_duel or value(after) != 1


@pytest.mark.parametrize("stir", [False, True])
def test_it_finishes_a_game_against_a_player_who_does_nothing(stir):
    def idle(state, random):
        return Move(STILL, state.players[state.turn].at) if state.phase == "move" else EndTurn()

    for number in range(2):
        outcome = play_game([decide, idle], RoomRequest(stir=stir).options, 0, number)
        assert (outcome.winner, outcome.at_round_limit) == (0, False)


@pytest.mark.parametrize("opponent", [opponents.example, opponents.hider])
@pytest.mark.slow
def test_it_beats_simple_opponents_in_short_games(opponent):
    options = RoomRequest(goal=3, stir=True).options
    summary = summarise([play_game([decide, opponent], options, 0, n) for n in range(20)])
    assert summary.wins[0].interval[0] > 0.5
