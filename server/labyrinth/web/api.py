"""The HTTP routes for guests, rooms, mazes and health."""

from http import HTTPStatus
from typing import TypeVar

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from labyrinth.rooms.codes import read_code
from labyrinth.rules.catalogue import MAZES
from labyrinth.rules.refusal import RefusedError
from labyrinth.web.decoding import decode
from labyrinth.web.limits import MESSAGE_BYTES, AllowanceByAddress
from labyrinth.web.services import Services, unavailable
from labyrinth_protocol import bodies
from labyrinth_protocol.words import ErrorCode

T = TypeVar("T")

_STATUS: dict[ErrorCode, HTTPStatus] = {
    "unknown_token": HTTPStatus.UNAUTHORIZED,
    "unknown_room": HTTPStatus.NOT_FOUND,
    "not_found": HTTPStatus.NOT_FOUND,
    "not_over": HTTPStatus.CONFLICT,
    "too_large": HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
    "rate_limited": HTTPStatus.TOO_MANY_REQUESTS,
    "unavailable": HTTPStatus.SERVICE_UNAVAILABLE,
}
_PLANS = {str(number): maze.plan for number, maze in MAZES.items()}
_names = msgspec.json.Decoder(bodies.GuestName)
_room_requests = msgspec.json.Decoder(bodies.RoomRequest)


class Api:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._new_guests = AllowanceByAddress(services.limits.guests)
        self._new_rooms = AllowanceByAddress(services.limits.rooms)

    def routes(self) -> list[Route]:
        return [
            Route("/api/guests", self.create_guest, methods=["POST"]),
            Route("/api/guests/me", self.own_guest, methods=["GET", "PATCH"]),
            Route("/api/rooms", self.create_room, methods=["POST"]),
            Route("/api/rooms/{code}", self.room),
            Route("/api/rooms/{code}/record", self.record),
            Route("/api/mazes", self.mazes),
            Route("/api/mazes/{id}", self.maze),
            Route("/healthz", self.health),
            Route("/readyz", self.readiness),
        ]

    async def create_guest(self, request: Request) -> Response:
        body = await _body(request, _names)
        self._new_guests.spend(_address(request))
        return _json(await self._services.people.welcome(body.name))

    async def own_guest(self, request: Request) -> Response:
        guest = await self._sender(request)
        if request.method == "PATCH":
            guest = await self._services.people.rename(guest, (await _body(request, _names)).name)
        return _json(guest)

    async def create_room(self, request: Request) -> Response:
        host = await self._sender(request)
        body = await _body(request, _room_requests)
        self._new_rooms.spend(_address(request))
        return _json(bodies.NewRoom(await self._services.hall.create(host, body)))

    async def room(self, request: Request) -> Response:
        room = await self._services.hall.read(read_code(request.path_params["code"]))
        return _json(bodies.RoomState(room.v, room.view()))

    async def record(self, request: Request) -> Response:
        return _json(await self._services.hall.record(read_code(request.path_params["code"])))

    async def mazes(self, request: Request) -> Response:
        return _json(bodies.MazeList(tuple(MAZES)))

    async def maze(self, request: Request) -> Response:
        plan = _PLANS.get(request.path_params["id"])
        if plan is None:
            raise RefusedError("not_found", "There is no maze with that id.")
        return _json(plan, cache="public, max-age=31536000, immutable")

    async def health(self, request: Request) -> Response:
        return _json({"status": "alive"})

    async def readiness(self, request: Request) -> Response:
        await self._services.database.ping()
        return _json({"status": "ready"})

    async def _sender(self, request: Request) -> bodies.Guest:
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        if scheme.lower() != "bearer":
            raise RefusedError("unknown_token", "Send a guest's token as `Authorization: Bearer`.")
        return await self._services.people.identify(token.strip())


async def answer_problem(request: Request, error: Exception) -> Response:
    """Answers a `RefusedError`, a `StoreError` or the router's own `HTTPException`."""
    if isinstance(error, HTTPException):
        code: ErrorCode = "not_found" if error.status_code == 404 else "not_allowed"
        response = _json(bodies.Problem(code, error.detail), error.status_code)
        response.headers.update(error.headers or {})
        return response
    refusal = error if isinstance(error, RefusedError) else unavailable()
    status = _STATUS.get(refusal.code, HTTPStatus.BAD_REQUEST)
    return _json(bodies.Problem(refusal.code, refusal.message), status)


def _json(value: object, status: int = HTTPStatus.OK, cache: str = "no-store") -> Response:
    headers = {"cache-control": cache}
    return Response(msgspec.json.encode(value), status, headers, "application/json")


async def _body(request: Request, decoder: msgspec.json.Decoder[T]) -> T:
    body = b""
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > MESSAGE_BYTES:
                raise RefusedError("too_large", f"A body has at most {MESSAGE_BYTES} bytes.")
    except ClientDisconnect:
        raise RefusedError("bad_message", "The body was cut off.") from None
    return decode(decoder, body or b"{}")


def _address(request: Request) -> str:
    return request.client.host if request.client else ""
