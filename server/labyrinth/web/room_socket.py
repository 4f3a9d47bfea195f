"""The conversation on `/ws/rooms/{code}`: a hello, then actions, answered in order."""

import asyncio
from collections import deque
from contextlib import suppress

import msgspec
import structlog
from websockets.frames import CloseCode

from labyrinth.rooms.actions import act
from labyrinth.rooms.codes import read_code
from labyrinth.rooms.live import LiveRoom
from labyrinth.rooms.replica import Decide, Sender
from labyrinth.rooms.room import Change, Room
from labyrinth.rules.refusal import RefusedError
from labyrinth.store.connection import StoreError
from labyrinth.web.decoding import decode
from labyrinth.web.limits import HELLO_SECONDS, Allowance
from labyrinth.web.services import Services, unavailable
from labyrinth.web.sockets import Socket
from labyrinth_protocol.bodies import Guest
from labyrinth_protocol.to_client import Pong, Refusal
from labyrinth_protocol.to_server import ClientMessage, Hello, Ping
from labyrinth_protocol.words import ActionId

_MOST_WAITING_MESSAGES = 32


class _Identified(msgspec.Struct):
    id: ActionId


_messages: msgspec.json.Decoder[ClientMessage] = msgspec.json.Decoder(ClientMessage)
_ids = msgspec.json.Decoder(_Identified)

log = structlog.get_logger()


class RoomSession:
    def __init__(self, services: Services, code: str, socket: Socket) -> None:
        self._services = services
        self._code = code
        self._socket = socket
        self.send = socket.send
        self._allowance = Allowance(services.limits.messages)
        self._guest: Guest | None = None
        self._live: LiveRoom | None = None
        self._inbox: deque[str | None] | None = None
        """Exists, with a task that works through it, only while there is something to do."""
        self._worker: asyncio.Task[None] | None = None
        self._has_ended = False
        self._hello_timer = asyncio.get_running_loop().call_later(
            HELLO_SECONDS, self.dismiss, RefusedError("bad_message", "No hello came in time.")
        )

    def receive(self, text: str | None) -> None:
        if self._inbox is None:
            self._inbox = deque()
            self._worker = asyncio.create_task(self._work(self._inbox), name="room socket")
        self._inbox.append(text)
        if len(self._inbox) >= _MOST_WAITING_MESSAGES:
            self._socket.hold_reading(True)

    def dismiss(self, reason: RefusedError) -> None:
        self._refuse(reason, None)
        may_retry = reason.code in ("unavailable", "rate_limited")
        self._socket.close(CloseCode.TRY_AGAIN_LATER if may_retry else CloseCode.POLICY_VIOLATION)

    def end(self) -> None:
        self._has_ended = True
        self._hello_timer.cancel()
        if self._inbox is None:
            self._leave()

    def _leave(self) -> None:
        if self._live:
            self._live.leave(self, self._guest)
            self._live = None
            self._services.hall.release(self._code)

    async def _work(self, inbox: deque[str | None]) -> None:
        # What a client sent just before it left still counts, so this runs on after `end`.
        try:
            while inbox:
                if len(inbox) == _MOST_WAITING_MESSAGES:
                    self._socket.hold_reading(False)
                await self._handle(inbox.popleft())
        except Exception:
            log.exception("a socket's message failed", room=self._code)
            self._socket.close(CloseCode.INTERNAL_ERROR)
        finally:
            self._inbox = self._worker = None
            if self._has_ended:
                self._leave()

    async def _handle(self, text: str | None) -> None:
        try:
            self._allowance.spend()
        except RefusedError as refusal:
            self._refuse(refusal, _id_of(text))
            return
        try:
            if text is None:
                raise RefusedError("bad_message", "Send text frames, one JSON object each.")
            message = decode(_messages, text)
        except RefusedError as refusal:
            await self._refuse_unless_repeat(refusal, _id_of(text))
            return
        match message:
            case Ping():
                self.send(msgspec.json.encode(Pong(self._services.database.clock.now_ms())))
            case Hello():
                await self._greet(message)
            case _:
                await self._act(lambda room, now: act(room, self._guest, message, now), message.id)

    async def _greet(self, hello: Hello) -> None:
        if self._live:
            self._refuse(RefusedError("bad_message", "You have said hello already."), None)
            return
        self._hello_timer.cancel()
        try:
            self._code = read_code(self._code)
            if hello.token is not None:
                self._guest = await self._services.people.identify(hello.token)
            self._live = self._services.hall.acquire(self._code)
            await self._live.enter(self, self._guest, hello.v)
        except (RefusedError, StoreError) as error:
            self.dismiss(error if isinstance(error, RefusedError) else unavailable())
            self._leave()
            if self._inbox:
                self._inbox.clear()

    async def _act(self, decide: Decide, action_id: str) -> None:
        try:
            if self._live is None:
                raise RefusedError("bad_message", "Say hello first.")
            sender = Sender(self._guest.id, action_id) if self._guest else None
            await self._live.act(decide, sender, self)
        except RefusedError as refusal:
            self._refuse(refusal, action_id)
        except StoreError:
            self._refuse(unavailable(), action_id)

    async def _refuse_unless_repeat(self, refusal: RefusedError, action_id: str | None) -> None:
        def decide(room: Room, now_ms: int) -> Change:
            raise refusal

        if action_id and self._guest:
            await self._act(decide, action_id)
        else:
            self._refuse(refusal, action_id)

    def _refuse(self, refusal: RefusedError, action_id: str | None) -> None:
        self.send(msgspec.json.encode(Refusal(refusal.code, refusal.message, action_id)))


def _id_of(text: str | None) -> str | None:
    """The id of a message that may be wrong in any other way."""
    with suppress(RefusedError):
        return decode(_ids, text or "").id
    return None
