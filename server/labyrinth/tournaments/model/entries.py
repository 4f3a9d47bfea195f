"""Changes who is in a tournament, and under what name."""

from itertools import count
from typing import Literal

from msgspec.structs import replace

from labyrinth.errors import ConflictError, RefusedError
from labyrinth.tournaments.model.tournament import Entrant, StoredTournament
from labyrinth_protocol.tournaments import MOST_ENTRANTS, MOST_HOUSE_BOTS, HouseBots

Renamer = Literal["self", "operator"]

_REMOVALS_REMEMBERED = 1_000
_BOT_NAMES = (
    *("Minos", "Ariadne", "Daedalus", "Icarus", "Theseus", "Phaedra", "Aegeus", "Europa"),
    *("Talos", "Circe", "Glaucus", "Medea", "Perdix", "Pasiphae", "Sarpedon", "Aethra"),
)


def join(tournament: StoredTournament, guest_id: str, is_program: bool) -> StoredTournament:
    entrant = tournament.entrants.get(guest_id)
    if guest_id in tournament.removed or (entrant and entrant.out == "removed"):
        raise RefusedError("removed", "The organiser has removed you from this tournament.")
    if entrant and not entrant.out and tournament.phase != "over":
        return tournament
    _require_rounds_left(tournament)
    if is_program and not tournament.admits_programs:
        raise RefusedError("not_allowed", "This tournament does not admit programs.")
    if entrant:
        return _put(tournament, guest_id, replace(entrant, out=None))
    return _enter(tournament, guest_id, Entrant("", tournament.entries + 1, program=is_program))


def add_bots(tournament: StoredTournament, bots: HouseBots) -> StoredTournament:
    _require_rounds_left(tournament)
    if tournament.options.rated:
        raise RefusedError("rated_table", "A tournament with rated tables has no bots.")
    for _ in range(bots.count or -len(tournament.active) % tournament.options.seats):
        entered = [who for who in tournament.entrants.values() if who.bot]
        if sum(not who.out for who in entered) >= MOST_HOUSE_BOTS:
            raise RefusedError("not_allowed", f"A tournament has at most {MOST_HOUSE_BOTS} bots.")
        names = (f"{name} {n}".removesuffix(" 1") for n in count(1) for name in _BOT_NAMES)
        name = next(name for name in names if all(who.name != name for who in entered))
        number = tournament.entries + 1
        tournament = _enter(tournament, f"bot-{number}", Entrant(name, number, bots.level))
    return tournament


def leave(tournament: StoredTournament, entrant_id: str) -> StoredTournament:
    entrant = tournament.entrants.get(entrant_id)
    if entrant is None or entrant.out or tournament.phase == "over":
        return tournament
    return _take_out(tournament, entrant_id, replace(entrant, out="left"))


def remove(tournament: StoredTournament, entrant_id: str) -> StoredTournament:
    if entrant_id in tournament.removed:
        return tournament
    entrant = _entrant(tournament, entrant_id)
    require_unfinished(tournament)
    removed = (*tournament.removed, entrant_id)[-_REMOVALS_REMEMBERED:]
    return _take_out(
        replace(tournament, removed=removed), entrant_id, replace(entrant, out="removed")
    )


def give_alias(tournament: StoredTournament, entrant_id: str, alias: str) -> StoredTournament:
    return _put(tournament, entrant_id, replace(_entrant(tournament, entrant_id), alias=alias))


def follow_rename(tournament: StoredTournament, guest_id: str, by: Renamer) -> StoredTournament:
    """An alias may be a real name, so its bearer can shed it once the tournament is over."""
    may_shed = by == "operator" or tournament.phase == "over"
    return _without_alias(tournament, guest_id) if may_shed else tournament


def withdraw(tournament: StoredTournament, guest_id: str) -> StoredTournament:
    """Go on without a banned or deleted guest."""
    tournament = leave(tournament, guest_id)
    if tournament.organiser != guest_id or tournament.phase == "over":
        return tournament
    # Nobody can start a round any more, so the rounds follow by themselves, if they have begun.
    is_cut_short = tournament.is_cut_short or not tournament.rounds
    return replace(tournament, is_automatic=True, is_cut_short=is_cut_short)


def forget(tournament: StoredTournament, guest_id: str, hidden: str | None) -> StoredTournament:
    """Apply a deletion. A ban ends with its guest, so what it shows as `hidden` is erased."""
    tournament = _without_alias(withdraw(tournament, guest_id), guest_id)
    if tournament.organiser != guest_id:
        return tournament
    if hidden:
        entrants = {who: replace(each, alias="") for who, each in tournament.entrants.items()}
        tournament = replace(tournament, name=hidden, entrants=entrants)
    return replace(tournament, organiser="")


def _without_alias(tournament: StoredTournament, guest_id: str) -> StoredTournament:
    return give_alias(tournament, guest_id, "") if guest_id in tournament.entrants else tournament


def require_unfinished(tournament: StoredTournament) -> None:
    if tournament.phase == "over":
        raise ConflictError("wrong_phase", "This tournament is over.")


def _require_rounds_left(tournament: StoredTournament) -> None:
    require_unfinished(tournament)
    if not tournament.has_rounds_left:
        raise ConflictError("wrong_phase", "The last round of this tournament has begun.")


def _entrant(tournament: StoredTournament, entrant_id: str) -> Entrant:
    if entrant_id not in tournament.entrants:
        raise RefusedError("not_found", "This tournament has no entrant with that id.")
    return tournament.entrants[entrant_id]


def _enter(tournament: StoredTournament, entrant_id: str, entrant: Entrant) -> StoredTournament:
    if len(tournament.entrants) >= MOST_ENTRANTS:
        raise RefusedError("not_allowed", f"A tournament has at most {MOST_ENTRANTS} entrants.")
    return _put(replace(tournament, entries=entrant.number), entrant_id, entrant)


def _put(tournament: StoredTournament, entrant_id: str, entrant: Entrant) -> StoredTournament:
    return replace(tournament, entrants={**tournament.entrants, entrant_id: entrant})


def _take_out(tournament: StoredTournament, entrant_id: str, entrant: Entrant) -> StoredTournament:
    """Someone who was never seated leaves no trace in the standings."""
    for round_ in tournament.rounds:
        if entrant_id in round_.byes or any(entrant_id in t.players for t in round_.tables):
            return _put(tournament, entrant_id, entrant)
    others = {who: other for who, other in tournament.entrants.items() if who != entrant_id}
    return replace(tournament, entrants=others)
