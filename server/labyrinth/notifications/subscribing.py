"""Takes a browser's subscription, and queues a job for it whenever one of its rooms changes."""

from labyrinth.accounts.guests import stored_token
from labyrinth.errors import RefusedError
from labyrinth.notifications.contact import vapid_subject
from labyrinth.notifications.endpoints import is_allowed, origin_of
from labyrinth.notifications.occasions import occasion_for
from labyrinth.notifications.sender import PushSender
from labyrinth.rooms.live.packed_games import decode_room
from labyrinth.rooms.model.room import Room
from labyrinth.store.database import Database
from labyrinth.store.keys import RoomKeys
from labyrinth.store.push.queue import PushJob
from labyrinth.store.push.subscriptions import StoredSubscription, subscription_id
from labyrinth_protocol.push import PushSubscription

_LONGEST_CONTACT = 300
_MOST_ROOMS_FOLLOWED = 200


async def subscribe(
    sender: PushSender,
    database: Database,
    guest_id: str,
    token: str,
    browser: PushSubscription,
    page_origin: str,
) -> None:
    """Add or renew a subscription. It is told only of what happens from its first time on."""
    if not is_allowed(browser.endpoint, sender.origins):
        raise RefusedError("bad_message", "That `endpoint` is not at an allowed push service.")
    if not (await sender.web_push()).can_encrypt_for(browser):
        raise RefusedError("bad_message", "Those `keys` are not a P-256 key and a 16-byte secret.")
    now_ms, name = database.clock.now_ms(), subscription_id(guest_id, browser.endpoint)
    earlier = (await database.subscriptions.of_guest(guest_id, now_ms)).get(name)
    contact = vapid_subject(None, origin_of(page_origin[:_LONGEST_CONTACT]) or "")
    added_ms = earlier.added_ms if earlier else now_ms
    stored = StoredSubscription(browser, stored_token(token), contact, added_ms, now_ms)
    await database.subscriptions.put(guest_id, stored)
    listings = await database.listings.of_guest(guest_id)
    listings.sort(key=lambda listing: not listing.options.turn_seconds)
    for listing in listings[:_MOST_ROOMS_FOLLOWED]:
        if room := await _follow(database, listing.code):
            await _queue(sender, database, room, [PushJob(guest_id, name, room.code)])


async def queue_notices(sender: PushSender, database: Database, room: Room) -> None:
    """This is an outbox handler. Moves reach the outbox only while it follows their room."""
    now_ms = database.clock.now_ms()
    jobs = [
        PushJob(guest_id, name, room.code)
        for guest_id in room.names
        for name in await database.subscriptions.of_guest(guest_id, now_ms)
    ]
    if jobs and room.game and room.phase != "over":
        # The room may have moved on since the outbox read it, and before it was followed again.
        room = await _follow(database, room.code) or room
    await _queue(sender, database, room, jobs)


async def _follow(database: Database, code: str) -> Room | None:
    body = await database.rooms.peek(RoomKeys(code), follows=True)
    return decode_room(body) if body else None


async def _queue(sender: PushSender, database: Database, room: Room, jobs: list[PushJob]) -> None:
    # The room's own time is used, since a sleeping game's deadline may not yet count an outage.
    now_ms = database.clock.now_ms()
    at_ms = now_ms if room.phase == "over" else room.clock_started_ms
    if wanted := [job for job in jobs if occasion_for(room, job.guest_id, at_ms)]:
        await database.push_queue.add(wanted, now_ms)
        sender.wake()
