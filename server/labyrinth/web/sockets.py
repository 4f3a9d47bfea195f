"""WebSockets as one small asyncio protocol, which uvicorn hands each upgraded connection.

It needs a third of the memory of an ASGI socket route, because it keeps no task and no queue for
an idle socket. It also bypasses ASGI middleware.
"""

import asyncio
import time
from collections.abc import Callable
from functools import lru_cache
from http import HTTPStatus
from typing import Any, Protocol, cast

import msgspec
from uvicorn.server import ServerState
from websockets.frames import CloseCode, Frame, Opcode
from websockets.http11 import Request, Response
from websockets.protocol import State
from websockets.server import ServerProtocol

from labyrinth.rules.refusal import RefusedError
from labyrinth.web.exchange import problem_of, status_of
from labyrinth.web.gate import Gate
from labyrinth.web.limits import MESSAGE_BYTES, OUTGOING_BYTES, Allowance

_PING_SECONDS = 20
_WATCH_SECONDS = 2.5
_PROBE_AFTER_MS = 4_500  # Browsers ping more often than this by themselves.
_QUIET_AFTER_MS = 8_500
_LONGEST_SILENCE_MS = 50_000
_CLOSING_SECONDS = 1.5
_BYTES_A_TURN = 2048  # Of one socket, in one turn of the event loop.


class Session(Protocol):
    """What one kind of socket does with its messages."""

    def receive(self, text: str | None) -> None:
        """None stands for a binary message."""

    def end(self) -> None: ...


Router = Callable[[str, "Socket"], Session]
"""Given a path, the session that serves it, or a `RefusedError`."""


@lru_cache(maxsize=8)
def _text_frame(message: bytes) -> bytes:
    """Cached, so that a broadcast is framed once for all its sockets."""
    return Frame(Opcode.TEXT, message).serialize(mask=False)


