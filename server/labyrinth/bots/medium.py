"""The sound, greedy player: the card if it can, else a worthwhile duel, else towards one."""

from random import Random
from statistics import fmean

from labyrinth.bots.position import Position
from labyrinth.rules.cards import GROUPS, Hand, of_kind, with_cards, without_cards
from labyrinth.rules.duels import DIE_FACES
from labyrinth_protocol.plays import Challenge, EndTurn, Move, PlayCreature, TurnPlay
from labyrinth_protocol.state import State
from labyrinth_protocol.words import Colour, Group, Stake

_STAKES: dict[Stake, range] = {"one": range(1, 2), "die": range(1, DIE_FACES + 1)}


def decide(state: State, random: Random) -> TurnPlay:
    """Answer the `move` or `after` decision of the player whose turn it is."""
    position = Position(state)
    return _move(position, random) if state.phase == "move" else _afterwards(position)


def _move(position: Position, random: Random) -> Move:
    if position.picture and (way := position.way_to(position.picture)):
        return way
    duels = _worthwhile_duels(position, tuple(position.opponents))
    prey = [position.opponents[duel.against] for duel in duels]
    for space in prey:
        if position.would_arrive(space) and (way := position.way_to(space)):
            return way
    goal = position.picture or next(iter(prey), None)
    return position.way_towards(goal, random) if goal else Move((0, 0, 0), position.at)


def _afterwards(position: Position) -> TurnPlay:
    if duels := _worthwhile_duels(position, position.state.may_duel):
        return duels[0]
    if not of_kind(position.hand(position.seat), "creature"):
        return EndTurn()
    if position.picture and position.way_to(position.picture):
        return PlayCreature("extra_turn")
    draws = {
        seat: fmean(_gain(position, seat, won=(card,)) for card in position.hand(seat))
        for seat in position.opponents
        if position.hand(seat)
    }
    if any(draws.values()):
        return PlayCreature("draw", max(draws, key=draws.__getitem__))
    return EndTurn()


def _worthwhile_duels(position: Position, opponents: tuple[Colour, ...]) -> list[Challenge]:
    """Best first. An even duel counts once the deck is empty: nothing else ends the game then."""
    own = position.hand(position.seat)
    values = {
        Challenge(seat, group, stake): fmean(_duel_value(position, seat, group, n) for n in sizes)
        for seat in opponents
        for group in GROUPS
        for stake, sizes in _STAKES.items()
        if of_kind(own + position.hand(seat), group)
    }
    good = [d for d, value in values.items() if value > 0 or (value == 0 and not position.picture)]
    return sorted(good, key=values.__getitem__, reverse=True)


def _duel_value(position: Position, against: Colour, group: Group, stake: int) -> float:
    won = of_kind(position.hand(against), group)[:stake]
    lost = of_kind(position.hand(position.seat), group)[:stake]
    return (_gain(position, against, won=won) + _gain(position, against, lost=lost)) / 2


def _gain(position: Position, other: Colour, won: Hand = (), lost: Hand = ()) -> float:
    """How far cards changing hands put us ahead of the average opponent."""

    def change(hand: Hand, gained: Hand, given: Hand) -> int:
        return _worth(with_cards(without_cards(hand, given), gained)) - _worth(hand)

    ours = change(position.hand(position.seat), won, lost)
    theirs = change(position.hand(other), lost, won)
    return ours - theirs / len(position.opponents)


def _worth(hand: Hand) -> int:
    # Only a full set wins, so each card of a group is worth more than the one before.
    return sum(1 << len(of_kind(hand, group)) for group in GROUPS)
