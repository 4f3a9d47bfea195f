"""The command line's commands and flags."""

from importlib.metadata import version
from pathlib import Path
from typing import Annotated

import typer
from platformdirs import user_data_path

app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)


def _print_version(asked: bool) -> None:
    if asked:
        typer.echo(f"labyrinth {version('secret-labyrinth')}")
        raise typer.Exit


@app.callback()
def labyrinth(
    _version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """The Secret Labyrinth, played in the browser."""


@app.command()
def serve(
    host: Annotated[
        str,
        typer.Option(
            envvar="LABYRINTH_HOST", help="Address to listen on. 0.0.0.0 lets other devices in."
        ),
    ] = "127.0.0.1",
    port: Annotated[
        int,
        typer.Option(
            envvar="LABYRINTH_PORT", min=0, max=65535, help="Port to listen on. 0 picks a free one."
        ),
    ] = 8000,
    redis: Annotated[
        str | None,
        typer.Option(
            envvar="LABYRINTH_REDIS",
            metavar="URL",
            help="Redis 7 or later. Without it, the server runs its own.",
        ),
    ] = None,
    data: Annotated[
        Path | None,
        typer.Option(
            envvar="LABYRINTH_DATA",
            metavar="DIR",
            show_default="the user's data folder",
            help="Where the server's own Redis keeps its files.",
        ),
    ] = None,
    no_limits: Annotated[
        bool,
        typer.Option(
            "--no-limits",
            envvar="LABYRINTH_NO_LIMITS",
            help="Lift the rate and per-address limits, for load tests.",
        ),
    ] = False,
) -> None:
    """Run the game."""
    # Imported here, so that --help does not wait for the whole server to load.
    from labyrinth.cli.serve import run_server

    run_server(host, port, redis, data or user_data_path("labyrinth"), no_limits)
