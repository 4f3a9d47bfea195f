"""Decides what a change of a tournament has to tell its entrants."""

from collections.abc import Iterator

from labyrinth.store.inbox import StoredNotice, Telling
from labyrinth.store.lifetimes import NOTICE_MS
from labyrinth.tournaments.model.points import standings
from labyrinth.tournaments.model.tournament import StoredTournament
from labyrinth_protocol.notices import NoticeKind

_PUSH_DELAY_MS = 3_000  # An open page of the tournament dismisses the notice sooner.


def tellings(old: StoredTournament, new: StoredTournament, now_ms: int) -> Iterator[Telling]:
    """These are stored by the same script as the change, so each is told exactly once."""

    def telling(guest_id: str, kind: NoticeKind, place: int | None = None) -> Telling:
        by = new.organiser if kind in ("tournament_removed", "tournament_renamed") else None
        notice = StoredNotice(new.code, kind, now_ms, by=by, place=place)
        slot = f"{new.code} {kind}"
        return Telling(guest_id, slot, now_ms, now_ms + NOTICE_MS, notice, _PUSH_DELAY_MS)

    for guest_id, before in old.entrants.items():
        after = new.entrants.get(guest_id)
        if before.bot or before.out or guest_id == new.organiser:
            continue
        if new.removed != old.removed and guest_id in new.removed:
            yield telling(guest_id, "tournament_removed")
        elif after and after.alias not in ("", before.alias):
            yield telling(guest_id, "tournament_renamed")
    if new.phase == "over" and old.phase != "over":
        kind: NoticeKind = "tournament_cut_short" if new.is_cut_short else "tournament_over"
        for who in standings(new):
            if not (who.bot or who.out):
                yield telling(who.id, kind, who.place if new.rounds else None)
