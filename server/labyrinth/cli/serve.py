"""Starts the server, and turns whatever keeps it from starting into one line."""

import errno
import logging
import signal
import socket
import sys
from contextlib import nullcontext
from pathlib import Path

import structlog
import uvloop

from labyrinth.store.connection import StoreError
from labyrinth.store.embedded import embedded_redis
from labyrinth.web.limits import NO_LIMITS, Limits
from labyrinth.web.node import NodeSettings, open_node

_BACKLOG = 2048


def run_server(host: str, port: int, redis_url: str | None, data: Path, no_limits: bool) -> None:
    structlog.configure(
        processors=[
            structlog.processors.add_log_level,
            structlog.processors.TimeStamper(fmt="iso"),
            # The richer formats print local variables, which hold seeds and tokens.
            structlog.dev.ConsoleRenderer(
                colors=sys.stderr.isatty(), exception_formatter=structlog.dev.plain_traceback
            ),
        ],
        wrapper_class=structlog.make_filtering_bound_logger(logging.INFO),
        logger_factory=structlog.PrintLoggerFactory(sys.stderr),
    )
    try:
        with (
            _listen(host, port) as listener,
            nullcontext(redis_url) if redis_url else embedded_redis(data) as url,
        ):
            uvloop.run(_serve(listener, NodeSettings(url, NO_LIMITS if no_limits else Limits())))
    except StoreError as error:
        sys.exit(str(error))


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=_BACKLOG)
    except (OSError, TypeError) as error:  # TypeError: a host name that cannot be encoded.
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            sys.exit(f"Port {port} is in use. Stop what uses it, or choose another with --port.")
        sys.exit(f"Cannot listen on {host}, port {port}: {error}")


async def _serve(listener: socket.socket, settings: NodeSettings) -> None:
    async with open_node(settings) as node:

        def stop(*_: object) -> None:
            node.server.should_exit = True

        # uvicorn raises the signal again when it is done, which must not cut our clean-up short.
        for number in signal.SIGINT, signal.SIGTERM:
            signal.signal(number, stop)
        print(f"The Secret Labyrinth is at {_address(listener)} (Ctrl-C stops it)", flush=True)
        await node.server.serve(sockets=[listener])


def _address(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
