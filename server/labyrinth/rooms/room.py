"""A room's whole state, secrets included, and its public view."""

from msgspec.structs import replace

from labyrinth.records.record import Participant
from labyrinth.rules.chance import seed_hash
from labyrinth.rules.clocks import seconds_for
from labyrinth.rules.engine import Step
from labyrinth.rules.game import Game
from labyrinth.rules.view import public_state
from labyrinth_protocol.events import Event, Secret
from labyrinth_protocol.state import Options, Player, Result, State
from labyrinth_protocol.words import Colour, Phase, Value

CALLED_OFF = Result((), {}, "called_off")


class Room(Value, frozen=True):
    code: str
    v: int
    host: str
    options: Options
    seed: str
    rules: int
    catalogue_size: int
    seats: dict[Colour, Participant]
    entropies: dict[Colour, str]
    active_ms: int
    """When a player last did anything."""
    game: Game | None = None
    called_off: bool = False
    decision_v: int = 0
    """The version that put the open decision. An answer to an earlier one is stale."""
    clock_started_ms: int = 0
    paused: bool = False
    bot_secrets: dict[Colour, Secret] = {}
    """Stored with the commitment, so that any node can reveal it."""

    @property
    def phase(self) -> Phase:
        if self.game:
            return self.game.phase
        return "over" if self.called_off else "waiting"

    @property
    def people(self) -> dict[str, Colour]:
        """The seat of each seated guest."""
        return {who.id: seat for seat, who in self.seats.items() if who.id}

    @property
    def deadline_ms(self) -> int | None:
        seconds = 0 if self.paused else seconds_for(self.phase, self.options.turn_seconds)
        return self.clock_started_ms + seconds * 1000 if seconds else None

    def with_fresh_clock(self, now_ms: int) -> "Room":
        return replace(self, clock_started_ms=now_ms, paused=False)

    def view(self) -> State:
        table = State(
            code=self.code,
            phase=self.phase,
            seed_hash=seed_hash(self.seed),
            host=self.host,
            options=self.options,
            players={seat: Player(p.name, (), p.id, p.bot) for seat, p in self.seats.items()},
            deadline=self.deadline_ms,
            paused=self.paused,
            result=CALLED_OFF if self.called_off else None,
            seed=self.seed if self.phase == "over" else None,
        )
        return public_state(table, self.game) if self.game else table


class Change(Value, frozen=True):
    """A room's next version, with what to tell everyone and what to log."""

    room: Room
    events: list[Event]
    step: Step | None = None
    seat: Colour | None = None
    """The seat that a `join` took."""


def revised(old: Room, new: Room, now_ms: int) -> Room:
    """Make `new` the version after `old`. If it puts a new decision, that gets its own clock."""
    new = replace(new, v=old.v + 1)
    if new.game and new.game.decision != (old.game.decision if old.game else None):
        return replace(new, decision_v=new.v).with_fresh_clock(now_ms)
    return new
