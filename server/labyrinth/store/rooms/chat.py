"""Publishes players' chat phrases to the other nodes, and keeps those of a game over days."""

import msgspec

from labyrinth.store.keys import RoomKeys
from labyrinth.store.lifetimes import VISIT_MS
from labyrinth.store.redis.client import RedisClient
from labyrinth.store.redis.scripts import Script
from labyrinth_protocol.to_client import KeptPhrase

CHAT_COOLDOWN_MS = 3_000
_MOST_KEPT = 100
_CHAT = Script(__file__, "chat")
_decode = msgspec.json.Decoder(KeptPhrase).decode


class ChatStore:
    def __init__(self, redis: RedisClient) -> None:
        self._redis = redis

    async def publish(
        self, keys: RoomKeys, seat: str, speaker_id: str, message: bytes, kept: KeptPhrase | None
    ) -> bool:
        """Return False, and publish nothing, if the seat's cooldown has not ended."""
        entry = msgspec.json.encode(kept) if kept else b""
        lines = b"%s\n%s" % (message, speaker_id.encode())
        is_sent = await self._redis.run(
            _CHAT,
            (keys.chat_cooldown(seat), keys.channel, keys.phrases),
            (CHAT_COOLDOWN_MS, self._redis.publisher_id, lines, entry, _MOST_KEPT, VISIT_MS),
        )
        return bool(is_sent)

    async def kept(self, keys: RoomKeys) -> list[KeptPhrase]:
        return [*map(_decode, await self._redis.call("LRANGE", keys.phrases, 0, -1))]
