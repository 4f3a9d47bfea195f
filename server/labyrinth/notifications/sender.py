"""Works off the queue of notifications, apart from the outbox, so that no game waits for a push."""

import asyncio
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager, suppress
from hashlib import sha256
from http import HTTPStatus
from importlib import import_module
from typing import TYPE_CHECKING

import msgspec
import structlog
from msgspec.structs import replace

from labyrinth import metrics
from labyrinth.accounts.own_rooms import own_rooms
from labyrinth.errors import StoreError
from labyrinth.notifications.contact import vapid_subject
from labyrinth.notifications.endpoints import is_allowed, service_of
from labyrinth.notifications.occasions import Occasion, next_check_ms, occasion_for
from labyrinth.rooms.live.presence import is_looking
from labyrinth.rooms.live.registry import RoomRegistry
from labyrinth.rooms.model.room import Room
from labyrinth.store.database import Database
from labyrinth.store.lifetimes import DAY_MS
from labyrinth.store.push.queue import Lease, PushJob
from labyrinth.store.push.subscriptions import StoredSubscription
from labyrinth.tasks import TaskSet, repeating
from labyrinth_protocol.push import Notice

if TYPE_CHECKING:
    from labyrinth.notifications.web_push import WebPush

_TICK_SECONDS = 1
_MOST_AT_ONCE = 64
_MOST_A_TICK = 8  # Each costs about a millisecond, during which moves wait.
_STOP_SECONDS = 1
_SHORTEST_REST_MS, _LONGEST_BACKOFF_MS = 2_000, 3_600_000
_LONGEST_NAME = 100  # A push service need not take more than 4 kB.

log = structlog.get_logger()


