"""Chooses the address that tells a push service who sends, which VAPID calls `sub`.

Apple refuses every message whose address is on a host that the internet cannot know.
"""

import re

_FALLBACK = "mailto:labyrinth@example.org"
_LOCAL_ENDINGS = "local|localhost|localdomain|internal|intranet|lan|home|corp|arpa|test|invalid"
_HOST = rf"([a-z0-9-]+\.)+(?!({_LOCAL_ENDINGS})\b)[a-z][a-z0-9-]+"
_EMAIL = re.compile(rf"(mailto:)?(?P<address>[\w.+'-]+@{_HOST})", re.ASCII | re.IGNORECASE)
_URL = re.compile(rf"(?-i:https)://{_HOST}(:\d+)?(/[!-~]*)?", re.ASCII | re.IGNORECASE)


def vapid_subject(hosts_contact: str | None, page_origin: str) -> str:
    """`--contact` is free text, so it is searched for an e-mail address, and then for a URL."""
    words = [word.strip("<>(),;.") for word in (hosts_contact or "").split()]
    for word in words:
        if email := _EMAIL.fullmatch(word):
            return f"mailto:{email['address']}"
    return next(filter(_URL.fullmatch, [*words, page_origin]), _FALLBACK)
