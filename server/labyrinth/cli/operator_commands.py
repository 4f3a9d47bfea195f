"""Defines the operator's subcommands, which work on a server's Redis while the server runs.

As in `main.py`, each command imports what it needs as it runs.
"""

from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from labyrinth.cli.flags import USER_DATA, AsJson, Cluster, DataFolder, PlayerId, RedisUrl

if TYPE_CHECKING:
    from labyrinth.web.services import Services

app = typer.Typer()
rooms = typer.Typer(no_args_is_help=True, help="List rooms, or end one.")
players = typer.Typer(no_args_is_help=True, help="Find, rename or ban a player.")
app.add_typer(rooms, name="rooms")
app.add_typer(players, name="players")


@app.command()
def status(
    as_json: AsJson = False,
    redis: RedisUrl = None,
    cluster: Cluster = False,
    data: DataFolder = USER_DATA,
) -> None:
    """Show the people, today's games, the store's size, the last backup and recent errors."""
    from labyrinth.cli import operator, status

    own_data = None if redis else data
    operator.operate(redis, cluster, data, partial(status.show_status, own_data, as_json))


@app.command()
def reports(
    dismiss: Annotated[
        str | None, typer.Option(metavar="ID", help="First delete the reports about this player.")
    ] = None,
    as_json: AsJson = False,
    redis: RedisUrl = None,
    cluster: Cluster = False,
    data: DataFolder = USER_DATA,
) -> None:
    """Show what players have reported. Whoever was reported by the most people comes first."""
    from labyrinth.cli import lookups, operator

    async def task(services: "Services") -> None:
        if dismiss is not None:
            await operator.dismiss_reports(services, dismiss)
        await lookups.list_reports(as_json, services)

    operator.operate(redis, cluster, data, task)


@app.command()
def log(
    as_json: AsJson = False,
    redis: RedisUrl = None,
    cluster: Cluster = False,
    data: DataFolder = USER_DATA,
) -> None:
    """Show who has banned or renamed a player, dismissed reports or ended a room, and when."""
    from labyrinth.cli import lookups, operator

    operator.operate(redis, cluster, data, partial(lookups.list_acts, as_json))


@rooms.command("list")
def list_rooms(
    redis: RedisUrl = None, cluster: Cluster = False, data: DataFolder = USER_DATA
) -> None:
    """Show every room that is not over, with its players' ids."""
    from labyrinth.cli import lookups, operator

    operator.operate(redis, cluster, data, lookups.list_rooms)


@rooms.command("end")
def end_room(
    code: Annotated[str, typer.Argument(metavar="CODE", help="From `labyrinth rooms list`.")],
    redis: RedisUrl = None,
    cluster: Cluster = False,
    data: DataFolder = USER_DATA,
) -> None:
    """Call a room off, with no winner and no change to ratings."""
    from labyrinth.cli import operator

    operator.operate(redis, cluster, data, lambda services: operator.end_room(services, code))


@players.command("find")
def find_players(
    text: Annotated[
        str, typer.Argument(metavar="TEXT", help="A part of a name, an id, or a profile's URL.")
    ],
    as_json: AsJson = False,
    redis: RedisUrl = None,
    cluster: Cluster = False,
    data: DataFolder = USER_DATA,
) -> None:
    """Show the players whose name holds a text, in any case and with any accents."""
    from labyrinth.cli import lookups, operator

    operator.operate(redis, cluster, data, partial(lookups.find_players, text, as_json))


@players.command("rename")
def rename_player(
    player: PlayerId,
    name: Annotated[str, typer.Argument(metavar="NAME", help="1-24 characters.")],
    redis: RedisUrl = None,
    cluster: Cluster = False,
    data: DataFolder = USER_DATA,
) -> None:
    """Give a player another name, which shows everywhere."""
    from labyrinth.cli import operator

    operator.operate(
        redis, cluster, data, lambda services: operator.rename_player(services, player, name)
    )


@players.command("ban")
def ban_player(
    player: PlayerId,
    undo: Annotated[bool, typer.Option("--undo", help="Lift the ban.")] = False,
    redis: RedisUrl = None,
    cluster: Cluster = False,
    data: DataFolder = USER_DATA,
) -> None:
    """Ban a player. This resigns their games, and hides their name everywhere."""
    from labyrinth.cli import operator

    operator.operate(
        redis, cluster, data, lambda services: operator.ban_player(services, player, undo)
    )
