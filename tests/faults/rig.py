"""Three nodes and their Redis as real processes, with a proxy on every link, and their faults."""

import asyncio
from collections import Counter

from tests.support.processes import Processes
from tests.support.proxy import Proxy
from tests.support.redis_servers import RedisServer

NODES = 3


class Rig:
    def __init__(self, random, longest_fault_seconds):
        self.faults = Counter()
        self._random = random
        self._longest_seconds = longest_fault_seconds
        self._to_come = []

    async def start(self, folder, stack):
        self.log = folder / "nodes.log"
        self._log = stack.enter_context(self.log.open("ab"))
        self.redis = await stack.enter_async_context(RedisServer(folder, appendfsync="always"))
        self._links = [
            await stack.enter_async_context(Proxy(self.redis.port)) for _ in range(NODES)
        ]
        self._processes = Processes(folder, stack)
        self.sites = await asyncio.gather(*map(self._serve, range(NODES)))
        self.balancer = await stack.enter_async_context(
            Proxy(lambda: self._random.choice(self.sites).port)
        )

    async def strike(self):
        """Bring on one fault, and end it. Every kind comes once before any comes again."""
        if not self._to_come:
            self._to_come = [
                *(self.kill_node, self.restart_node, self.kill_redis),
                *(self.stall_redis_link, self.cut_redis_link, self.lose_redis_replies),
                *(self.stall_clients, self.cut_clients, self.lose_replies_to_clients),
            ]
            self._random.shuffle(self._to_come)
        fault = self._to_come.pop()
        await fault(self._random.randrange(NODES))
        self.faults[fault.__name__] += 1

    async def kill_node(self, node):
        self.sites[node].process.kill()
        await self._replace(node)

    async def restart_node(self, node):
        self.sites[node].process.terminate()
        await self._replace(node)

    async def kill_redis(self, _):
        await self.redis.kill()
        await self._linger()
        await self.redis.start()

    async def stall_redis_link(self, node):
        await self._stall(self._links[node])

    async def cut_redis_link(self, node):
        await self._cut(self._links[node])

    async def lose_redis_replies(self, node):
        await self._lose_replies(self._links[node])

    async def stall_clients(self, _):
        await self._stall(self.balancer)

    async def cut_clients(self, _):
        await self._cut(self.balancer)

    async def lose_replies_to_clients(self, _):
        await self._lose_replies(self.balancer)

    async def _stall(self, proxy):
        proxy.stall()
        await self._linger()
        proxy.mend()

    async def _cut(self, proxy):
        proxy.cut()
        await self._linger()
        proxy.mend()

    async def _lose_replies(self, proxy):
        """Requests still arrive. TCP never skips bytes, so it has to end in a cut."""
        proxy.drops_replies = True
        await self._linger()
        proxy.cut()
        proxy.mend()

    async def _linger(self):
        """Mostly for a moment, and sometimes for longer than any timeout."""
        await asyncio.sleep(self._longest_seconds * self._random.random() ** 3)

    async def _replace(self, node):
        await self.sites[node].process.wait()
        self.sites[node] = await self._serve(node)

    async def _serve(self, node):
        redis = f"redis://127.0.0.1:{self._links[node].port}"
        return await self._processes.serve("--redis", redis, "--no-limits", log=self._log)
