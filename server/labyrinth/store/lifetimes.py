"""How long things stay in Redis. docs/storage.md lists them for hosts."""

DAY_MS = 86_400_000

RECORD_DAYS = 90
"""A finished game, unless the host chooses otherwise."""
UNPLAYED_ROOM_MS = DAY_MS
"""A table that was called off before its start."""
LAST_PATCHES_MS = 3_600_000
"""After a game's end. Whoever comes back later gets a snapshot."""
UNUSED_GUEST_MS = 30 * DAY_MS
"""From the last visit of one who has finished no game and made no recovery code."""
GUEST_MS = 730 * DAY_MS
"""From the last visit of anyone else."""
