import pytest

from labyrinth_protocol.events import Moved, OvertimeBegan, Took, TurnedUp
from labyrinth_protocol.plays import Challenge, EndTurn, Move, PlayCreature
from tests.support.positions import (
    PICTURES,
    STILL,
    creatures,
    events_of,
    meeting,
    play,
    position,
    refusal,
    stay,
    treasures,
    trolls,
)

# C4-C7 is a corridor. The first creature is printed on C4, and the second troll on C7.


def test_a_move_goes_any_distance_along_joined_spaces():
    assert play(position(at={"red": "A1"}), "red", Move(STILL, "A4")).pieces["red"] == "A4"


def test_a_wall_stops_a_move():
    assert refusal(position(), "red", Move(STILL, "A1")) == "unreachable"


def test_the_rotation_comes_before_the_walk():
    game = position()
    assert refusal(game, "red", Move(STILL, "B11")) == "unreachable"
    assert play(game, "red", Move((1, 0, 0), "B11")).pieces["red"] == "B11"


def test_pieces_ride_their_ring():
    game = play(position(at={"yellow": "B4"}), "red", Move((2, 0, 0), "A12"))
    assert (game.rings, game.pieces["yellow"]) == ((2, 0, 0), "B4")


def test_pieces_never_block():
    game = position(at={"red": "A1", "yellow": "A2"})
    assert play(game, "red", Move(STILL, "A4")).pieces["red"] == "A4"


def test_ending_on_the_picture_takes_the_card_and_turns_up_the_next():
    game, move = position(at={"red": "C5"}, card="troll-2"), Move(STILL, "C7")
    after = play(game, "red", move)
    assert (after.hands["red"], after.card, after.deck) == (trolls(2), "troll-1", game.deck[1:])
    assert events_of(game, "red", move) == [
        Moved("red", STILL, "C5", "C7"),
        Took("red", "troll-2"),
        TurnedUp("troll-1"),
    ]


def test_walking_over_the_picture_takes_nothing():
    game = position(at={"red": "B2"}, card="treasure-5")
    assert PICTURES["treasure-5"] == "B3"
    assert play(game, "red", Move(STILL, "B4")).hands["red"] == ()


def test_the_picture_of_another_card_takes_nothing():
    assert play(position(at={"red": "C5"}), "red", Move(STILL, "C7")).hands["red"] == ()


def test_one_who_stands_on_the_picture_takes_it_by_ending_their_next_move_there():
    game = position(at={"red": "C5", "yellow": PICTURES["troll-1"]}, card="troll-2")
    game = play(game, "red", Move(STILL, "C7"))
    assert (game.card, game.hands["yellow"]) == ("troll-1", ())
    assert stay(game).hands["yellow"] == trolls(1)


def test_one_move_takes_at_most_one_card():
    game = position(at={"red": "C4"}, card="troll-2", deck=creatures(1))
    game = play(game, "red", Move(STILL, "C7"))
    assert (game.hands["red"], game.card) == (trolls(2), "creature-1")


def test_with_nothing_open_the_turn_passes_at_once():
    game = stay(position())
    assert (game.turn, game.phase) == ("yellow", "move")


def test_play_goes_on_when_the_deck_is_empty():
    game = play(position(at={"red": "C7"}, card="troll-2", deck=()), "red", Move(STILL, "C7"))
    assert (game.card, game.phase, game.turn) == (None, "move", "yellow")


def test_a_round_is_one_turn_for_each_player():
    game = position(seats=3)
    assert [stay(game, turns).round for turns in range(7)] == [1, 1, 1, 2, 2, 2, 3]


def test_only_the_mover_may_act_and_only_in_the_right_phase():
    assert refusal(position(), "yellow", Move(STILL, "A6")) == "not_your_turn"
    assert refusal(position(), "yellow", EndTurn()) == "not_your_turn"
    assert refusal(position(), "blue", Move(STILL, "A3")) == "not_seated"
    assert refusal(position(), "red", EndTurn()) == "wrong_phase"
    assert refusal(meeting(hands={"red": trolls(1)}), "red", Move(STILL, "A12")) == "wrong_phase"


