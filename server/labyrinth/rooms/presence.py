"""Sharing who is connected to a room between nodes, and telling the sockets."""

import msgspec

from labyrinth.rooms.attendance import Attendance, Company, take_attendance
from labyrinth.rooms.audience import Audience
from labyrinth.rooms.room import Room
from labyrinth.store.database import Database
from labyrinth.store.keys import RoomKeys
from labyrinth_protocol.to_client import Presence

_decode_company = msgspec.json.Decoder(Company).decode


class RollCall:
    def __init__(self, keys: RoomKeys, database: Database, audience: Audience) -> None:
        self._keys = keys
        self._database = database
        self._audience = audience
        self._vanished: set[str] = set()
        self.message = b""
        """The encoded `presence` that the sockets were last sent."""

    async def take(self, room: Room) -> Attendance:
        """Report this node's sockets, and count everyone's."""
        nodes, people = self._database.nodes, room.people
        own = msgspec.json.encode(self._audience.company(people)) if self._audience else b""
        entries = await self._database.rooms.attend(self._keys, nodes.own, own)
        if not entries.keys() <= nodes.reported_ms.keys():
            # It may be a node that has started since this one last looked.
            await nodes.look()
        alive_ms = {**nodes.reported_ms, nodes.own: self._database.clock.now_ms()}
        self._vanished = entries.keys() - alive_ms.keys()
        companies = {node: _decode_company(entry) for node, entry in entries.items()}
        attendance = take_attendance(companies, alive_ms)
        message = msgspec.json.encode(Presence(tuple(sorted(attendance.here)), attendance.watching))
        if message != self.message:
            self.message = message
            self._audience.send(message, people)
        return attendance

    async def forget_vanished(self) -> None:
        """Drop dead nodes' entries, so that being cut off renews a player's clock only once."""
        for node in self._vanished:
            await self._database.rooms.attend(self._keys, node, b"")
