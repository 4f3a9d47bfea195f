"""Decides whether a client may learn that a room's or a tournament's code exists."""

from labyrinth.errors import RefusedError
from labyrinth.web.services import Services


class TooManyWrongCodesError(RefusedError):
    def __init__(self) -> None:
        super().__init__("rate_limited", "Too many wrong codes. Try again in a minute.")


async def admit_code(services: Services, address: str, code: str, guest_id: str | None) -> None:
    """Once an address has tried too many wrong codes, admit a new one only if it is the guest's.

    The code's own room is not read, so a refusal takes the same time whether it exists or not.
    """
    limiter, database = services.limiters.codes, services.database
    if limiter.try_code(address, code):
        return
    if guest_id:
        rooms = await database.listings.of_guest(guest_id)
        tournaments = await database.tournaments.current_codes(guest_id)
        if code.upper() in [own.code for own in rooms] + tournaments:
            limiter.allow(address, code)
            return
    raise TooManyWrongCodesError
