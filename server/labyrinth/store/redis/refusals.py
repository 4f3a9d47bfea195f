"""Turns a refused password, right or certificate into an error that says what to do."""

import ssl

from labyrinth.errors import StoreError
from labyrinth.store.redis.address import PASSWORD_ADVICE

ACL_RULE = (
    "~lab:* &lab:* +@string +@hash +@list +@set +@sortedset +@keyspace +@pubsub -@dangerous "
    "+eval +evalsha +info +time +ping +wait +bgrewriteaof +bgsave +select +asking "
    "+cluster|slots"
)
NAME_MISMATCHES = (62, 64)  # These are OpenSSL's codes for a wrong host name and IP address.
_TOO_MANY_CLIENTS = "ERR max number of clients"


class AccessError(StoreError):
    """Redis and this node do not accept each other, and will not until a setting changes."""


def reply_error(reply: Exception) -> StoreError:
    """Return the error to raise for an error reply to any command but `AUTH`."""
    text = str(reply)
    if text.startswith("NOAUTH"):
        return AccessError(
            "NOAUTH: Redis wants a password. Give it as in redis://USER:PASSWORD@HOST:PORT."
        )
    # Within a script, Redis 7.0 and its successors word a missing right in their own ways.
    if text.startswith(("NOPERM", "ERR The user executing the script", "ERR ACL failure")):
        return AccessError(f"{text.rstrip('.')}. Give the Redis user these rights: {ACL_RULE}")
    return StoreError(text)


def sign_in_refusal(reply: Exception) -> StoreError:
    """Leave out the reply's text, since a server that lacks `AUTH` quotes the arguments in it."""
    text = str(reply)
    if text.startswith("WRONGPASS"):
        return AccessError(
            f"WRONGPASS: the user or password is wrong, or the user is off. {PASSWORD_ADVICE}"
        )
    if text.startswith(_TOO_MANY_CLIENTS):
        return StoreError("Redis has too many clients. Raise its `maxclients`.")
    if text.startswith("DENIED"):
        return AccessError("DENIED: Redis is in protected mode. Give its default user a password.")
    return AccessError("Redis takes no password. Leave it out of the address, or set one in Redis.")


def certificate_refusal(error: ssl.SSLCertVerificationError) -> AccessError:
    advice = (
        "Use a host name that the certificate lists. If a cluster's servers each have their own, "
        "set `cluster-announce-hostname` and `cluster-preferred-endpoint-type hostname`."
        if error.verify_code in NAME_MISMATCHES
        else "It must be in date, and from an authority that the system trusts or that "
        "?ssl_ca_certs=FILE in the address names."
    )
    return AccessError(f"certificate verify failed: {error.verify_message.rstrip('.')}. {advice}")
