"""Turns a table's places into points, and a tournament's points into standings."""

from collections import Counter, defaultdict
from collections.abc import Mapping

from labyrinth.tournaments.model.seating import Contender
from labyrinth.tournaments.model.tournament import StoredTournament
from labyrinth_protocol.tournaments import Standing

WIN_POINTS = 6


def table_points(places: Mapping[str, int]) -> dict[str, float]:
    """Give 6 to the first and 0 to the last, in even steps. Equal places share their points."""
    if len(places) == 1:
        return dict.fromkeys(places, WIN_POINTS)

    def beaten_by(place: int) -> float:
        ties = sum(other == place for other in places.values()) - 1
        return sum(other > place for other in places.values()) + ties / 2

    return {who: WIN_POINTS * beaten_by(place) / (len(places) - 1) for who, place in places.items()}


def contenders(tournament: StoredTournament) -> dict[str, Contender]:
    """Return each entrant's points, byes and opponents so far."""
    points = defaultdict[str, float](float)
    byes = Counter(who for round_ in tournament.rounds for who in round_.byes)
    opponents = defaultdict[str, list[str]](list)
    for round_ in tournament.rounds:
        for table in round_.tables:
            for index, who in enumerate(table.players):
                points[who] += table.result.points[index] if table.result else 0
                opponents[who] += table.players[:index] + table.players[index + 1 :]
    return {
        who: Contender(who, points[who] + WIN_POINTS * byes[who], byes[who], tuple(opponents[who]))
        for who in tournament.entrants
    }


def standings(tournament: StoredTournament) -> list[Standing]:
    """Rank by points, then by the sum of all opponents' points. Removed entrants come last."""
    field, entrants = contenders(tournament), tournament.entrants
    scores = {
        who.id: (
            entrants[who.id].out != "removed",
            who.points,
            sum((field[opponent].points for opponent in who.opponents), 0.0),
        )
        for who in field.values()
    }
    places: dict[tuple[bool, float, float], int] = {}
    return [
        Standing(
            id=who,
            name=entrants[who].name,
            points=scores[who][1],
            place=places.setdefault(scores[who], place),
            opponents_points=scores[who][2],
            number=entrants[who].number,
            bot=entrants[who].bot,
            program=entrants[who].program,
            byes=tuple(n for n, round_ in enumerate(tournament.rounds, 1) if who in round_.byes),
            out=entrants[who].out,
        )
        for place, who in enumerate(sorted(scores, key=scores.__getitem__, reverse=True), 1)
    ]
