"""A seeded model-based test: people do random things on two nodes, and invariants must hold."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from random import Random

import pytest

from labyrinth.store.keys import ALL_SHARDS
from tests.support.clients import eventually
from tests.support.stored import everything_stored

pytestmark = pytest.mark.extended

PEOPLE, STEPS = 5, 120


@dataclass(eq=False)
class Person:
    guest: dict
    lobby: object
    names: list
    fate: str | None = None
    tables: dict = field(default_factory=dict)
    agreed_to: set = field(default_factory=set)
    """The rooms that they joined while they were playing on a clock."""


class Crowd:
    def __init__(self, world, sites, random):
        self.world, self.sites, self.random = world, sites, random
        self.people, self.rooms = [], {}
        self._names = (f"Name{number:03}" for number in count())

    def active(self):
        return [person for person in self.people if not person.fate]

    async def arrive(self):
        guest = await self.world.site.guest(name := next(self._names))
        self.people.append(Person(guest, await self.random.choice(self.sites).lobby(guest), [name]))

    async def send(self, person, wanted, action, **fields):
        """Send an action to a random room of the wanted kind. The server may refuse it."""
        if codes := [code for code, room in self.rooms.items() if wanted(room)]:
            code = self.random.choice(codes)
            if code not in person.tables:
                person.tables[code] = await self.random.choice(self.sites).enter(code, person.guest)
            if action == "join":
                # As in the browser, only someone who knows of a running game agrees to a second.
                fields["only_game"] = not self.timed_games(person)
                if not fields["only_game"]:
                    person.agreed_to.add(code)
            await person.tables[code].attempt(action, **fields)

    async def open_table(self, person):
        options = self.random.choice([{"rated": True}, {"seats": 3}, {"turn_seconds": 0}, {}])
        code = await self.world.site.room(person.guest, listed=True, **options)
        self.rooms[code] = await self.world.site.services.rooms.read(code)
        await self.send(person, lambda room: room.code == code, "join")

    async def join(self, person):
        await self.send(person, lambda room: room.phase == "waiting" and room.free_seats, "join")

    async def accept(self, person):
        await self.send(person, lambda room: room.reservation_of(person.guest["id"]), "join")

    async def leave(self, person):
        own = person.guest["id"]
        await self.send(person, lambda room: room.phase == "waiting" and own in room.names, "leave")

    async def remove(self, person):
        own, seat = person.guest["id"], self.random.choice(["red", "yellow"])
        await self.send(
            person, lambda r: r.phase == "waiting" and r.host == own, "remove", seat=seat
        )

    async def resign(self, person):
        own = person.guest["id"]
        await self.send(person, lambda r: r.game and not r.result and own in r.people, "resign")

    async def rematch(self, person):
        own = person.guest["id"]
        await self.send(person, lambda r: r.game and r.result and own in r.people, "rematch")
        await self.settle()
        await self.accept(person)

    async def queue(self, person):
        await person.lobby.attempt("seek", seats=2)
        await self.world.site.services.matchmaker.tick()

    async def stop_searching(self, person):
        await person.lobby.attempt(self.random.choice(["unseek", "decline"]))

    async def rename(self, person):
        person.names.append(name := next(self._names))
        await self.world.site.rename(person.guest, name)

    async def disconnect(self, person):
        while person.tables:
            await person.tables.popitem()[1].close()

    async def delete(self, person):
        person.fate = "deleted"
        await self.world.site.delete(person.guest)

    async def ban(self, person):
        person.fate = "banned"
        await self.world.site.services.accounts.ban(person.guest["id"])

    async def wait(self, person):
        await self.world.pass_time_in_outage(45)

    async def step(self):
        """Two people act at the same time."""
        while len(self.active()) < PEOPLE:
            await self.arrive()
        weights = {
            self.open_table: 4, self.join: 8, self.accept: 5, self.leave: 2, self.remove: 1,
            self.resign: 4, self.rematch: 5, self.queue: 3, self.stop_searching: 1, self.rename: 2,
            self.disconnect: 2, self.delete: 1, self.ban: 1, self.wait: 1,
        }  # fmt: skip
        deeds = self.random.choices([*weights], [*weights.values()], k=2)
        people = self.random.sample(self.active(), 2)
        self.world.clock.ahead_ms += 10
        await asyncio.gather(*(deed(person) for deed, person in zip(deeds, people, strict=True)))
        self.world.clock.ahead_ms += 10

    async def settle(self):
        redis, rooms = self.world.redis, self.world.site.services.rooms

        async def is_quiet():
            return not await redis.exists(*(shard.outbox for shard in ALL_SHARDS))

        await eventually(is_quiet)
        codes = {key.decode()[-6:] for key in await redis.keys("*:room:??????")}
        # Rooms keep the order in which they appeared, so that a seed picks the same ones each time.
        for code in [*self.rooms, *(codes - self.rooms.keys())]:
            if code not in self.rooms or self.rooms[code].phase != "over":
                self.rooms[code] = await rooms.read(code)

    def timed_games(self, person):
        own = person.guest["id"]
        running = (room for room in self.rooms.values() if room.game and not room.result)
        return {
            r.code for r in running if r.options.turn_seconds and r.seat_of(own) in r.game.pieces
        }

    async def faults(self):
        await self.settle()
        unfinished = [room for room in self.rooms.values() if room.phase != "over"]
        found = [fault for room in unfinished for fault in self.faults_of_room(room)]
        for person in self.people:
            found += self.faults_of_person(person, unfinished)
        return found

    def faults_of_room(self, room):
        active = {person.guest["id"]: person.names[-1] for person in self.active()}
        colours = [*room.seats, *(held.seat for held in room.reservations)]
        if len(set(colours) - {None}) != len(colours) or len(colours) > room.options.seats:
            yield f"{room.code} has the seats {colours}"
        if len(room.names) != len(room.people) + len(room.reservations):
            yield f"{room.code} has someone twice"
        if not all(held.until for held in room.reservations):
            yield f"{room.code} holds a seat for ever"
        if room.phase == "waiting" and not room.view().matched and room.host not in active:
            yield f"{room.code} has no host"
        for guest_id, name in room.names.items():
            is_in_play = not room.game or room.seat_of(guest_id) in room.game.pieces
            if is_in_play and active.get(guest_id) != name:
                yield f"{room.code} still has {name}"
        for held in room.reservations if room.rematch_of else ():
            if (
                held.id not in room.news
                and self.rooms[room.rematch_of].seat_of(held.id) != held.seat
            ):
                yield f"{room.code} changes a colour"

    def faults_of_person(self, person, unfinished):
        own, name = person.guest["id"], person.names[-1]
        if len(self.timed_games(person) - person.agreed_to) > 1:
            yield f"{name} is on two clocks unasked"
        if person.fate == "banned":
            if any(
                client.socket.close_code is None
                for client in (person.lobby, *person.tables.values())
            ):
                yield f"{name} is banned and connected"
        elif not person.fate:
            truth = {room.code for room in unfinished if own in (room.host, *room.names)}
            if person.lobby.own_rooms.keys() != truth:
                yield f"{name} is shown {[*person.lobby.own_rooms]}, not {truth}"

    async def check(self):
        """Messages may still be on their way, so a fault counts only if it lasts."""

        async def is_sound():
            return not await self.faults()

        with suppress(TimeoutError):
            await eventually(is_sound)
            return
        assert await self.faults() == []


@pytest.mark.parametrize("seed", range(2))
async def test_nobody_is_stranded_whatever_people_do(world, seed):
    crowd = Crowd(world, [world.site, await world.start_node()], Random(seed))
    for _ in range(STEPS):
        await crowd.step()
        await crowd.check()
    assert any(room.rematch_of for room in crowd.rooms.values())

    for person in crowd.people:
        if person.fate != "deleted":
            await world.site.services.accounts.delete(person.guest["id"])
        person.fate = "deleted"
    await crowd.check()
    assert [room.code for room in crowd.rooms.values() if room.phase != "over"] == []

    async def no_name_is_left():
        return "Name" not in await everything_stored(world.redis)

    await eventually(no_name_is_left)
