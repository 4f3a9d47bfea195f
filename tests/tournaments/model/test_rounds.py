from collections import Counter
from contextlib import suppress
from functools import partial
from random import Random

import pytest

from labyrinth.errors import RefusedError
from labyrinth.rooms.model.names import NO_NAMES
from labyrinth.tournaments.model import entries, rounds
from labyrinth.tournaments.model.points import table_points
from labyrinth.tournaments.model.tournament import TableResult
from labyrinth.tournaments.model.views import public_view
from labyrinth_protocol.tournaments import HouseBots, TournamentRequest


def seated(tournament):
    number = len(tournament.rounds) + 1
    rounds.require_seatable(tournament, number)
    new = rounds.seat(tournament, number, list(rounds.next_seating(tournament))[-1], 0)
    players = [who for table in new.rounds[-1].tables for who in table.players]
    assert sorted([*players, *new.rounds[-1].byes]) == sorted(tournament.active)
    return rounds.show_round(new, number)


def counted(tournament, random):
    """Report a result for any table, also for one that has had one."""
    tables = [table for round_ in tournament.rounds[-1:] for table in round_.tables]
    if not tables:
        return tournament
    table = random.choice(tables)
    points = table_points({who: random.randrange(3) for who in table.players})
    return rounds.count_result(tournament, table.code, TableResult(tuple(points.values())))


def changed(old, random):
    who = random.choice("abcdefghi")
    choices = {
        lambda: entries.join(old, who, is_program=False): 30,
        lambda: counted(old, random): 40,
        lambda: seated(old): 10,
        lambda: entries.leave(old, who): 5,
        lambda: entries.remove(old, who): 2,
        lambda: entries.add_bots(old, HouseBots()): 2,
        lambda: entries.forget(old, who, hidden=None): 2,
        lambda: rounds.finish(old): 0.3,
    }
    with suppress(RefusedError):
        return rounds.next_version(old, random.choices([*choices], choices.values())[0](), 0)
    return old


def results(tournament):
    return {t.code: t.result for round_ in tournament.rounds for t in round_.tables if t.result}


def test_in_any_order_of_events_results_stay_and_add_up_to_the_standings():
    endings = Counter()
    for seed in range(60):
        random, request = Random(seed), TournamentRequest("Club", 2 + seed % 3, 4)
        old, removed = rounds.open_tournament("CODE", "a", request, str(seed), 0), set()
        for _ in range(100):
            new = changed(old, random)
            removed.update(new.removed)
            assert results(old).items() <= results(new).items()
            assert not removed.intersection(new.active)
            assert old.phase != "over" or (new.phase, new.rounds) == ("over", old.rounds)
            assert (rounds.due_ms(new, 0) is None) == (new.phase == "over")
            scored = sum(sum(result.points) for result in results(new).values())
            byes = sum(len(round_.byes) for round_ in new.rounds)
            assert (
                sum(who.points for who in public_view(new, NO_NAMES).standings) == scored + 6 * byes
            )
            old = new
        endings[old.phase, len(old.rounds)] += 1
    assert endings["over", 4] > 5


@pytest.mark.parametrize("change", [partial(entries.join, is_program=False), entries.leave])
def test_a_seating_is_dropped_if_someone_has_entered_or_left_while_it_was_made(change):
    tournament = rounds.open_tournament("CODE", "a", TournamentRequest("Club", 4, 1), "seed", 0)
    for who in "abcd":
        tournament = entries.join(tournament, who, is_program=False)
    *_, seating = rounds.next_seating(tournament)
    tournament = change(tournament, "d" if change is entries.leave else "e")
    assert rounds.seat(tournament, 1, seating, 0).rounds == ()
