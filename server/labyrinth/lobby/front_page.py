"""Reads the front page once a second, and sends its patch to a node's lobby sockets.

Two people of whom one has blocked the other do not see each other's tables. All other sockets get
the same patch.
"""

from collections import Counter, defaultdict
from functools import cache
from typing import Any

import msgspec
from msgspec.structs import replace

from labyrinth.lobby.client import LobbyClient
from labyrinth.rooms.live.names import listings_with_names
from labyrinth.rooms.model.listing import guests_in
from labyrinth.rooms.model.presence import count_people, fingerprints
from labyrinth.store.database import Database
from labyrinth_protocol import merge_patch
from labyrinth_protocol.lobby import Front, FrontPage, FrontPatch, Listing

TICK_SECONDS = 1
_LISTINGS_SHOWN = 12
_encode = msgspec.json.encode


class FrontPageFeed:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._page = FrontPage(people=0, games=0, seeking={}, open={}, live={})
        self._clients: dict[LobbyClient, frozenset[str]] = {}
        """Each socket, with the codes of the rooms that its page leaves out."""
        self._rooms_of: dict[str, set[str]] = {}
        self._rooms_blocking: dict[str, set[str]] = {}
        """By guest: the listed rooms that they are in, and those of people who block them."""
        self._sockets_of: Counter[str] = Counter()

    def count_in(self, person: str) -> None:
        """Count a person's socket of any kind."""
        self._sockets_of[person] += 1

    def count_out(self, person: str) -> None:
        self._sockets_of[person] -= 1
        if not self._sockets_of[person]:
            del self._sockets_of[person]

    def enter(self, client: LobbyClient) -> None:
        self._clients[client] = hidden = self._hidden_from(client)
        client.send(_encode(Front(_without(self._page, hidden))))

    def leave(self, client: LobbyClient) -> None:
        self._clients.pop(client, None)

    async def tick(self) -> None:
        database, here = self._database, self._sockets_of
        top = await database.listings.top(_LISTINGS_SHOWN)
        named = await listings_with_names(database, [*top.open, *top.live])
        searchers = await database.queue.searchers(database.clock.now_ms())
        page = FrontPage(
            people=count_people(await database.nodes.report_people(len(here), fingerprints(here))),
            games=top.games,
            seeking=dict(Counter(str(searcher.ticket.seats) for searcher in searchers)),
            open={listing.code: listing for listing in named if not listing.started},
            live={listing.code: listing for listing in named if listing.started},
        )
        await self._read_blocks(named)
        old, self._page = self._page, page

        @cache
        def message_for(was_hidden: frozenset[str], hidden: frozenset[str]) -> bytes:
            pages: list[Any] = msgspec.to_builtins(
                [_without(old, was_hidden), _without(page, hidden)]
            )
            return _encode(FrontPatch(patch)) if (patch := merge_patch.diff(*pages)) else b""

        for client, was_hidden in self._clients.items():
            self._clients[client] = hidden = self._hidden_from(client)
            if message := message_for(was_hidden, hidden):
                client.send(message)

    async def _read_blocks(self, listings: list[Listing]) -> None:
        rooms_of, rooms_blocking = defaultdict[str, set[str]](set), defaultdict[str, set[str]](set)
        for listing in listings:
            for guest_id in filter(None, (*guests_in(listing), listing.host)):
                rooms_of[guest_id].add(listing.code)
        for guest in (await self._database.guests.by_id(rooms_of)).values():
            for blocked_id in guest.blocked:
                rooms_blocking[blocked_id] |= rooms_of[guest.id]
        self._rooms_of, self._rooms_blocking = rooms_of, rooms_blocking

    def _hidden_from(self, client: LobbyClient) -> frozenset[str]:
        hidden = frozenset(self._rooms_blocking.get(client.guest_id or "", ()))
        for blocked_id in client.blocked:
            hidden = hidden.union(self._rooms_of.get(blocked_id, ()))
        return hidden


def _without(page: FrontPage, codes: frozenset[str]) -> FrontPage:
    return replace(
        page,
        open={code: listing for code, listing in page.open.items() if code not in codes},
        live={code: listing for code, listing in page.live.items() if code not in codes},
    )