class Socket(asyncio.Protocol):
    _transport: asyncio.Transport
    _timer: asyncio.TimerHandle

    def __init__(self, route: Router, gate: Gate, *, server_state: ServerState, **_: Any) -> None:
        self._route = route
        self._gate = gate
        self._caller: str | None = None
        self._frames = Allowance(gate.limits.frames)
        self._holds = 0
        self._most_unsent = OUTGOING_BYTES
        self._connections = cast("set[object]", server_state.connections)
        self._wire = ServerProtocol(max_size=MESSAGE_BYTES)
        self._session: Session | None = None
        self._fragments: list[bytes] = []
        self._is_text = True
        self._is_closing = False
        self._heard = time.monotonic()
        self._on_quiet_change: Callable[[], None] | None = None
        self.is_quiet = False

    def send(self, message: bytes) -> None:
        """Write without waiting. A client that has stopped reading is dropped, and can resume."""
        if not self._is_closing:
            self._write(_text_frame(message))

    def close(self, code: int) -> None:
        if self._wire.state is State.OPEN and not self._is_closing:
            self._wire.send_close(code)
            self._flush()
        self._start_closing()

    def probe(self) -> int:
        """Send a ping frame, and say how many milliseconds ago anything last arrived."""
        if self._wire.state is State.OPEN and not self._is_closing:
            self._wire.send_ping(b"")
            self._flush()
        return self._silent_ms()

    def watch(self, on_quiet_change: Callable[[], None]) -> None:
        """Notice within about ten seconds when the link goes quiet, and say when that changes."""
        if self._on_quiet_change is None and not self._is_closing:
            self._on_quiet_change = on_quiet_change
            self.probe()
            self._timer.cancel()
            self._timer = asyncio.get_running_loop().call_later(_WATCH_SECONDS, self._keep_alive)

    def hold_reading(self, hold: bool) -> None:
        """Reading goes on when each hold has been released."""
        self._holds += 1 if hold else -1
        if self._transport.is_closing():
            return
        if self._holds:
            self._transport.pause_reading()
        else:
            self._transport.resume_reading()

    def shutdown(self) -> None:
        """uvicorn calls this as the server stops."""
        self.close(CloseCode.SERVICE_RESTART)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast("asyncio.Transport", transport)
        self._connections.add(self)
        self._timer = asyncio.get_running_loop().call_later(_PING_SECONDS, self._keep_alive)

    def connection_lost(self, exc: Exception | None) -> None:
        self._is_closing = True
        self._timer.cancel()
        self._connections.discard(self)
        if self._caller is not None:
            self._gate.sockets.count_out(self._caller)
        if self._session:
            self._session.end()
        self._session = self._on_quiet_change = None

    def data_received(self, data: bytes) -> None:
        self._heard = time.monotonic()
        self._set_quiet(False)
        if len(data) > _BYTES_A_TURN:
            self.hold_reading(True)
            asyncio.get_running_loop().call_soon(self._read_on, data[_BYTES_A_TURN:])
        self._wire.receive_data(data[:_BYTES_A_TURN])
        for event in self._wire.events_received():
            if isinstance(event, Request):
                self._shake_hands(event)
            elif isinstance(event, Frame):
                self._take(event)
        self._flush()

    def _read_on(self, rest: bytes) -> None:
        self.hold_reading(False)
        if not self._transport.is_closing():
            self.data_received(rest)

    def _shake_hands(self, request: Request) -> None:
        response = self._wire.accept(request)
        if response.status_code == HTTPStatus.SWITCHING_PROTOCOLS:
            peer = self._transport.get_extra_info("peername") or ("",)
            try:
                self._caller = self._gate.admit_socket(peer[0], request.headers)
                self._session = self._route(request.path.partition("?")[0], self)
            except RefusedError as refusal:
                response = self._rejection(refusal)
        self._wire.send_response(response)

    def _rejection(self, refusal: RefusedError) -> Response:
        body = msgspec.json.encode(problem_of(refusal)).decode()
        response = self._wire.reject(status_of(refusal), body)
        del response.headers["content-type"]
        response.headers["content-type"] = "application/json"
        return response

    def _take(self, frame: Frame) -> None:
        try:
            self._frames.spend()
        except RefusedError:
            if not self._is_closing:
                self._wire.fail(CloseCode.TRY_AGAIN_LATER, "Too many frames")
                self._start_closing()
            return
        if frame.opcode in (Opcode.TEXT, Opcode.BINARY):
            self._is_text = frame.opcode is Opcode.TEXT
        elif frame.opcode is not Opcode.CONT:
            return
        if frame.data:
            self._fragments.append(bytes(frame.data))
        if not frame.fin:
            return
        message, self._fragments = b"".join(self._fragments), []
        if self._session is None or self._is_closing:
            return
        try:
            text = message.decode() if self._is_text else None
        except UnicodeDecodeError:
            self.close(CloseCode.INVALID_DATA)
        else:
            self._session.receive(text)

    def _keep_alive(self) -> None:
        silent_ms = self._silent_ms()
        if silent_ms > _LONGEST_SILENCE_MS:
            self._abort()
            return
        if silent_ms > _PROBE_AFTER_MS:
            self.probe()
        self._set_quiet(silent_ms > _QUIET_AFTER_MS)
        pause = _WATCH_SECONDS if self._on_quiet_change else _PING_SECONDS
        self._timer = asyncio.get_running_loop().call_later(pause, self._keep_alive)

    def _silent_ms(self) -> int:
        return int((time.monotonic() - self._heard) * 1000)

    def _set_quiet(self, is_quiet: bool) -> None:
        if self._on_quiet_change and is_quiet != self.is_quiet:
            self.is_quiet = is_quiet
            self._on_quiet_change()

    def _flush(self) -> None:
        for data in self._wire.data_to_send():
            if data:
                self._write(data)
            else:
                # Closing outright with input unread would reset the link and lose our last words.
                self._start_closing()
                if not self._transport.is_closing():
                    self._transport.write_eof()

    def _write(self, data: bytes) -> None:
        if self._transport.is_closing():
            return
        self._transport.write(data)
        if unsent := self._transport.get_write_buffer_size():
            # The log of a very long game is one message, which a slow link must have time for.
            self._most_unsent = max(self._most_unsent, OUTGOING_BYTES + len(data))
            if unsent > self._most_unsent:
                self._abort()

    def _start_closing(self) -> None:
        if not self._is_closing:
            self._is_closing = True
            self._timer.cancel()
            self._timer = asyncio.get_running_loop().call_later(_CLOSING_SECONDS, self._abort)

    def _abort(self) -> None:
        self._is_closing = True
        self._transport.abort()
