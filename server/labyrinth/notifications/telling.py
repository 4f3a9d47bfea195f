"""The outbox handler that puts what a room has to tell into its guests' inboxes."""

import dataclasses

from msgspec.structs import replace

from labyrinth.notifications.occasions import guests_concerned, tellings
from labyrinth.notifications.sender import PushSender
from labyrinth.rooms.live.presence import guests_looking
from labyrinth.rooms.live.registry import RoomRegistry
from labyrinth.rooms.model.room import Room
from labyrinth.store.database import Database
from labyrinth.store.inbox import Telling


async def tell_guests(
    rooms: RoomRegistry, sender: PushSender, database: Database, room: Room
) -> None:
    if not (concerned := guests_concerned(room)):
        return
    looking, now_ms = await guests_looking(database, room, concerned), database.clock.now_ms()
    told = list(tellings(room, looking, now_ms))
    if room.rematch_of and room.game is None and (earlier := await rooms.find(room.rematch_of)):
        # The page of the game before it shows the offer of a rematch, which then needs no push.
        nearby = await guests_looking(database, earlier, concerned)
        told = [_unpushed(each) if each.guest_id in nearby else each for each in told]
    if told and await database.inbox.tell(told, now_ms):
        sender.wake()


def _unpushed(telling: Telling) -> Telling:
    notice = replace(telling.notice, is_pushed=False) if telling.notice else None
    return dataclasses.replace(telling, notice=notice)
