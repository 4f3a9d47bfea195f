"""Finds the place at which one of Redis's incremental append-only files stops being sound.

Redis's own checks are not enough. It loads zeros in the middle of a value, and after a damaged
length it takes the rest of the file for an unfinished write, which it drops.
"""

import mmap
import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import hiredis

from labyrinth.store.redis.connection import pack

_BLOCK_BYTES = 1 << 16
_ZEROS = bytes(8)
_COMMAND_START = re.compile(rb"\*\d+\r\n\$\d+\r\n([A-Za-z]+)\r\n")


@dataclass(frozen=True)
class BadEnd:
    """All of a file from its first write that is not whole, or from that write's transaction."""

    file: Path
    offset: int
    is_unfinished_write: bool
    """Whether it is only the beginning of a write, which nobody was told had succeeded."""

    def read(self) -> bytes:
        with self.file.open("rb") as file:
            file.seek(self.offset)
            return file.read()


def find_bad_end(path: Path) -> BadEnd | None:
    if not path.is_file() or not (size := path.stat().st_size):
        return None
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ) as content:
        whole, parsed, wants_more = _read_commands(content)
        if whole == size:
            return None
        is_unfinished = (
            wants_more
            and (parsed == size or content[-1] != 0)
            and content.find(b"\0\0", parsed) < 0
            and not _COMMAND_START.search(content, parsed + 1)
        )
    return BadEnd(path, whole, is_unfinished)


def count_writes(damaged: bytes) -> int:
    """Count the commands that can still be recognised."""
    names = (name.upper() for name in _COMMAND_START.findall(damaged))
    return sum(name not in (b"MULTI", b"EXEC", b"SELECT") for name in names)


def _read_commands(content: mmap.mmap) -> tuple[int, int, bool]:
    """Return the ends of the last whole transaction and command, and whether the input ran out."""
    reader = hiredis.Reader()
    whole = parsed = 0
    is_in_transaction = False
    for start in range(0, len(content), _BLOCK_BYTES):
        reader.feed(content[start : start + _BLOCK_BYTES])
        try:
            for command in iter(reader.gets, False):
                # Redis writes a command in only one way, so packing it again checks every byte
                # of its framing.
                packed = pack(tuple(command))
                end = parsed + len(packed)
                if content[parsed:end] != packed or not command[0].isalpha():
                    return whole, parsed, False
                if _ZEROS in packed and _has_text_with_zeros(command):
                    return whole, parsed, False
                name, parsed = command[0].upper(), end
                is_in_transaction = name == b"MULTI" or (is_in_transaction and name != b"EXEC")
                whole = whole if is_in_transaction else parsed
        except (hiredis.ProtocolError, TypeError, IndexError, AttributeError, MemoryError):
            return whole, parsed, False  # The bytes are no list of strings.
    return whole, parsed, True


def _has_text_with_zeros(command: list[bytes]) -> bool:
    # An action's id is a field that a client has chosen, and so may hold anything.
    is_ack = command[0].upper() == b"HSETNX" and command[1].endswith(b":acks")
    return any(map(_is_text_with_zeros, command[3:] if is_ack else command))


def _is_text_with_zeros(value: bytes) -> bool:
    """A binary value may hold any bytes, but no other stored text has a run of zeros."""
    with suppress(UnicodeDecodeError):
        return _ZEROS in value and bool(value.decode().strip("\0"))
    return False
