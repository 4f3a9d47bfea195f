"""Runs three nodes and Redis as processes, with a proxy on every link, and injects faults."""

import asyncio
import json
from collections import Counter

from tests.support.clients import eventually
from tests.support.processes import COMMAND, Processes
from tests.support.proxy import Proxy
from tests.support.redis_servers import RedisServer

NODES = 3


class Deployment:
    def __init__(self, random, longest_fault_seconds, flags=(), command=COMMAND):
        self._flags, self._command = flags, command
        self.faults = Counter()
        self._random = random
        self._longest_seconds = longest_fault_seconds
        self._pending_faults = []

    async def start(self, folder, stack):
        self.log = folder / "nodes.log"
        self._log = stack.enter_context(self.log.open("ab"))
        self.redis = await stack.enter_async_context(RedisServer(folder, appendfsync="always"))
        self._redis_proxies = [
            await stack.enter_async_context(Proxy(lambda: self.redis.port)) for _ in range(NODES)
        ]
        self._processes = Processes(folder, stack)
        self.sites = await asyncio.gather(*map(self._serve, range(NODES)))
        self.balancer = await stack.enter_async_context(
            Proxy(lambda: self._random.choice(self.sites).port)
        )

    def logged_errors(self):
        lines = self.log.read_text().splitlines()
        return [f"a node logged {line}" for line in lines if not _is_harmless(line)]

    async def inject_fault(self):
        """Start one fault and end it. Every kind of fault is used once before any repeats."""
        if not self._pending_faults:
            self._pending_faults = self._kinds_of_fault()
            self._random.shuffle(self._pending_faults)
        fault = self._pending_faults.pop()
        await fault(self._random.randrange(NODES))
        self.faults[fault.__name__] += 1

    def _kinds_of_fault(self):
        return [
            *(self.kill_node, self.restart_node, self.kill_redis),
            *(self.stall_redis_link, self.cut_redis_link, self.lose_redis_replies),
            *(self.stall_clients, self.cut_clients, self.lose_replies_to_clients),
        ]

    async def kill_node(self, node):
        self.sites[node].process.kill()
        await self._replace(node)

    async def restart_node(self, node):
        self.sites[node].process.terminate()
        await self._replace(node)

    async def kill_redis(self, _):
        await self.redis.kill()
        await self._let_fault_last()
        await self.redis.start()

    async def stall_redis_link(self, node):
        await self._stall(self._redis_proxies[node])

    async def cut_redis_link(self, node):
        await self._cut(self._redis_proxies[node])

    async def lose_redis_replies(self, node):
        await self._lose_replies(self._redis_proxies[node])

    async def stall_clients(self, _):
        await self._stall(self.balancer)

    async def cut_clients(self, _):
        await self._cut(self.balancer)

    async def lose_replies_to_clients(self, _):
        await self._lose_replies(self.balancer)

    async def _stall(self, proxy):
        proxy.stall()
        await self._let_fault_last()
        proxy.restore()

    async def _cut(self, proxy):
        proxy.cut()
        await self._let_fault_last()
        proxy.restore()

    async def _lose_replies(self, proxy):
        """Drop replies while requests still arrive, then cut, since TCP never skips bytes."""
        proxy.drops_replies = True
        await self._let_fault_last()
        proxy.cut()
        proxy.restore()

    async def _let_fault_last(self):
        """Wait a random time: mostly a moment, and sometimes longer than any timeout."""
        await asyncio.sleep(self._longest_seconds * self._random.random() ** 3)

    async def _replace(self, node):
        await self.sites[node].process.wait()
        self.sites[node] = await self._serve(node)

    async def _serve(self, node):
        redis = f"redis://127.0.0.1:{self._redis_proxies[node].port}"
        return await self._processes.serve(
            "--redis", redis, "--no-limits", *self._flags, command=self._command, log=self._log
        )


class ReplicatedDeployment(Deployment):
    """Redis has a replica, and the nodes' address follows the master, as a managed Redis's does."""

    async def start(self, folder, stack):
        await super().start(folder, stack)
        self._folder, self._stack = folder, stack
        await self._add_replica()

    def _kinds_of_fault(self):
        return [self.fail_over, self.fail_over, self.kill_node, self.lose_redis_replies]

    async def fail_over(self, _):
        """The master dies with writes that have not reached its replica."""
        self._link.stall()
        await asyncio.sleep(self._random.uniform(0.2, 1))
        await self.redis.kill()
        self._link.cut()
        await self._replica.execute("REPLICAOF", "NO", "ONE")
        self.redis = self._replica
        await self._let_fault_last()
        await self._add_replica()

    async def _add_replica(self):
        enter = self._stack.enter_async_context
        self._replica = await enter(RedisServer(self._folder))
        self._link = await enter(Proxy(self.redis.port))
        await self._replica.follow(self._link.port)

        async def is_known_to_all_nodes():
            return (await self.redis.execute("CLIENT", "LIST")).count(b"cmd=wait") >= NODES

        await eventually(is_known_to_all_nodes)


def _is_harmless(line):
    return line.startswith("{") and json.loads(line)["level"] != "error"
