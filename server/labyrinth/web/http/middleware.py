"""The ASGI middleware that rate-limits each HTTP request and adds the security headers."""

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from labyrinth.errors import RefusedError
from labyrinth.web.admission import Admission
from labyrinth.web.http.responses import refusal_response

_CONTENT_SECURITY_POLICY = (
    b"default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    b"font-src 'self'; connect-src 'self'; manifest-src 'self'; base-uri 'self'; "
    b"form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", _CONTENT_SECURITY_POLICY),
    (b"x-content-type-options", b"nosniff"),
    (b"x-frame-options", b"DENY"),
    # A room's URL is enough to enter it, so it must not leak to other sites.
    (b"referrer-policy", b"no-referrer"),
    (b"cross-origin-opener-policy", b"same-origin"),
    (b"permissions-policy", b"camera=(), microphone=(), geolocation=()"),
]


def with_middleware(app: ASGIApp, admission: Admission) -> ASGIApp:
    """Wrap the app. Routes then see the client's own address and scheme, not a proxy's."""

    async def middleware(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_HEADERS]
            await send(message)

        headers, (peer, _) = Headers(scope=scope), scope["client"] or ("", 0)
        forwarded_for = headers.getlist("x-forwarded-for")
        if not forwarded_for and ("forwarded" in headers or "x-real-ip" in headers):
            admission.warn_of_shared_limits()
        caller = admission.caller(peer, forwarded_for)
        scope["client"], scope["peer"] = (caller, 0), peer
        if admission.is_proxy(peer) and headers.get("x-forwarded-proto") == "https":
            scope["scheme"] = "https"
        responder = app
        try:
            admission.requests.spend(caller)
        except RefusedError as refusal:
            responder = refusal_response(refusal)
        await responder(scope, receive, send_with_headers)

    return middleware
