"""The command line's commands and flags.

Each command imports what it needs as it runs, so that --help does not wait for the whole server.
"""

from importlib.metadata import version
from pathlib import Path
from typing import Annotated

import typer
from platformdirs import user_data_path

app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)
rooms = typer.Typer(no_args_is_help=True, help="List rooms, or end one.")
players = typer.Typer(no_args_is_help=True, help="Rename or ban a player.")
app.add_typer(rooms, name="rooms")
app.add_typer(players, name="players")

_USER_DATA = user_data_path("labyrinth")

RedisUrl = Annotated[
    str | None,
    typer.Option(
        envvar="LABYRINTH_REDIS",
        metavar="URL",
        help="Redis 7 or later. Without it, the server runs its own.",
    ),
]
DataFolder = Annotated[
    Path,
    typer.Option(
        envvar="LABYRINTH_DATA", metavar="DIR", help="Where the server's own Redis keeps its files."
    ),
]
PlayerId = Annotated[
    str, typer.Argument(metavar="ID", help="From `labyrinth rooms list`, or a profile's address.")
]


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
    redis: RedisUrl = None,
    data: DataFolder = _USER_DATA,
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
    from labyrinth.cli.serve import run_server

    run_server(host, port, redis, data, no_limits)


@app.command()
def verify(
    source: Annotated[
        str,
        typer.Argument(
            metavar="FILE_OR_URL",
            help="A record's file, the link to a finished game, or - for standard input.",
        ),
    ],
) -> None:
    """Replay a game's record, and check its seed, draws, rules, commitments and result."""
    from labyrinth.cli.verify import run_verify

    run_verify(source)


@rooms.command("list")
def list_rooms(redis: RedisUrl = None, data: DataFolder = _USER_DATA) -> None:
    """Show every room that is not over, with its players' ids."""
    from labyrinth.cli import operating

    operating.operate(redis, data, operating.list_rooms)


@rooms.command("end")
def end_room(code: str, redis: RedisUrl = None, data: DataFolder = _USER_DATA) -> None:
    """Call a room off, with no winner and no change to ratings."""
    from labyrinth.cli import operating

    operating.operate(redis, data, lambda services: operating.end_room(services, code))


@players.command("rename")
def rename_player(
    player: PlayerId, name: str, redis: RedisUrl = None, data: DataFolder = _USER_DATA
) -> None:
    """Give a player another name, in their past games too."""
    from labyrinth.cli import operating

    operating.operate(redis, data, lambda services: operating.rename_player(services, player, name))


@players.command("ban")
def ban_player(
    player: PlayerId,
    undo: Annotated[bool, typer.Option("--undo", help="Lift the ban.")] = False,
    redis: RedisUrl = None,
    data: DataFolder = _USER_DATA,
) -> None:
    """Resign a player from their games, take them off the leaderboard, and keep them out."""
    from labyrinth.cli import operating

    operating.operate(redis, data, lambda services: operating.ban_player(services, player, undo))
