"""Implements `labyrinth simulate`, which plays games between bots and prints statistics."""

import asyncio
import random
import secrets
from pathlib import Path
from typing import Any, NoReturn

import msgspec
import typer
from msgspec.structs import replace
from rich.console import Console
from rich.progress import track
from rich.table import Table
from rich.text import Text

from labyrinth.bots.levels import BOTS, Bot
from labyrinth.bots.series import (
    BotError,
    Outcome,
    PlayedGame,
    Share,
    Summary,
    play_and_log,
    summarise,
)
from labyrinth.cli.bot_files import BotFileError, FileBot
from labyrinth.records.record import Participant, chained_actions, start_record
from labyrinth.rules.board import SEATING_ORDER
from labyrinth_protocol.bodies import RoomRequest
from labyrinth_protocol.state import Options

_PLACES = ("first", "second", "third", "fourth")
_SEEDS = 1_000_000


def run_simulate(
    bots: str,
    games: int,
    seed: int | None,
    losses: Path | None,
    as_json: bool,
    *,
    goal: int,
    stir: bool,
    rounds: int,
) -> None:
    listed = _read_bots(bots)
    seed = secrets.randbelow(_SEEDS) if seed is None else seed
    options = RoomRequest(len(listed), turn_seconds=0, rounds=rounds, goal=goal, stir=stir).options
    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
        loop = runner.get_loop()
        try:
            players = [
                BOTS[w.bot] if w.bot else FileBot(Path(w.name).expanduser(), loop) for w in listed
            ]
            summary = summarise(_play(listed, players, options, seed, games, losses))
        except BotFileError as error:
            _fail(str(error))
        except OSError as error:
            _fail(f"The lost games cannot be saved in {losses}: {error.strerror}.")
    names = [who.name for who in listed]
    if as_json:
        print(msgspec.json.encode(_document(names, seed, options, summary)).decode())
    else:
        _print_tables(names, seed, options, summary)


def _fail(message: str) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(1)


def _read_bots(bots: str) -> list[Participant]:
    named: dict[str, Participant] = {level: Participant(level, bot=level) for level in BOTS}
    names = [name.strip() for name in bots.split(",")]
    is_known = all(name.lower() in named or name.lower().endswith(".py") for name in names)
    if not is_known or not 2 <= len(names) <= len(SEATING_ORDER):
        raise typer.BadParameter(
            f"{bots!r}. List 2 to {len(SEATING_ORDER)} of {', '.join(BOTS)} and .py files, "
            "such as hard,easy or bot.py,hard.",
            param_hint="'--bots'",
        )
    return [named.get(name.lower()) or Participant(name, program=True) for name in names]


def _play(
    listed: list[Participant],
    players: list[Bot],
    options: Options,
    seed: int,
    games: int,
    losses: Path | None,
) -> list[Outcome]:
    if losses:
        losses.mkdir(parents=True, exist_ok=True)
    errors, outcomes = Console(stderr=True), []
    for number in track(
        range(games), "Playing", console=errors, transient=True, disable=not errors.is_terminal
    ):
        random.seed(f"{seed} {number} file")  # A bot that draws from `random` then repeats too.
        try:
            game = play_and_log(players, options, seed, number)
        except BotError as error:
            where = f"game {number + 1} of --seed {seed}, {error.where}"
            raise BotFileError(f"{listed[error.bot].name} failed in {where}: {error}") from None
        outcomes.append(game.outcome)
        winners = game.end.result.winners if game.end.result else ()
        if losses and all(game.listed[seat] != 0 for seat in winners):
            file = losses / f"seed-{seed}-game-{number + 1}.json"
            file.write_bytes(_record(game, listed, options))
    return outcomes


def _record(game: PlayedGame, listed: list[Participant], options: Options) -> bytes:
    assert game.end.result
    players = {
        seat: replace(listed[index], name=Path(listed[index].name).name)
        for seat, index in game.listed.items()
    }
    record = start_record(
        game.setup, options=options, players=players, hands=game.end.hands, result=game.end.result
    )
    return msgspec.json.encode(replace(record, actions=list(chained_actions(record, game.steps))))


def _document(names: list[str], seed: int, options: Options, summary: Summary) -> dict[str, Any]:
    return {
        "bots": names,
        "seed": seed,
        "goal": options.goal,
        "stir": options.stir,
        "round_limit": options.rounds,
        "games": summary.games,
        "wins": [share.count for share in summary.wins],
        "intervals": [share.interval for share in summary.wins],
        "wins_by_turn_order": [share.count for share in summary.wins_by_turn_order],
        "shared": summary.shared.count,
        "at_round_limit": summary.at_round_limit.count,
        "rounds": summary.rounds,
        "moves": summary.moves,
    }


def _print_tables(names: list[str], seed: int, options: Options, summary: Summary) -> None:
    shares = _table("", "Games", "Share", "95 % interval")
    for name, share in zip(names, summary.wins, strict=True):
        shares.add_row(Text(f"Won by {name}"), *_cells(share))
    shares.add_row("First place shared", *_cells(summary.shared))
    shares.add_row()
    for place, share in zip(_PLACES, summary.wins_by_turn_order, strict=False):
        shares.add_row(f"Won by the {place} to move", *_cells(share))
    shares.add_row()
    shares.add_row("Reached the round limit", *_cells(summary.at_round_limit))
    lengths = _table("Length", "Median", "95th percentile", "Longest")
    for unit, spread in ("Rounds", summary.rounds), ("Moves", summary.moves):
        lengths.add_row(unit, *map(str, msgspec.structs.astuple(spread)))
    console = Console(highlight=False)
    table = f"a goal of {options.goal} cards"
    table += ", the stir" if options.stir else ""
    table += f", {options.rounds} rounds" if options.rounds != RoomRequest().rounds else ""
    heading = f"Seed {seed}, {table}, games played: {summary.games:,}"
    for part in heading, "", shares, "", lengths:
        console.print(part)


def _table(label: str, *figures: str) -> Table:
    table = Table(label, box=None, pad_edge=False)
    for heading in figures:
        table.add_column(heading, justify="right")
    return table


def _cells(share: Share) -> tuple[str, str, str]:
    low, high = (100 * end for end in share.interval)
    return f"{share.count:,}", f"{100 * share.count / share.games:.1f} %", f"{low:.1f}-{high:.1f} %"
