"""Runs tournaments: seats their rounds, opens their rooms and counts the results.

A tournament and its rooms are in different cluster slots, so no write covers both. The tournament
is written first, and says what its rooms should be. Every step that follows can be repeated, and
some node repeats them all every few seconds while a round is being played.
"""

import asyncio
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial

import structlog

from labyrinth.errors import ConflictError, RefusedError
from labyrinth.rooms.live.names import read_names
from labyrinth.rooms.live.registry import RoomRegistry
from labyrinth.rooms.model.codes import new_tournament_code
from labyrinth.rooms.model.room import Room
from labyrinth.store.accounts.channels import ROOMS_CHANGED
from labyrinth.store.accounts.guests import HIDDEN_NAME, StoredGuest
from labyrinth.store.database import Database
from labyrinth.tasks import Jobs, TaskSet, repeating
from labyrinth.throttle import Throttle
from labyrinth.tournaments.model import entries, rounds, tables
from labyrinth.tournaments.model.tournament import StoredTournament, Table
from labyrinth.tournaments.model.views import public_view
from labyrinth.tournaments.versions import Decide, TournamentVersions
from labyrinth_protocol.tournaments import Tournament, TournamentRequest

_SWEEP_SECONDS = 1
_MOST_CLAIMED = 20
_TABLES_AT_ONCE = 8  # More would keep other tables' moves waiting.

log = structlog.get_logger()


