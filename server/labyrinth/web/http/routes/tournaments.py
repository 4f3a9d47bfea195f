"""The routes that create, enter, run and read tournaments."""

from typing import Any

from msgspec.structs import replace
from starlette.responses import Response

from labyrinth.errors import RefusedError
from labyrinth.rooms.model.codes import read_tournament_code
from labyrinth.tournaments.model import entries, rounds
from labyrinth.tournaments.model.tournament import StoredTournament
from labyrinth.tournaments.model.views import standings_csv
from labyrinth.tournaments.versions import Decide
from labyrinth.web.http.api import Call, Csv, RouteTable
from labyrinth_protocol.bodies import GuestName, NewRoom
from labyrinth_protocol.tournaments import (
    HouseBots,
    NextRound,
    Tournament,
    TournamentRequest,
    TournamentSettings,
)

_PATH = "/api/tournaments/{code}"

routes = RouteTable()


@routes.route("POST /api/tournaments", "Organise a tournament", token="needed")
async def create_tournament(call: Call[TournamentRequest]) -> NewRoom:
    body = await call.body()
    request = replace(body, name=call.services.names.accept(body.name, "tournament"))
    call.services.limiters.rooms.spend(call.address)
    await _require_room_for(call, "")
    return NewRoom(await call.services.tournaments.create(call.guest.id, request))


@routes.route(f"GET {_PATH}", "A tournament's rounds and standings")
async def read_tournament(call: Call[None]) -> Tournament:
    return await _view(call, await call.services.tournaments.read(_code(call)))


@routes.route(f"GET {_PATH}/standings.csv", "The standings, for a spreadsheet", returns=Csv)
async def standings(call: Call[None]) -> Response:
    code = _code(call)
    tournament = await _view(call, await call.services.tournaments.read(code))
    text = await call.services.throttles.awaited.run(lambda: standings_csv(tournament))
    headers = {
        "cache-control": "no-store",
        "content-disposition": f'attachment; filename="standings-{code}.csv"',
    }
    return Response(text, headers=headers, media_type="text/csv")


@routes.route(f"POST {_PATH}/join", "Enter a tournament", token="needed")
async def join(call: Call[None]) -> Tournament:
    call.services.limiters.tournament_changes.spend(call.address)
    await _require_room_for(call, _code(call))
    return await _view(call, await call.services.tournaments.join(_code(call), call.guest))


@routes.route(f"POST {_PATH}/leave", "Leave a tournament", token="needed")
async def leave(call: Call[None]) -> Tournament:
    call.services.limiters.tournament_changes.spend(call.address)
    left = await call.services.tournaments.change(
        _code(call), lambda old: entries.leave(old, call.guest.id)
    )
    return await _view(call, left)


@routes.route(f"POST {_PATH}/next", "Seat the next round", token="needed")
async def next_round(call: Call[NextRound]) -> Tournament:
    body, tournament = await call.body(), await _organised(call)
    number = body.round or len(tournament.rounds) + 1
    return await _view(call, await call.services.tournaments.seat_round(tournament.code, number))


@routes.route(f"PATCH {_PATH}", "Let rounds follow by themselves, or not", token="needed")
async def change_settings(call: Call[TournamentSettings]) -> Tournament:
    body = await call.body()
    return await _organise(call, lambda old: rounds.set_automatic(old, body.automatic))


@routes.route(f"POST {_PATH}/bots", "Enter house bots", token="needed")
async def add_bots(call: Call[HouseBots]) -> Tournament:
    body = await call.body()
    return await _organise(call, lambda old: entries.add_bots(old, body))


@routes.route(f"PATCH {_PATH}/entrants/{{id}}", "Rename an entrant", token="needed")
async def rename_entrant(call: Call[GuestName]) -> Tournament:
    name = call.services.names.accept((await call.body()).name)
    code, tournaments = (await _organised(call)).code, call.services.tournaments
    return await _view(call, await tournaments.give_alias(code, call.params["id"], name))


@routes.route(f"DELETE {_PATH}/entrants/{{id}}", "Remove an entrant", token="needed")
async def remove_entrant(call: Call[None]) -> Tournament:
    return await _organise(call, lambda old: entries.remove(old, call.params["id"]))


@routes.route(f"POST {_PATH}/tables/{{room}}/end", "End a table as it stands", token="needed")
async def end_table(call: Call[None]) -> Tournament:
    return await _organise(call, lambda old: rounds.end_table(old, call.params["room"].upper()))


@routes.route(f"POST {_PATH}/finish", "Finish a tournament early", token="needed")
async def finish(call: Call[None]) -> Tournament:
    return await _organise(call, rounds.finish)


def _code(call: Call[Any]) -> str:
    return read_tournament_code(call.params["code"])


async def _view(call: Call[Any], tournament: StoredTournament) -> Tournament:
    return await call.services.tournaments.view(tournament)


async def _organised(call: Call[Any]) -> StoredTournament:
    call.services.limiters.tournament_changes.spend(call.address)
    tournament = await call.services.tournaments.read(_code(call))
    if tournament.organiser != call.guest.id:
        raise RefusedError("not_allowed", "Only the organiser can do that.")
    return tournament


async def _organise(call: Call[Any], decide: Decide) -> Tournament:
    code = (await _organised(call)).code
    return await _view(call, await call.services.tournaments.change(code, decide))


async def _require_room_for(call: Call[Any], code: str) -> None:
    """Refuse one more tournament to a guest who has the most, besides the tournament `code`."""
    most = call.services.limits.tournaments
    store = call.services.database.tournaments
    own = await store.labels(await store.current_codes(call.guest.id))
    if most is not None and len(own.keys() - {code}) >= most:
        raise RefusedError("not_allowed", f"You can be in {most} tournaments at a time.")
