"""Builds what anyone may see of a tournament: its JSON, and its standings for a spreadsheet."""

import csv
import io
from typing import Any

from msgspec.structs import replace

from labyrinth.rooms.model.names import Names
from labyrinth.tournaments.model.points import WIN_POINTS, standings
from labyrinth.tournaments.model.tournament import StoredTournament, Table
from labyrinth_protocol.tournaments import (
    LiveTournament,
    Standing,
    Tournament,
    TournamentRound,
    TournamentTable,
)


def public_view(tournament: StoredTournament, names: Names) -> Tournament:
    shown = _without_unopened_round(tournament)
    return Tournament(
        **_heading(shown, names), rounds=_rounds(shown), standings=_standings(shown, names)
    )


def live_view(tournament: StoredTournament, names: Names) -> LiveTournament:
    shown = _without_unopened_round(tournament)
    return LiveTournament(
        **_heading(shown, names),
        standings={standing.id: standing for standing in _standings(shown, names)},
        tables={table.code: table for round_ in _rounds(shown) for table in round_.tables},
    )


def standings_csv(tournament: Tournament) -> bytes:
    """Excel reads a file as UTF-8 only if it starts with a byte order mark."""
    by_round = list(map(_points_in, tournament.rounds))
    text = io.StringIO()
    writer = csv.writer(text)
    rounds = (f"round_{number}" for number in range(1, len(by_round) + 1))
    writer.writerow(["place", "name", "points", "opponents_points", *rounds, "status"])
    for who in tournament.standings:
        points = [who.points, who.opponents_points, *(scored.get(who.id) for scored in by_round)]
        cells = ("" if number is None else f"{number:g}" for number in points)
        writer.writerow([who.place, _as_text(who.name), *cells, who.out or ""])
    return text.getvalue().encode("utf-8-sig")


def _as_text(name: str) -> str:
    """Put an apostrophe before whatever a spreadsheet would take for a formula or a number.

    Where the list separator is a semicolon, a spreadsheet also starts a cell after each of those.
    """
    first, *rest = name.split(";")
    is_number = first[:1].isdigit() and not any(map(str.isalpha, first.lower().replace("e", "")))
    return ";".join(["'" + first if is_number else _defused(first), *map(_defused, rest)])


def _defused(text: str) -> str:
    is_formula = text.lstrip(' "').startswith(tuple("=+-@\t\r\n\uff1d\uff0b\uff0d\uff20"))
    return "'" + text if is_formula else text


def _points_in(round_: TournamentRound) -> dict[str, float]:
    scored: dict[str, float] = dict.fromkeys(round_.byes, WIN_POINTS)
    for table in round_.tables:
        scored.update(zip(table.players, table.points or (), strict=False))
    return scored


def _without_unopened_round(tournament: StoredTournament) -> StoredTournament:
    if not tournament.rounds or tournament.rounds[-1].is_open:
        return tournament
    return replace(tournament, rounds=tournament.rounds[:-1], is_cut_short=False)


def _standings(tournament: StoredTournament, names: Names) -> tuple[Standing, ...]:
    return tuple(
        replace(who, name=names.of(who.id, tournament.code) or (who.name if who.bot else ""))
        for who in standings(tournament)
    )


def _heading(tournament: StoredTournament, names: Names) -> dict[str, Any]:
    return {
        "code": tournament.code,
        "name": names.titles.get(tournament.code, ""),
        "organiser": tournament.organiser,
        "phase": tournament.phase,
        "options": tournament.options,
        "round": len(tournament.rounds),
        "round_count": tournament.round_count,
        "round_minutes": tournament.round_minutes,
        "programs": tournament.admits_programs,
        "automatic": tournament.is_automatic,
        "round_ends": tournament.rounds[-1].ends_ms if tournament.phase == "playing" else None,
        "next_round_at": tournament.next_round_ms,
    }


def _rounds(tournament: StoredTournament) -> tuple[TournamentRound, ...]:
    return tuple(
        TournamentRound(
            tuple(_table(table, round_number, n) for n, table in enumerate(round_.tables, 1)),
            round_.byes,
        )
        for round_number, round_ in enumerate(tournament.rounds, 1)
    )


def _table(table: Table, round_number: int, number: int) -> TournamentTable:
    shown = TournamentTable(table.code, round_number, number, table.players)
    if result := table.result:
        return replace(shown, points=result.points, absent=result.absent, played=result.was_played)
    return shown
