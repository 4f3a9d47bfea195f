import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from labyrinth.errors import RefusedError
from labyrinth.rooms.model.names import Names
from labyrinth.tournaments.model import entries, rounds
from labyrinth.tournaments.model.points import standings, table_points
from labyrinth.tournaments.model.seating import Seating
from labyrinth.tournaments.model.tournament import TableResult
from labyrinth.tournaments.model.views import public_view, standings_csv
from labyrinth_protocol.tournaments import HouseBots, TournamentRequest


def view(tournament):
    """Each guest is named as their id."""
    return public_view(
        tournament, Names({who: who for who, each in tournament.entrants.items() if not each.bot})
    )


def entered(names):
    tournament = rounds.open_tournament("CODE", "host", TournamentRequest("Club", 2), "seed", 0)
    for name in names:
        tournament = entries.join(tournament, name, is_program=False)
    return tournament


def played(tournament, *pairs, byes=""):
    """Play a round in which the first of each pair wins."""
    seating = Seating(tuple(map(tuple, pairs)), tuple(byes))
    tournament = rounds.seat(tournament, len(tournament.rounds) + 1, seating, 0)
    for table in tournament.rounds[-1].tables:
        tournament = rounds.count_result(tournament, table.code, TableResult((6, 0)))
    return tournament


def rows(tournament):
    text = standings_csv(view(tournament)).decode("utf-8-sig")
    return list(csv.reader(io.StringIO(text, newline="")))


@pytest.mark.parametrize(
    ("places", "points"),
    [
        ((1, 2, 3, 4), (6, 4, 2, 0)),
        ((1, 2, 3), (6, 3, 0)),
        ((2, 1), (0, 6)),
        ((1, 1, 3, 4), (5, 5, 2, 0)),
        ((1, 2, 2, 2), (6, 2, 2, 2)),
        ((1, 1, 3), (4.5, 4.5, 0)),
        ((1, 1), (3, 3)),
        ((1,), (6,)),
        ((), ()),
    ],
)
def test_places_give_points_in_even_steps_and_ties_share_them(places, points):
    assert tuple(table_points(dict(enumerate(places))).values()) == points


@given(st.lists(st.integers(1, 4), min_size=2, max_size=4))
def test_a_table_gives_three_points_a_player_on_average(places):
    assert sum(table_points(dict(enumerate(places))).values()) == 3 * len(places)


def test_ties_go_by_the_opponents_points_and_a_bye_gives_six():
    tournament = played(played(entered("abcde"), "ab", "cd", byes="e"), "ac", "be", byes="d")
    table = [(s.id, s.place, s.points, s.opponents_points, s.byes) for s in standings(tournament)]
    assert table == [
        ("a", 1, 12, 12, ()),
        ("b", 2, 6, 18, ()),
        ("c", 2, 6, 18, ()),
        ("d", 4, 6, 6, (2,)),
        ("e", 4, 6, 6, (1,)),
    ]
    assert rows(tournament)[:2] == [
        ["place", "name", "points", "opponents_points", "round_1", "round_2", "status"],
        ["1", "a", "12", "12", "6", "6", ""],
    ]


def test_a_leaver_keeps_their_place_and_a_removed_entrant_goes_last():
    tournament = entries.leave(entries.remove(played(entered("abcd"), "ab", "cd"), "a"), "c")
    assert [(s.id, s.out) for s in standings(tournament)][::3] == [("c", "left"), ("a", "removed")]
    assert tournament.active == ["b", "d"]


def test_a_table_keeps_its_first_result():
    tournament = rounds.seat(entered("abcd"), 1, Seating((("a", "b"), ("c", "d")), ()), 0)
    code = tournament.rounds[0].tables[0].code
    once = rounds.count_result(tournament, code, TableResult((6, 0)))
    assert rounds.count_result(once, code, TableResult((0, 6))) == once != tournament


def test_a_seating_from_before_someone_left_is_not_used():
    tournament = entries.leave(entered("abc"), "a")
    assert rounds.seat(tournament, 1, Seating((("a", "b"),), ("c",)), 0).rounds == ()


def test_there_is_room_for_256_entrants_of_whom_16_are_bots():
    with_bots = entries.add_bots(entered(map(str, range(239))), HouseBots(count=16))
    assert len({who.name for who in view(with_bots).standings}) == 255
    with pytest.raises(RefusedError, match="16 bots"):
        entries.add_bots(with_bots, HouseBots(count=1))
    full = entries.join(with_bots, "last", is_program=False)
    with pytest.raises(RefusedError, match="256 entrants"):
        entries.join(full, "late", is_program=False)


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        *((name, f"'{name}") for name in ("=1+1", "+1", "-A1", "@SUM(A1)", "\t=1", " =1", '"=1"')),
        *((name, f"'{name}") for name in ("007", "1/2", "1e3", "\uff1d1")),
        ("Al;=1+1", "Al;'=1+1"),
        *((name, name) for name in ('Al "Ace", Jr', "Zoë 🧌", "Бен", "2 Fast", "Anne-Marie")),
    ],
)
def test_a_name_stays_text_in_a_spreadsheet(name, cell):
    assert rows(entered([name]))[1][1] == cell


def test_the_csv_tells_excel_that_it_is_utf_8():
    shown = replace(view(entered(["Zoë"])), rounds=())
    assert standings_csv(shown).startswith(b"\xef\xbb\xbfplace,")
