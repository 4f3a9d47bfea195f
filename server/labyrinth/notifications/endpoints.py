"""Decides to which addresses the server may post a push message.

A guest chooses the endpoint, so without this rule they could aim the server at any address.
"""

import re
from collections.abc import Collection

# These are the services of Chrome and its relatives, Chromium, Firefox, Safari and Edge.
_KNOWN_ORIGIN = re.compile(
    r"https://(fcm\.googleapis\.com|jmt17\.google\.com|updates\.push\.services\.mozilla\.com"
    r"|([a-z0-9-]+\.)+(?P<family>push\.apple\.com|notify\.windows\.com))"
)
# The form is narrow on purpose. No two URL parsers disagree about the host of such an address.
_URL = re.compile(
    r"(?P<scheme>https?)://(?P<host>[a-z0-9-]+(\.[a-z0-9-]+)*)(:(?P<port>[1-9][0-9]{0,4}))?"
    r"(/[\w.~%!$&'()*+,;=:@/?-]*)?",
    re.ASCII | re.IGNORECASE,
)
_DEFAULT_PORTS = {"http": "80", "https": "443"}


def origin_of(url: str) -> str | None:
    """Return a plain URL's origin in lower case and without a default port, or else None."""
    found = _URL.fullmatch(url)
    if found is None or int(found["port"] or 0) > 65_535:
        return None
    scheme, port = found["scheme"].lower(), found["port"]
    origin = f"{scheme}://{found['host'].lower()}"
    return origin if port in (None, _DEFAULT_PORTS[scheme]) else f"{origin}:{port}"


def service_of(endpoint: str) -> str:
    """Name an endpoint's service. Apple and Microsoft have many hosts, which count as one."""
    origin = origin_of(endpoint) or ""
    known = _KNOWN_ORIGIN.fullmatch(origin)
    return known["family"] if known and known["family"] else origin.partition("://")[2]


def is_allowed(endpoint: str, added_origins: Collection[str]) -> bool:
    origin = origin_of(endpoint)
    return origin is not None and (origin in added_origins or bool(_KNOWN_ORIGIN.fullmatch(origin)))
