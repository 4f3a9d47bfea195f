"""The time that all nodes share: Redis's."""

import time

from redis.asyncio import Redis

from labyrinth.store.connection import fallible

_TRUSTED_ROUND_TRIP_SECONDS = 0.25


class Clock:
    def __init__(self) -> None:
        self._offset_seconds: float | None = None

    def now_ms(self) -> int:
        if self._offset_seconds is None:
            raise RuntimeError("The clock has not been set")
        return int((time.monotonic() + self._offset_seconds) * 1000)

    @fallible
    async def set_from(self, redis: Redis) -> None:
        asked = time.monotonic()
        seconds, microseconds = await redis.time()
        answered = time.monotonic()
        # A slow answer says little about when it was given.
        if self._offset_seconds is None or answered - asked < _TRUSTED_ROUND_TRIP_SECONDS:
            self._offset_seconds = seconds + microseconds / 1e6 - (asked + answered) / 2
