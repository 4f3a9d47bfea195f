"""A push service on loopback, with the browsers that are subscribed at it.

It checks each message's signature (RFC 8292) and decrypts it (RFC 8291) by itself, without the
libraries that the server sends with. Give a node its `origin` as one of the `push_origins`.
"""

import asyncio
import json
import re
import secrets
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import dataclass

from aiohttp import web
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.support.clients import bearer, eventually

CURVE = ec.SECP256R1()


def _encoded(raw):
    return urlsafe_b64encode(raw).rstrip(b"=").decode()


def _decoded(text):
    return urlsafe_b64decode(text + "==")


@dataclass
class Push:
    payload: dict
    headers: dict
    """The names are in lower case."""
    subject: str


class Device:
    """One browser's subscription."""

    def __init__(self, origin, server_key):
        self.name = secrets.token_hex(8)
        self.server_key = server_key
        self._key, self._auth = ec.generate_private_key(CURVE), secrets.token_bytes(16)
        self._public = self._key.public_key().public_bytes(
            Encoding.X962, PublicFormat.UncompressedPoint
        )
        self.subscription = {
            "endpoint": f"{origin}/push/{self.name}",
            "expirationTime": None,
            "keys": {"p256dh": _encoded(self._public), "auth": _encoded(self._auth)},
        }
        self.attempts = 0
        self.received = []
        self.refusals = []
        """The status, headers and any body with which to answer and lose the next messages."""

    @property
    def kinds(self):
        return [push.payload["kind"] for push in self.received]

    async def until_received(self, nth=1):
        """Wait for the `nth` message, and return its payload."""

        async def has_it():
            return len(self.received) >= nth

        await eventually(has_it)
        return self.received[nth - 1].payload

    async def until_attempted(self, nth=1):
        async def has_been():
            return self.attempts >= nth

        await eventually(has_been)

    def decrypt(self, body):
        salt, sender, ciphertext = body[:16], body[21:86], body[86:]
        shared = self._key.exchange(
            ec.ECDH(), ec.EllipticCurvePublicKey.from_encoded_point(CURVE, sender)
        )
        info = b"WebPush: info\0" + self._public + sender
        material = HKDF(SHA256(), 32, self._auth, info).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(material)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(material)
        padded = AESGCM(key).decrypt(nonce, ciphertext, None).rstrip(b"\0")
        assert padded.endswith(b"\2")
        return json.loads(padded[:-1])


class PushService:
    """Use it in `async with`. At the end, it fails the test if any message was malformed."""

    def __init__(self, tls=None):
        self._tls = tls

    async def __aenter__(self):
        self._devices, self._errors = {}, []
        self.answering = asyncio.Event()
        """Clear this to make every request hang until it is set again."""
        self.answering.set()
        self.delay_seconds = 0
        """How long a message takes to arrive. It is lost if its sender goes meanwhile."""
        app = web.Application(client_max_size=4096)
        app.router.add_post("/push/{name}", self._receive)
        self._runner = web.AppRunner(app, handler_cancellation=True, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, ssl_context=self._tls).start()
        scheme = "https" if self._tls else "http"
        self.origin = f"{scheme}://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()
        assert self._errors == []

    def device(self, server_key):
        device = Device(self.origin, server_key)
        self._devices[device.name] = device
        return device

    async def subscribe(self, site, guest):
        """Subscribe a new device of the guest's, as a browser would."""
        device = self.device((await site.http.get("/api/push")).raise_for_status().json()["key"])
        answer = await site.http.post(
            "/api/guests/me/push", json=device.subscription, headers=bearer(guest)
        )
        answer.raise_for_status()
        return device

    async def _receive(self, request):
        device, body = self._devices[request.match_info["name"]], await request.read()
        headers = {name.lower(): value for name, value in request.headers.items()}
        try:
            subject = self._check(headers, device.server_key)
            payload = device.decrypt(body)
        except Exception as error:
            self._errors.append(repr(error))
            return web.Response(status=400)
        device.attempts += 1
        await asyncio.sleep(self.delay_seconds)
        await self.answering.wait()
        if device.refusals:
            status, answer_headers, *body = device.refusals.pop(0)
            return web.Response(status=status, headers=answer_headers, text="".join(body))
        device.received.append(Push(payload, headers, subject))
        return web.Response(status=201)

    def _check(self, headers, server_key):
        token, key = re.fullmatch(r"vapid t=(\S+), ?k=(\S+)", headers["authorization"]).groups()
        signed, _, signature = token.rpartition(".")
        halves = (
            int.from_bytes(half) for half in (_decoded(signature)[:32], _decoded(signature)[32:])
        )
        public = ec.EllipticCurvePublicKey.from_encoded_point(CURVE, _decoded(server_key))
        public.verify(encode_dss_signature(*halves), signed.encode(), ec.ECDSA(SHA256()))
        header, claims = (json.loads(_decoded(part)) for part in signed.split("."))
        assert (key, header["alg"], claims["aud"]) == (server_key, "ES256", self.origin)
        assert 0 < claims["exp"] - time.time() <= 86_400
        assert claims["sub"].startswith(("mailto:", "https://"))
        assert (headers["content-encoding"], headers["ttl"].isdecimal()) == ("aes128gcm", True)
        assert re.fullmatch(r"[\w-]{1,32}", headers["topic"])
        return claims["sub"]
