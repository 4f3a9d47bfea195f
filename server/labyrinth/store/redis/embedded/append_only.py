"""Finds the damage in Redis's append-only files that can be repaired, and repairs it."""

import os
import shlex
import shutil
from dataclasses import dataclass
from pathlib import Path

from labyrinth.errors import StoreError
from labyrinth.store.redis.embedded.damage import BadEnd, find_bad_end
from labyrinth.store.redis.embedded.folder import (
    FILES,
    locked,
    new_aside,
    open_private,
    require_store,
    sync_folder,
)

_MANIFEST = "appendonly.aof.manifest"


@dataclass(frozen=True)
class Repair:
    summary: str
    lost: bytes | None = None
    """The bytes that were cut off, if any were."""


def listed_files(data: Path) -> list[Path]:
    """Return the files that Redis loads: the base file first, and the one that grows last."""
    lines = (data / FILES / _MANIFEST).read_text(errors="replace").splitlines()
    entries = [dict(zip(words[::2], words[1::2], strict=False)) for words in map(str.split, lines)]
    return [data / FILES / e.get("file", "") for e in entries if e.get("type") in ("b", "i")]


def stored_bytes(data: Path) -> int:
    return sum(file.stat().st_size for file in (data / FILES).glob("appendonly.aof.*.*.*"))


def require_intact(data: Path) -> None:
    """Refuse the damage with which Redis would start empty, or silently lose or change data."""
    command = f"labyrinth repair --data {shlex.quote(str(data))}"
    if _lacks_manifest(data):
        raise StoreError(
            f"{data / FILES} holds data, but its {_MANIFEST} is missing. "
            f"Put that file back, or write it anew with: {command}"
        )
    if (end := _first_bad_end(data)) and not end.is_unfinished_write:
        rest = end.read()
        fault = (
            "ends in zeros"
            if rest.endswith(b"\0")
            else f"is damaged in its last {len(rest):,} bytes"
        )
        raise StoreError(
            f"{end.file} {fault}, as a power cut can leave it. To keep all that precedes the "
            f"damage, and a copy of the original, run: {command}"
        )


def repair(data: Path) -> list[Repair]:
    """Repair what `require_intact` refuses."""
    require_store(data)
    repairs = []
    with locked(data):
        if _lacks_manifest(data):
            repairs.append(Repair(_write_manifest(data)))
        if end := _first_bad_end(data):
            repairs.append(_cut(data, end))
    return repairs


def _lacks_manifest(data: Path) -> bool:
    return not (data / FILES / _MANIFEST).exists() and stored_bytes(data) > 0


def _increments(data: Path) -> list[Path]:
    """Only these files are in the order of time, so that a beginning of them is a whole store."""
    files = listed_files(data) if (data / FILES / _MANIFEST).exists() else []
    return [file for file in files if file.name.endswith(".incr.aof") and file.is_file()]


def _first_bad_end(data: Path) -> BadEnd | None:
    return next(filter(None, map(find_bad_end, _increments(data))), None)


def _cut(data: Path, end: BadEnd) -> Repair:
    """Later files are emptied, since their writes build on the lost ones."""
    increments = _increments(data)
    later = increments[increments.index(end.file) + 1 :]
    aside = new_aside(data, "damaged")
    try:
        for file in end.file, *later:
            with file.open("rb") as original, open_private(aside / file.name) as copy:
                shutil.copyfileobj(original, copy)
                copy.flush()
                os.fsync(copy.fileno())
        sync_folder(aside)
        sync_folder(data)
    except BaseException:
        shutil.rmtree(aside)
        raise
    cut = end.read() + b"".join(file.read_bytes() for file in later)
    # The damage goes last, so that an interrupted repair is found to be needed again.
    for file in reversed(later):
        os.truncate(file, 0)
    os.truncate(end.file, end.offset)
    amount = f"{len(cut):,} {'bytes' if any(cut) else 'zeros'}"
    return Repair(f"Cut {amount} off the end of {end.file}. The original is in {aside}.", cut)


def _write_manifest(data: Path) -> str:
    """Only one file of each kind is unambiguous: of several, some may repeat the others' writes."""
    folder = data / FILES
    bases, increments = ([*folder.glob(f"appendonly.aof.*.{k}.*")] for k in ("base", "incr"))
    if len(bases) != 1 or len(increments) != 1:
        raise StoreError(
            f"{folder} does not hold exactly one base file and one incr file, so its manifest "
            "cannot be written anew. Put the manifest back, or restore a backup with --replace."
        )
    with (unfinished := folder / f"temp-{_MANIFEST}").open("w") as manifest:
        for file, kind in (bases[0], "b"), (increments[0], "i"):
            manifest.write(f"file {file.name} seq {file.name.split('.')[2]} type {kind}\n")
        manifest.flush()
        os.fsync(manifest.fileno())
    unfinished.replace(folder / _MANIFEST)
    return f"Wrote {folder / _MANIFEST} anew."
