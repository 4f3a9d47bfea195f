"""Keeps a guest's unfinished rooms up to date for `yours`, while they have a socket on this node.

A listing is stored only when a room's seats change. The rest comes from this node's copy of the
room, which hears of each move anyway, so a move costs no further read.
"""

import asyncio
import math
from collections.abc import Callable, Collection
from contextlib import suppress

from msgspec.structs import replace

from labyrinth.accounts.own_rooms import own_listings
from labyrinth.errors import RefusedError
from labyrinth.rooms.live.live_room import LiveRoom
from labyrinth.rooms.live.names import listings_with_names
from labyrinth.rooms.live.registry import RoomRegistry
from labyrinth.rooms.model.clock_policy import clock_policy
from labyrinth.rooms.model.listing import own_listing
from labyrinth.store.database import Database
from labyrinth_protocol.lobby import Listing

_MOST_IDLE_ROOMS = 20


class FollowedRooms:
    __slots__ = (
        *("_database", "_followed", "_guest_id", "_is_closed", "_listings", "_moved", "_on_move"),
        "_rooms",
    )

    def __init__(
        self, database: Database, rooms: RoomRegistry, guest_id: str, on_move: Callable[[str], None]
    ) -> None:
        """`on_move` gets the code of each room that has a new version."""
        self._database = database
        self._rooms = rooms
        self._guest_id = guest_id
        self._on_move = on_move
        self._listings: dict[str, Listing] = {}
        """The most important first."""
        self._followed: dict[str, LiveRoom] = {}
        self._moved: set[str] = set()
        self._is_closed = False

    async def read(self, blocked: Collection[str]) -> None:
        stored = await own_listings(self._database, self._guest_id, blocked)
        listings = await listings_with_names(self._database, stored)
        self._follow({each.code for each in listings if each.started and not self._is_closed})
        await asyncio.gather(
            *(_load(live) for live in self._followed.values() if not live.is_loaded)
        )
        self._listings = {each.code: replace(each, your_turn=False) for each in listings}
        self._moved = set(self._followed)

    def shown(self) -> list[Listing]:
        for code in self._moved & self._listings.keys():
            if (live := self._followed.get(code)) and live.is_loaded:
                self._listings[code] = own_listing(
                    self._listings[code], live.cached, self._guest_id
                )
        self._moved.clear()
        shown = [
            room
            for n, room in enumerate(self._listings.values())
            if n < _MOST_IDLE_ROOMS or room.your_turn or clock_policy(room.options).sleeps
        ]
        return sorted(shown, key=lambda room: (not room.your_turn, room.deadline or math.inf))

    def close(self) -> None:
        self._is_closed = True
        self._follow(set())

    def _follow(self, codes: set[str]) -> None:
        for code in self._followed.keys() - codes:
            del self._followed[code]
            self._rooms.unfollow(code, self._note_move)
        for code in codes - self._followed.keys():
            self._followed[code] = self._rooms.follow(code, self._note_move)

    def _note_move(self, code: str) -> None:
        self._moved.add(code)
        self._on_move(code)


async def _load(live: LiveRoom) -> None:
    with suppress(RefusedError):  # Redis has lost the room, whose listing will soon go too.
        await live.current()
