"""Guests: a name and a token, with no sign-up."""

import secrets
from hashlib import sha256

from labyrinth.lobby.names import clean_name
from labyrinth.rules.refusal import RefusedError
from labyrinth.store.database import Database
from labyrinth_protocol.bodies import Guest, NewGuest


class People:
    def __init__(self, database: Database) -> None:
        self._guests = database.guests
        self._clock = database.clock

    async def welcome(self, typed_name: str) -> NewGuest:
        name = clean_name(typed_name)
        guest_id = secrets.token_hex(8)
        # The token starts with the id, so that one read finds and checks it.
        token = f"{guest_id}.{secrets.token_hex(24)}"
        await self._guests.add(guest_id, name, _hashed(token), self._clock.now_ms())
        return NewGuest(guest_id, name, token)

    async def identify(self, token: str) -> Guest:
        guest_id = token.partition(".")[0]
        name = await self._guests.name_of(guest_id, _hashed(token))
        if name is None:
            raise RefusedError("unknown_token", "That token is not known here.")
        return Guest(guest_id, name)

    async def rename(self, guest: Guest, typed_name: str) -> Guest:
        name = clean_name(typed_name)
        await self._guests.rename(guest.id, name)
        return Guest(guest.id, name)


def _hashed(token: str) -> str:
    return sha256(token.encode()).hexdigest()
