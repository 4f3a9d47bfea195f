"""The messages that reach a guest on the lobby's socket, or on any that asked for `personal`."""

from labyrinth_protocol.lobby import YourRoom, Yours
from labyrinth_protocol.notices import InboxNotice
from labyrinth_protocol.words import UnseatCause, Value


class _Message(Value, frozen=True, tag_field="t"):
    pass


class Notices(_Message, frozen=True, tag="notices"):
    """What the guest has not seen yet, newest first. It is sent again whenever that changes."""

    notices: tuple[InboxNotice, ...]


class Renamed(_Message, frozen=True, tag="renamed"):
    """The guest has a new name, perhaps given on another device."""

    name: str


class Unseated(_Message, frozen=True, tag="unseated"):
    """The guest has lost their seat at the waiting table `code`. It follows that notice."""

    code: str
    cause: UnseatCause


class Deleted(_Message, frozen=True, tag="deleted"):
    """The guest has been deleted. An `unknown_token` error follows."""


class SignedOut(_Message, frozen=True, tag="signed_out"):
    """This socket's token has been signed out. An `unknown_token` error follows."""


PersonalMessage = Yours | YourRoom | Notices | Renamed | Unseated | Deleted | SignedOut
