"""How much one client may ask of a node. All of it lies well above real use."""

import time
from dataclasses import dataclass

from labyrinth.rules.refusal import RefusedError

MESSAGE_BYTES = 16 * 1024
RECORD_BYTES = 4 * 1024 * 1024
OUTGOING_BYTES = 256 * 1024
HELLO_SECONDS = 10
_ADDRESSES_REMEMBERED = 50_000


@dataclass(frozen=True, slots=True)
class Rate:
    burst: int
    per_second: float


@dataclass(frozen=True, slots=True)
class Limits:
    """A rate of None is no limit."""

    messages: Rate | None = Rate(burst=200, per_second=50)
    """For each socket."""
    guests: Rate | None = Rate(burst=200, per_second=1)
    """For each address."""
    rooms: Rate | None = Rate(burst=100, per_second=0.5)
    """For each address."""
    records: Rate | None = Rate(burst=200, per_second=1)
    """For each address: stored games that are read, as a record or as a replay."""
    uploads: Rate | None = Rate(burst=20, per_second=0.1)
    """For each address: records that are sent in to be replayed."""


NO_LIMITS = Limits(None, None, None, None, None)


class Allowance:
    """A token bucket."""

    __slots__ = ("_checked", "_left", "_rate")

    def __init__(self, rate: Rate | None) -> None:
        self._rate = rate
        self._left: float = rate.burst if rate else 0
        self._checked = time.monotonic()

    def spend(self) -> None:
        if self._rate is None:
            return
        now = time.monotonic()
        earned = (now - self._checked) * self._rate.per_second
        self._left, self._checked = min(self._rate.burst, self._left + earned), now
        if self._left < 1:
            raise RefusedError("rate_limited", "Too many requests. Send it again in a moment.")
        self._left -= 1


class AllowanceByAddress:
    def __init__(self, rate: Rate | None) -> None:
        self._rate = rate
        self._allowances: dict[str, Allowance] = {}

    def spend(self, address: str) -> None:
        # Taking an entry out and putting it back keeps the longest unused one first.
        allowance = self._allowances.pop(address, None) or Allowance(self._rate)
        self._allowances[address] = allowance
        if len(self._allowances) > _ADDRESSES_REMEMBERED:
            del self._allowances[next(iter(self._allowances))]
        allowance.spend()