class TestCreatures:
    def holding(self, seed=0, **hands):
        return stay(position(seed=seed, hands={"red": creatures(2, 3)} | hands))

    def test_a_creature_may_be_played_after_the_move_that_took_it(self):
        game = play(position(at={"red": "C5"}, card="creature-1"), "red", Move(STILL, "C4"))
        assert (game.turn, game.phase) == ("red", "after")
        assert play(game, "red", PlayCreature("extra_turn")).phase == "move"

    def test_a_creature_may_be_kept_for_a_later_turn(self):
        game = stay(play(self.holding(), "red", EndTurn()), 2)
        assert (game.turn, game.phase, game.hands["red"]) == ("red", "after", creatures(2, 3))

    def test_a_creature_cannot_be_played_before_moving(self):
        game = position(hands={"red": creatures(1)})
        assert refusal(game, "red", PlayCreature("extra_turn")) == "wrong_phase"

    def test_the_lowest_numbered_creature_is_played_and_leaves_the_game(self):
        before = self.holding()
        game = play(before, "red", PlayCreature("extra_turn"))
        assert (game.hands["red"], game.spent) == (creatures(3), creatures(2))
        assert game.deck == before.deck

    def test_an_extra_turn_is_complete_and_does_not_count_as_a_round(self):
        game = self.holding(yellow=trolls(1))
        game = play(game, "red", PlayCreature("extra_turn"), Move((1, 0, 0), "B11"))
        assert (game.turn, game.phase, game.round, game.rings) == ("red", "after", 1, (1, 0, 0))

    def test_an_extra_turn_gives_up_a_duel_not_yet_called(self):
        game = meeting(hands={"red": creatures(1, 2), "yellow": trolls(1)})
        game = stay(play(game, "red", PlayCreature("extra_turn")))
        assert refusal(game, "red", Challenge("yellow", "troll", "one")) == "no_duel"

    def test_the_blind_draw_is_uniform_over_the_whole_hand_creatures_included(self):
        hand = creatures(4) + treasures(1) + trolls(1)
        games = (self.holding(seed, yellow=hand) for seed in range(600))
        drawn = [events_of(game, "red", PlayCreature("draw", "yellow"))[0].card for game in games]
        assert all(160 < drawn.count(card) < 240 for card in hand)

    def test_a_drawn_card_changes_hands(self):
        game = play(self.holding(yellow=trolls(5)), "red", PlayCreature("draw", "yellow"))
        assert game.hands == {"red": creatures(3) + trolls(5), "yellow": ()}

    @pytest.mark.parametrize("against", ["yellow", "red", "green"])
    def test_a_draw_needs_an_opponent_who_holds_a_card(self, against):
        assert refusal(self.holding(), "red", PlayCreature("draw", against)) == "nothing_to_draw"

    def test_without_a_creature_none_can_be_played(self):
        game = meeting(hands={"red": trolls(1)})
        assert refusal(game, "red", PlayCreature("extra_turn")) == "no_creature"

    def test_what_is_open_is_worked_out_afresh_after_each_change(self):
        game = meeting(hands={"red": creatures(1), "yellow": creatures(2)})
        game = play(game, "red", PlayCreature("draw", "yellow"))
        assert (game.phase, game.hands["red"]) == ("after", creatures(2))

    def test_a_draw_leaves_the_duel_open(self):
        game = meeting(hands={"red": creatures(1), "yellow": trolls(1)})
        assert play(game, "red", PlayCreature("draw", "yellow")).may_duel == ("yellow",)


class TestOvertime:
    def test_it_is_off_unless_chosen(self):
        assert refusal(position(round=59), "red", Move(STILL, "F1")) == "unreachable"

    def test_walls_stop_nobody_after_the_chosen_round(self):
        game = position(overtime=25, round=25)
        assert refusal(game, "red", Move(STILL, "F1")) == "unreachable"
        assert OvertimeBegan() in events_of(stay(game), "yellow", Move(STILL, "A6"))
        assert play(stay(game, 2), "red", Move(STILL, "F1")).pieces["red"] == "F1"

    def test_staying_counts_as_moving_onto_the_space(self):
        game = position(overtime=1, round=2, at={"yellow": "A12"}, hands={"yellow": trolls(1)})
        assert stay(game).may_duel == ("yellow",)

    def test_rotations_must_still_be_legal(self):
        game = position(overtime=1, round=2)
        assert refusal(game, "red", Move((0, 0, 1), "F1")) == "illegal_rotation"
