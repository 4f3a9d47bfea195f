"""The routes for finished games: their records, and the replays that are made from records."""

from collections.abc import AsyncIterator
from zipfile import ZipFile

from msgspec.structs import replace
from starlette.responses import Response, StreamingResponse

from labyrinth.records.faults import BadRecordError
from labyrinth.records.reading import read_record
from labyrinth.records.record import Record
from labyrinth.records.replaying import replay_json
from labyrinth.results.records import load_record, zipped_records
from labyrinth.web.http.api import Call, RouteTable
from labyrinth.web.http.responses import refusal_response
from labyrinth.web.http.routes.rooms import permitted_room
from labyrinth.web.limits import RECORD_BYTES
from labyrinth.web.services import Services
from labyrinth_protocol.replays import Replay

routes = RouteTable()


@routes.route("GET /api/rooms/{code}/record", "A finished game's record", token="optional")
async def record(call: Call[None]) -> Record:
    return await _stored_record(call)


@routes.route(
    "GET /api/rooms/{code}/replay",
    "A finished game as patches, with its review",
    token="optional",
    returns=Replay,
)
async def stored_replay(call: Call[None]) -> Response:
    return await _replay_response(await _stored_record(call), call.services)


@routes.route("POST /api/replays", "Check a record, and turn it into a replay", returns=Replay)
async def uploaded_replay(call: Call[Record]) -> Response:
    call.services.limiters.uploads.spend(call.address)
    try:
        uploaded = read_record(await call.raw_body(RECORD_BYTES))
    except BadRecordError as error:
        return _fault_response(error)
    shown = call.services.names.shown
    players = {
        seat: who if who.bot else replace(who, name=shown(who.id or seat, who.name))
        for seat, who in uploaded.players.items()
    }
    return await _replay_response(replace(uploaded, players=players), call.services)


@routes.route(
    "GET /api/guests/me/records", "All one's records in one file", token="needed", returns=ZipFile
)
async def own_records(call: Call[None]) -> Response:
    services = call.services
    services.limiters.uploads.spend(call.address)

    async def content() -> AsyncIterator[bytes]:
        throttle = services.throttles.awaited
        async for chunk in zipped_records(services.database, throttle, call.guest.id):
            call.request.state.renew_time_limit()
            yield chunk

    headers = {
        "cache-control": "no-store",
        "content-disposition": 'attachment; filename="labyrinth-games.zip"',
    }
    return StreamingResponse(content(), headers=headers, media_type="application/zip")


async def _stored_record(call: Call[None]) -> Record:
    services = call.services
    services.limiters.records.spend(call.address)
    code = (await permitted_room(call)).code
    return (await load_record(services.database, services.throttles.awaited, code))[1]


async def _replay_response(record: Record, services: Services) -> Response:
    try:
        parts = replay_json(record)
        body = b"".join(await services.throttles.awaited.collect(parts))
    except BadRecordError as error:
        return _fault_response(error)
    return Response(body, headers={"cache-control": "no-store"}, media_type="application/json")


def _fault_response(error: BadRecordError) -> Response:
    """An error's body has only `code` and `message`, so the kind of fault goes in a header."""
    response = refusal_response(error)
    step = "" if error.step is None else f"; step={error.step}"
    response.headers["record-fault"] = error.fault + step
    return response
