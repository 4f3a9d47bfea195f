"""What a client's action does to a room."""

from msgspec.structs import replace

from labyrinth.rooms import seating
from labyrinth.rooms.room import Change, Room, revised
from labyrinth.rules.engine import Played, Step, advance
from labyrinth.rules.refusal import RefusedError
from labyrinth_protocol.bodies import Guest
from labyrinth_protocol.to_server import Action, JoinAction, LeaveAction, TurnAction


def act(room: Room, guest: Guest | None, action: Action, now_ms: int) -> Change:
    if guest is None:
        raise RefusedError("not_seated", "Spectators cannot act. Say hello with a token to play.")
    if isinstance(action, JoinAction):
        return seating.join(room, guest, action.entropy, now_ms)
    seat = room.people.get(guest.id)
    if seat is None or (room.game and seat in room.game.resigned):
        raise RefusedError("not_seated", "You are not playing at this table.")
    if isinstance(action, LeaveAction):
        return seating.leave(room, seat, now_ms)
    if isinstance(action, TurnAction) and not room.decision_v <= action.v <= room.v:
        raise RefusedError("stale", "That answers another decision than the open one.")
    return take_step(room, Played(seat, action), now_ms)


def take_step(room: Room, step: Step, now_ms: int) -> Change:
    if room.game is None:
        raise RefusedError("wrong_phase", "The game has not begun.")
    game, events = advance(room.game, step)
    stepped = replace(
        room,
        game=game,
        active_ms=now_ms if isinstance(step, Played) else room.active_ms,
        bot_secrets=room.bot_secrets if game.duel else {},
    )
    return Change(revised(room, stepped, now_ms), events, step)
