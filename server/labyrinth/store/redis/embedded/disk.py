"""Finds out whether a disk has room for Redis's writes."""

import errno
import os
import shutil
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from labyrinth.errors import StoreError

MEGABYTE = 1_000_000
SPARE_BYTES = 4 * MEGABYTE
"""Redis starts only with this much room, since with less it would soon stop again."""
_FILE_BYTES_PER_MEMORY_BYTE = 1.5


class DiskFullError(StoreError):
    """A disk, a quota or a limit on the size of files leaves no room."""


def require_room(folder: Path, wanted: str = f"at least {SPARE_BYTES // MEGABYTE} MB") -> None:
    """Write a nameless file, because the disk's free space does not reflect quotas and limits."""
    try:
        with tempfile.TemporaryFile(dir=folder) as trial:
            trial.write(os.urandom(SPARE_BYTES))  # A file system may store zeros in no space.
            trial.flush()
            os.fsync(trial.fileno())
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            raise
        raise DiskFullError(
            f"The disk that holds {folder} is full ({error.strerror}). Free {wanted} there."
        ) from None


def require_room_for_rewrite(data: Path, info: Mapping[str, Any], purpose: str) -> None:
    """A rewrite that filled the disk would stop the Redis that the players are using."""
    size = min(
        int(info["aof_current_size"]), int(info["used_memory"]) * _FILE_BYTES_PER_MEMORY_BYTE
    )
    if (free := shutil.disk_usage(data).free) < size + SPARE_BYTES:
        raise StoreError(
            f"The disk that holds {data} is too full for {purpose}, which needs "
            f"{(size + SPARE_BYTES) / MEGABYTE:.0f} MB there and finds {free // MEGABYTE} MB. "
            "Free some room."
        )
