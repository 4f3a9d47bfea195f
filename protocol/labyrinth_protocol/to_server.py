"""What a client sends on a room's socket.

An action is a play plus the sender's own `id`. Actions of a turn add the version `v` that the
player was looking at.
"""

from labyrinth_protocol import plays
from labyrinth_protocol.words import ActionId, Entropy, Value, Version


class _Message(Value, frozen=True, tag_field="t"):
    pass


class Hello(_Message, frozen=True, tag="hello"):
    """The first message. Without a token, a spectator. `v` is the last version seen."""

    token: str | None = None
    v: Version | None = None


class Ping(_Message, frozen=True, tag="ping"):
    """Asks for a `pong`."""


class JoinAction(_Message, frozen=True, tag="join"):
    """Take the first free seat. `entropy` is mixed into all of the game's chance."""

    id: ActionId
    entropy: Entropy = ""


class LeaveAction(_Message, frozen=True, tag="leave"):
    """Give up a seat before the start."""

    id: ActionId


class MoveAction(plays.Move, frozen=True, kw_only=True, tag="move"):
    id: ActionId
    v: Version


class DuelAction(plays.Challenge, frozen=True, kw_only=True, tag="duel"):
    id: ActionId
    v: Version


class CreatureAction(plays.PlayCreature, frozen=True, kw_only=True, tag="creature"):
    id: ActionId
    v: Version


class EndAction(plays.EndTurn, frozen=True, kw_only=True, tag="end"):
    id: ActionId
    v: Version


class CommitAction(plays.Commit, frozen=True, kw_only=True, tag="commit"):
    id: ActionId


class RevealAction(plays.Reveal, frozen=True, kw_only=True, tag="reveal"):
    id: ActionId


class ConcedeAction(plays.Concede, frozen=True, kw_only=True, tag="concede"):
    id: ActionId


class ResignAction(plays.Resign, frozen=True, kw_only=True, tag="resign"):
    id: ActionId


TurnAction = MoveAction | DuelAction | CreatureAction | EndAction
Action = (
    JoinAction
    | LeaveAction
    | TurnAction
    | CommitAction
    | RevealAction
    | ConcedeAction
    | ResignAction
)
ClientMessage = Hello | Ping | Action
