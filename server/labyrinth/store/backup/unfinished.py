"""Writes a file under a hidden name, which it keeps until it is complete."""

import fcntl
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from labyrinth.store.redis.embedded.folder import sync_folder, try_lock

_PREFIX = ".labyrinth-"
_SUFFIX = ".unfinished"


@contextmanager
def replacing(file: Path) -> Iterator[BinaryIO]:
    """Yield a file that only its owner can read, and that becomes `file` if nothing fails."""
    remove_leftovers(file.parent)
    descriptor, name = tempfile.mkstemp(_SUFFIX, _PREFIX, file.parent)
    try:
        with os.fdopen(descriptor, "wb") as unfinished:
            fcntl.flock(unfinished, fcntl.LOCK_EX)
            yield unfinished
            unfinished.flush()
            os.fsync(descriptor)
            Path(name).replace(file)
    finally:
        Path(name).unlink(missing_ok=True)
    sync_folder(file.parent)


def remove_leftovers(folder: Path) -> None:
    """Remove what killed backups have left. A living backup holds a lock on its file."""
    for path in folder.glob(f"{_PREFIX}*{_SUFFIX}"):
        with suppress(OSError), path.open("r+b") as file:
            # An empty file may be one that its writer has yet to lock.
            if path.stat().st_size and try_lock(file):
                path.unlink()
    # A killed backup of the release with format 1 leaves a copy of the whole data folder.
    for path in folder.glob(f"{_PREFIX}????????/data/server.lock"):
        with suppress(OSError), path.open("r+b") as file:
            if try_lock(file):
                shutil.rmtree(path.parents[1])
