"""The session of a socket on `/ws/lobby`."""

import msgspec

from labyrinth.errors import RefusedError
from labyrinth.store.accounts.guests import StoredGuest
from labyrinth.web.services import Services
from labyrinth.web.ws.protocol import Socket
from labyrinth.web.ws.session import Session
from labyrinth_protocol.lobby import Decline, LobbyAck, LobbyRequest, Seek, Unseek
from labyrinth_protocol.to_server import Hello

_messages: msgspec.json.Decoder[LobbyRequest] = msgspec.json.Decoder(LobbyRequest)


class LobbySession(Session[Seek | Unseek | Decline]):
    __slots__ = ()
    kind = "lobby"

    def __init__(self, services: Services, socket: Socket) -> None:
        super().__init__(services, socket, _messages)

    @property
    def guest_id(self) -> str | None:
        return self._guest_id

    def probe(self) -> int:
        return self._socket.probe()

    async def _enter(self, hello: Hello, guest: StoredGuest | None) -> None:
        self._services.front_page.enter(self)

    def _leave(self) -> None:
        self._services.front_page.leave(self)
        self._services.matchmaker.leave(self)

    async def _answer(self, message: Seek | Unseek | Decline) -> None:
        if self._guest_id is None:
            raise RefusedError("unknown_token", "Say hello with a token to search.")
        matchmaker, searching = self._services.matchmaker, None
        match message:
            case Seek():
                guest = await self._services.accounts.refresh(self._guest_id)
                searching = await matchmaker.seek(self, guest, message.seats)
            case Unseek():
                await matchmaker.unseek(self, self._guest_id)
            case Decline():
                await matchmaker.decline(self, self._guest_id)
        self.send(msgspec.json.encode(LobbyAck(message.id)))
        if searching:
            self.send(msgspec.json.encode(searching))
