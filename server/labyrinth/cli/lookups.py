"""Implements the commands that list rooms, players, reports and the operators' acts."""

import unicodedata
from collections import Counter, defaultdict
from typing import Any

import regex

from labyrinth.cli.output import local_time, print_json, print_table, short_time
from labyrinth.errors import RefusedError
from labyrinth.results.ratings import Skill
from labyrinth.rooms.live.names import listings_with_names
from labyrinth.store.accounts.guests import StoredGuest
from labyrinth.store.accounts.reports import Report
from labyrinth.store.database import Database
from labyrinth.web.services import Services


async def list_rooms(services: Services) -> None:
    rows, database = [], services.database
    listings = sorted(await database.listings.everything(), key=lambda listing: listing.code)
    for listing in await listings_with_names(database, listings):
        options = listing.options
        reach = "listed" if options.listed else "by link"
        kind = f"{'rated' if options.rated else 'unrated'}, {reach}"
        state = "playing" if listing.started else f"waiting {len(listing.players)}/{options.seats}"
        players = "\n".join(f"{who.id or 'bot':16} {who.name}" for who in listing.players)
        rows.append((listing.code, state, kind, players))
    print_table(("Code", "State", "Table", "Players"), rows, "No rooms.")


async def find_players(text: str, as_json: bool, services: Services) -> None:
    database, wanted = services.database, _folded(text)
    if not wanted:
        raise RefusedError("bad_message", "Give a part of a name, an id, or a profile's URL.")
    found: dict[str, StoredGuest] = {}
    async for guest_ids in database.guests.all_ids():
        for guest in (await database.guests.by_id(guest_ids)).values():
            if wanted in _folded(guest.chosen_name) or guest.id in wanted:
                found[guest.id] = guest
    counts = Counter(report.player_id for report in await database.reports.everything())
    players: list[dict[str, Any]] = [
        await _described(database, guest) | {"reports": counts[guest.id]}
        for guest in sorted(found.values(), key=lambda who: (_folded(who.chosen_name), who.id))
    ]
    if as_json:
        print_json(players)
        return
    rows = (
        (p["id"], _state(p), short_time(p["last_game"]), p["reports"], p["name"]) for p in players
    )
    print_table(("Id", "State", "Last game", "Reports", "Name"), rows, "No players.")


async def list_reports(as_json: bool, services: Services) -> None:
    database = services.database
    by_player: defaultdict[str, list[Report]] = defaultdict(list)
    for report in await database.reports.everything():
        by_player[report.player_id].append(report)
    players: list[dict[str, Any]] = [
        await _described(database, guest)
        | {
            "reporters": len({report.reporter_id for report in by_player[guest.id]}),
            "reports": [*map(_report_fields, by_player[guest.id])],
        }
        for guest in (await database.guests.by_id(by_player)).values()
    ]
    players.sort(key=lambda player: (player["banned"], -player["reporters"]))
    if as_json:
        print_json(players)
        return
    rows = (
        (player["id"], _state(player), player["reporters"], _report_lines(player))
        for player in players
    )
    print_table(("Id", "State", "People", "Name, and reports"), rows, "No reports.")


async def list_acts(as_json: bool, services: Services) -> None:
    database = services.database
    acts = await database.journal.acts(database.clock.now_ms())
    guests = await database.guests.by_id({act.target for act in acts})
    entries = [
        {"at": local_time(act.at_ms), "user": act.user, "act": act.kind, "target": act.target}
        | {"name": guests[act.target].chosen_name if act.target in guests else ""}
        for act in acts
    ]
    if as_json:
        print_json(entries)
        return
    rows = ((short_time(e["at"]), e["user"], e["act"], e["target"], e["name"]) for e in entries)
    print_table(("When", "User", "Act", "Player or room", "Name now"), rows, "No acts.")


def _folded(text: str) -> str:
    return regex.sub(r"[\p{M}\p{Cf}\s]", "", unicodedata.normalize("NFKD", text).casefold())


async def _described(database: Database, guest: StoredGuest) -> dict[str, Any]:
    latest = await database.results.past_games(guest.id, 1)
    return {
        "id": guest.id,
        "name": guest.chosen_name,
        "banned": guest.is_banned,
        "program": guest.is_program,
        "online": await database.channels.is_on_site(guest.id),
        "rating": Skill.decode(guest.skill).rating,
        "last_game": local_time(latest[0][1]) if latest else None,
    }


def _state(player: dict[str, Any]) -> str:
    return "banned" if player["banned"] else "online" if player["online"] else "away"


def _report_fields(report: Report) -> dict[str, str | None]:
    return {
        "at": local_time(report.at_ms),
        "reason": report.reason,
        "name": report.name,
        "room": report.room,
        "by": report.reporter_id,
    }


def _report_lines(player: dict[str, Any]) -> str:
    lines = [player["name"]]
    for report in player["reports"]:
        room = f" in {report['room']}" if report["room"] else ""
        name = f", then named {report['name']}" if report["name"] != player["name"] else ""
        lines.append(f"  {short_time(report['at'])} {report['reason']}{room}{name}")
    return "\n".join(lines)
