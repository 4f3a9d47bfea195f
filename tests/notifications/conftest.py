import pytest

from labyrinth.store import keys
from labyrinth.store.inbox import PUSH_LEASE_MS
from tests.support.clients import eventually
from tests.support.push_service import PushService


@pytest.fixture
async def service(world):
    """A push service, to which the world's one node may send."""

    async def until_idle():
        """Wait until no job is in an outbox, is due or is being worked on."""

        async def is_idle():
            world.site.services.push.wake()
            pipeline = world.redis.pipeline()
            pipeline.zcount(keys.PUSH_JOBS, 0, world.clock.now_ms() + PUSH_LEASE_MS + 500)
            pipeline.exists(*(shard.outbox for shard in keys.ALL_SHARDS))
            return not any(await pipeline.execute())

        await eventually(is_idle)

    async with PushService() as service:
        await world.site.stop()
        world.site = await world.start_node(push_origins=(service.origin,))
        service.until_idle = until_idle
        yield service