class Tournaments:
    def __init__(self, database: Database, rooms: RoomRegistry, throttle: Throttle) -> None:
        self._database = database
        self._rooms = rooms
        self._throttle = throttle
        self._versions = TournamentVersions(database)
        self._tasks = TaskSet()
        self._waking = Jobs(self._tasks, "waking a tournament", self._wake_unless_expired)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        try:
            async with repeating("tournaments", _SWEEP_SECONDS, self.sweep):
                yield
        finally:
            await self._tasks.stop()

    async def read(self, code: str) -> StoredTournament:
        return await self._versions.read(code)

    async def create(self, organiser_id: str, request: TournamentRequest) -> str:
        while True:
            code, seed = new_tournament_code(), secrets.token_hex(16)
            now_ms = self._database.clock.now_ms()
            if await self._versions.create(
                rounds.open_tournament(code, organiser_id, request, seed, now_ms)
            ):
                await self._follow_account_in(code, organiser_id)
                return code

    async def join(self, code: str, guest: StoredGuest) -> StoredTournament:
        organiser = await self._database.guests.find((await self.read(code)).organiser)
        if organiser and guest.id in organiser.blocked:
            raise RefusedError("not_allowed", "This tournament takes no more entrants.")
        await self._versions.change(code, lambda old: entries.join(old, guest.id, guest.is_program))
        # A ban or a deletion at the same moment did not find this tournament yet.
        return await self._follow_account_in(code, guest.id)

    async def give_alias(self, code: str, entrant_id: str, alias: str) -> StoredTournament:
        entrant = (await self.read(code)).entrants.get(entrant_id)
        if entrant and not entrant.bot and not await self._database.guests.find(entrant_id):
            raise RefusedError("not_found", "That entrant has deleted their account.")
        changed = await self.change(code, lambda old: entries.give_alias(old, entrant_id, alias))
        is_bot = changed.entrants[entrant_id].bot
        # A deletion at the same moment may have missed the alias.
        return changed if is_bot else await self._follow_account_in(code, entrant_id)

    async def view(self, tournament: StoredTournament) -> Tournament:
        names = await read_names(self._database, tournament.entrants, [tournament.code])
        return await self._throttle.run(lambda: public_view(tournament, names))

    async def change(self, code: str, decide: Decide) -> StoredTournament:
        """Change a tournament, and then the running tables that the change concerns."""
        before: list[StoredTournament] = []

        def remembering(old: StoredTournament) -> StoredTournament:
            before[:] = [old]
            return decide(old)

        new = await self._versions.change(code, remembering)
        concerned = [
            (number, table)
            for number, table in new.running_tables()
            if new.is_cut_short
            or table.must_end
            or any(before[0].entrants[who] != new.entrants[who] for who in table.players)
        ]
        await self._tend_all(new, concerned)
        return await self.read(code) if concerned else new

    async def seat_round(self, code: str, number: int) -> StoredTournament:
        """Seat round `number`. Of all who ask for it at once, all but one are refused."""
        tournament = await self.read(code)
        while True:
            rounds.require_seatable(tournament, number)
            *_, seating = await self._throttle.collect(rounds.next_seating(tournament))
            assert seating
            now_ms = self._database.clock.now_ms()
            seat = partial(rounds.seat, number=number, seating=seating, now_ms=now_ms)
            tournament = await self._versions.change(code, seat)
            if len(tournament.rounds) == number:
                log.info("round seated", tournament=code, round=number, tables=len(seating.tables))
                return await self._tend_round(tournament)

    async def follow_account(self, guest_id: str, renamed_by: entries.Renamer | None) -> None:
        """Bring a guest's tournaments in step with their rename, ban or deletion."""
        for code in await self._database.tournaments.codes_concerning(guest_id):
            with suppress(RefusedError):  # The tournament has expired.
                if renamed_by:
                    shed = partial(entries.follow_rename, guest_id=guest_id, by=renamed_by)
                    await self.change(code, shed)
                else:
                    await self._follow_ban_or_deletion(code, guest_id)
                await self._database.tournaments.announce(code)

    async def count_table(self, database: Database, room: Room) -> None:
        """Count a finished table's result. This is an outbox handler."""
        if room.tournament and room.phase == "over":
            with suppress(RefusedError):  # The tournament has expired.
                await self._count(room.tournament.code, room)

    async def sweep(self) -> list[asyncio.Task[None]]:
        """Start a job for each overdue tournament, and return all such jobs that are running."""
        now_ms = self._database.clock.now_ms()
        for code in await self._database.tournaments.due.claim(now_ms, _MOST_CLAIMED):
            self._waking.run(code)
        return list(self._waking.running.values())

    async def _wake_unless_expired(self, code: str) -> None:
        try:
            await self._wake(code)
        except RefusedError as refusal:
            if refusal.code != "not_found":
                raise
            await self._database.tournaments.due.drop(code)

    async def _wake(self, code: str) -> None:
        now_ms = self._database.clock.now_ms()
        tournament = await self._versions.change(code, lambda old: rounds.end_if_idle(old, now_ms))
        if tournament.phase == "playing":
            await self._tend_round(tournament)
        elif tournament.next_round_ms and tournament.next_round_ms <= now_ms:
            with suppress(ConflictError):  # The organiser or another node was quicker.
                await self.seat_round(code, len(tournament.rounds) + 1)
        await self._versions.reschedule(code)

    async def _follow_account_in(self, code: str, guest_id: str) -> StoredTournament:
        guest = await self._database.guests.find(guest_id)
        is_banned = guest is not None and guest.is_banned
        if guest is None or not guest.name:
            hidden = HIDDEN_NAME if is_banned else None
            return await self.change(code, lambda old: entries.forget(old, guest_id, hidden))
        if is_banned:
            return await self.change(code, lambda old: entries.withdraw(old, guest_id))
        return await self.read(code)

    async def _follow_ban_or_deletion(self, code: str, guest_id: str) -> None:
        """An organiser's ban, or its end, also changes the name that entrants see elsewhere."""
        is_organiser = (await self.read(code)).organiser == guest_id
        tournament = await self._follow_account_in(code, guest_id)
        if is_organiser and tournament.phase != "over":
            await self._tend_all(tournament, list(tournament.running_tables()))
            for entrant_id in tournament.active:
                await self._database.channels.publish(entrant_id, ROOMS_CHANGED)

    async def _tend_round(self, tournament: StoredTournament) -> StoredTournament:
        await self._tend_all(tournament, list(tournament.running_tables()))
        show = partial(rounds.show_round, number=len(tournament.rounds))
        return await self._versions.change(tournament.code, show)

    async def _tend_all(
        self, tournament: StoredTournament, numbered: list[tuple[int, Table]]
    ) -> None:
        for first in range(0, len(numbered), _TABLES_AT_ONCE):
            jobs = (
                self._tend(tournament, *each) for each in numbered[first : first + _TABLES_AT_ONCE]
            )
            for failure in filter(None, await asyncio.gather(*jobs, return_exceptions=True)):
                raise failure

    async def _tend(self, tournament: StoredTournament, number: int, table: Table) -> None:
        """Make sure that a table has its room, that the room obeys, and that its result counts."""
        clock = self._database.clock
        room = await self._room_of(tournament, number, table)
        if not tables.is_room_of(tournament, room):
            moved = await self._versions.change(
                tournament.code, partial(rounds.move_table, code=table.code)
            )
            if len(moved.rounds) == len(tournament.rounds):
                await self._tend(moved, number, moved.rounds[-1].tables[number - 1])
            return
        while tables.bring_in_line(tournament, table, room, clock.now_ms()):
            # This copy of the tournament may be so old that it would undo a later change.
            latest = await self.read(tournament.code)
            if len(latest.rounds) != len(tournament.rounds):
                return
            tournament, table = latest, latest.rounds[-1].tables[number - 1]
            await self._rooms.change(room.code, partial(tables.bring_in_line, tournament, table))
            room = await self._rooms.read(room.code)
        if room.phase == "over":
            await self._count(tournament.code, room)

    async def _room_of(self, tournament: StoredTournament, number: int, table: Table) -> Room:
        """Return a table's room. Make it if it is new, or if Redis has lost it."""
        if room := await self._rooms.find(table.code):
            return room
        seed, now_ms = secrets.token_hex(32), self._database.clock.now_ms()
        await self._rooms.create(tables.room_for(tournament, number, table, seed, now_ms))
        return await self._rooms.read(table.code)

    async def _count(self, code: str, room: Room) -> None:
        def count(tournament: StoredTournament) -> StoredTournament:
            for _, table in tournament.running_tables():
                if table.code == room.code and tables.is_room_of(tournament, room):
                    return rounds.count_result(tournament, room.code, tables.result_of(table, room))
            return tournament

        await self._versions.change(code, count)
