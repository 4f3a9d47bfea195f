"""Prints, as TypeScript, the constants on which the server and the browser client must agree."""

import json
from typing import get_args

from labyrinth.store.accounts.guests import TRANSFER_SECONDS
from labyrinth.store.lifetimes import GUEST_MS
from labyrinth_protocol.safety import ReportReason
from labyrinth_protocol.words import Phrase

_CONSTANTS: dict[str, object] = {
    "GUEST_MS": GUEST_MS,
    "PHRASES": get_args(Phrase),
    "REPORT_REASONS": get_args(ReportReason),
    "TRANSFER_SECONDS": TRANSFER_SECONDS,
}

if __name__ == "__main__":
    print(
        "// Generated from labyrinth.web.shared_constants by scripts/generate-types. Do not edit."
    )
    for name, value in _CONSTANTS.items():
        print(f"export const {name} = {json.dumps(value)} as const;")
