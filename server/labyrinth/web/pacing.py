"""Spreads the work that new connections cause over many iterations of the event loop.

A thousand handshakes that arrive together would otherwise run in one iteration, and every move on
the node would wait for all of them.
"""

import asyncio
from collections import deque
from collections.abc import Callable

_STEPS_AN_ITERATION = 4


class Pacer:
    def __init__(self) -> None:
        self._waiting: deque[Callable[[], None]] = deque()

    def submit(self, step: Callable[[], None]) -> None:
        """Run a short step soon, after those that were submitted before it."""
        if not self._waiting:
            asyncio.get_running_loop().call_soon(self._run_some)
        # The event loop logs a callback that raises, and a `partial` would show a client's bytes.
        self._waiting.append(lambda: step())

    def _run_some(self) -> None:
        loop = asyncio.get_running_loop()
        for _ in range(min(_STEPS_AN_ITERATION, len(self._waiting))):
            # Each step is its own callback, so that one that raises does not stop the rest.
            loop.call_soon(self._waiting.popleft())
        if self._waiting:
            loop.call_soon(self._run_some)