class PushSender:
    def __init__(
        self, database: Database, rooms: RoomRegistry, origins: Collection[str], contact: str | None
    ) -> None:
        """`origins` are the push services that the host has added to the known ones."""
        self.origins = origins
        self._contact = contact
        self._logged_ms: dict[str, int] = {}
        self._database = database
        self._rooms = rooms
        self._web_push: WebPush | None = None
        self._tasks = TaskSet()
        self._free = asyncio.Semaphore(_MOST_AT_ONCE)
        self._has_work = asyncio.Event()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        try:
            async with repeating("push", 0, self._tick):
                yield
        finally:
            await self._tasks.stop(_STOP_SECONDS)
            if self._web_push:
                await self._web_push.close()

    def wake(self) -> None:
        """Look for due jobs now, and not only with the next tick."""
        self._has_work.set()

    async def web_push(self) -> "WebPush":
        if self._web_push is None:
            module = await asyncio.to_thread(import_module, "labyrinth.notifications.web_push")
            roots = await asyncio.to_thread(module.trusted_roots)
            self._web_push = self._web_push or module.WebPush(roots)
        return self._web_push

    async def server_key(self) -> bytes:
        """Return the private VAPID key. The first node that needs it makes it."""
        store, web_push = self._database.subscriptions, await self.web_push()
        return await store.server_key() or await store.offer_server_key(web_push.new_key())

    async def _tick(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(_TICK_SECONDS):
                await self._has_work.wait()
        self._has_work.clear()
        queue, clock = self._database.push_queue, self._database.clock
        jobs = await queue.due(clock.now_ms(), _MOST_A_TICK)
        for job in jobs:
            async with self._free:  # A job is claimed only once it can begin.
                lease = await queue.claim(job, clock.now_ms())
            if lease:
                self._tasks.start(self._work(lease), "push")
        if len(jobs) == _MOST_A_TICK:
            self.wake()

    async def _work(self, lease: Lease) -> None:
        """After any failure, the lease runs out and some node does the job again."""
        try:
            async with self._free:
                await self._database.push_queue.finish(lease, *await self._notify(lease))
        except StoreError as error:
            log.debug("a notification is left for later", room=lease.job.code, error=str(error))
        except Exception:
            log.exception("a notification failed", room=lease.job.code)

    async def _notify(self, lease: Lease) -> tuple[int, int | None, int]:
        """Return the last notice dealt with, when to look again, and any rest for the service."""
        database, job, now_ms = self._database, lease.job, self._database.clock.now_ms()
        to = (await database.subscriptions.of_guest(job.guest_id, now_ms)).get(job.subscription_id)
        if to is None or (room := await self._rooms.find(job.code)) is None:
            return lease.last_number, None, 0
        occasion = occasion_for(room, job.guest_id, now_ms)
        again_ms = next_check_ms(room, job.guest_id, now_ms)
        if occasion is None or occasion.number <= lease.last_number:
            return lease.last_number, again_ms, 0
        is_news = occasion.since_ms >= to.added_ms and not await self._has_seen(room, job.guest_id)
        is_wanted = is_news and not await self._is_blocked_offer(room, job.guest_id)
        if is_wanted and (rest_ms := await self._send(job, to, room, occasion)):
            return lease.last_number, database.clock.now_ms() + rest_ms, rest_ms
        return occasion.number, again_ms, 0

    async def _is_blocked_offer(self, room: Room, guest_id: str) -> bool:
        is_offered = room.is_offer and room.reservation_of(guest_id) is not None
        return is_offered and not room.names.keys().isdisjoint(await self._blocked_by(guest_id))

    async def _blocked_by(self, guest_id: str) -> tuple[str, ...]:
        guest = await self._database.guests.find(guest_id)
        return guest.blocked if guest else ()

    async def _has_seen(self, room: Room, guest_id: str) -> bool:
        """A rematch is offered on the page of the game before it too."""
        earlier = room.rematch_of if room.game is None else None
        pages = filter(None, (room, await self._rooms.find(earlier) if earlier else None))
        return any([await is_looking(self._database, page, guest_id) for page in pages])

    async def _send(
        self, job: PushJob, to: StoredSubscription, room: Room, occasion: Occasion
    ) -> int:
        """Return the milliseconds after which to try again, or 0 if that is not needed."""
        endpoint, now_ms = to.browser.endpoint, self._database.clock.now_ms()
        if not is_allowed(endpoint, self.origins):  # The host has taken an origin off the list.
            metrics.PUSHES.labels("refused").inc()
            return 0
        payload = msgspec.json.encode(await self._notice(room, job.guest_id, occasion))
        # The push service can read the topic, and a room's code would let it watch the game.
        topic = sha256(":".join(job).encode()).hexdigest()[:32]
        life_seconds = max(1, (occasion.until_ms - now_ms) // 1000)
        web_push, key = await self.web_push(), await self.server_key()
        subject = vapid_subject(self._contact, to.contact)
        outcome = await web_push.post(key, subject, to.browser, payload, topic, life_seconds)
        status, wait_seconds = outcome.status, outcome.retry_after_seconds
        if status is None or status >= 500 or _is_throttling(status, wait_seconds):
            metrics.PUSHES.labels("postponed").inc()
            self._log_once("notifications are delayed", endpoint, outcome.description)
            backoff_ms = min(now_ms - occasion.since_ms, _LONGEST_BACKOFF_MS)
            rest_ms = backoff_ms if wait_seconds is None else min(wait_seconds * 1000, DAY_MS)
            return int(max(rest_ms, _SHORTEST_REST_MS))
        if status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
            metrics.PUSHES.labels("gone").inc()
            await self._database.subscriptions.remove(job.guest_id, endpoint)
        elif status >= HTTPStatus.MULTIPLE_CHOICES:
            metrics.PUSHES.labels("refused").inc()
            self._log_once("notifications are refused", endpoint, outcome.description)
        else:
            metrics.PUSHES.labels("sent").inc()
        return 0

    def _log_once(self, event: str, endpoint: str, cause: str) -> None:
        """A failure that lasts is logged again each day, so that it stays in `labyrinth status`."""
        error, now_ms = f"{service_of(endpoint)}: {cause}", self._database.clock.now_ms()
        if now_ms - self._logged_ms.get(error, 0) >= DAY_MS:
            self._logged_ms[error] = now_ms
            log.warning(event, error=error)

    async def _notice(self, room: Room, guest_id: str, occasion: Occasion) -> Notice:
        blocked = await self._blocked_by(guest_id)
        rooms = await own_rooms(self._database, guest_id, blocked, follows=lambda _: False)
        waiting = tuple(each.code for each in rooms if each.your_turn)
        invited = (each.code for each in rooms if any(h.id == guest_id for h in each.expected))
        others = [who.name for who in room.seats.values() if who.id != guest_id]
        others += (held.name for held in room.reservations if held.id != guest_id)
        seat, link = room.seat_of(guest_id), room.tournament
        return Notice(
            code=room.code,
            kind=occasion.kind,
            names=tuple(name[:_LONGEST_NAME] for name in others),
            waiting=len(waiting),
            waiting_codes=waiting,
            invited_codes=tuple(invited),
            deadline=occasion.deadline_ms,
            place=room.result.places.get(seat) if room.result and seat else None,
            cause=room.call_off.cause if room.call_off else None,
            tournament=replace(link, name=link.name[:_LONGEST_NAME]) if link else None,
        )


def _is_throttling(status: int, retry_after_seconds: float | None) -> bool:
    """Microsoft's service answers 406 where the others answer 429."""
    is_microsofts = status == HTTPStatus.NOT_ACCEPTABLE and retry_after_seconds is not None
    return is_microsofts or status == HTTPStatus.TOO_MANY_REQUESTS
