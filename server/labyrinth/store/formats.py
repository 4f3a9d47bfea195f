"""The stored format's number, and the check that refuses data of a later release."""

from labyrinth.errors import StoreError

STORED_FORMAT = 3


class NewerFormatError(StoreError):
    """A later release has used the data."""


def require_known_format(stored: bytes | int) -> None:
    if int(stored) > STORED_FORMAT:
        raise NewerFormatError(
            f"This data was stored by a newer version (format {int(stored)}, and this one reads "
            f"up to {STORED_FORMAT}). It has not been touched. Upgrade to use it."
        )
