"""Runs Redis 7 or Valkey on a TCP port, alone or as a cluster."""

import asyncio
import os
import random
import socket
from contextlib import suppress

from redis.asyncio import Redis
from redis.exceptions import RedisError

from labyrinth import binaries
from tests.support.clients import eventually

REDIS_BUILDS = {
    "redis-7": binaries.Binary(("redis-server",), (7, 0), "redis-server 7.0.*", "Install it."),
    "valkey": binaries.REDIS,
}
SLOTS = 16384


# No outgoing connection takes a port below the ephemeral range, and each test worker has its own.
_WORKER = int(os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw"))
_PORTS = [*range(10_000 + _WORKER, 32_000, int(os.environ.get("PYTEST_XDIST_WORKER_COUNT", "1")))]
random.SystemRandom().shuffle(_PORTS)


def free_port():
    """Pick a free port, and never the same one twice."""
    while True:
        with suppress(OSError), socket.socket() as probe:
            probe.bind(("127.0.0.1", port := _PORTS.pop()))
            return port


class RedisServer:
    def __init__(self, folder, build="valkey", **settings):
        """`build` is one of `REDIS_BUILDS`, or the path of a program."""
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}"
        self._build = build
        self.folder = folder / f"redis-{self.port}"
        self.folder.mkdir()
        defaults = {"port": self.port, "bind": "127.0.0.1", "appendonly": "yes", "save": ""}
        defaults["repl_diskless_sync_delay"] = 0
        self.settings = defaults | settings
        self.admin = Redis.from_url(self.url, password=settings.get("requirepass"), protocol=2)

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *_):
        await self.admin.aclose()
        await self.kill()

    async def start(self):
        flags = [
            str(part)
            for name, value in self.settings.items()
            for part in (f"--{name.replace('_', '-')}", value)
        ]
        known = REDIS_BUILDS.get(self._build)
        self.process = await asyncio.create_subprocess_exec(
            await asyncio.to_thread(binaries.fetch, known) if known else self._build,
            *("--logfile", "log", *flags),
            cwd=self.folder,
        )

        async def answers():
            assert self.process.returncode is None, (self.folder / "log").read_text()
            with suppress(RedisError):
                return await self.admin.ping()

        await eventually(answers)

    async def kill(self):
        if self.process.returncode is None:
            self.process.kill()
        await self.process.wait()
        await self.admin.connection_pool.disconnect()

    async def follow(self, port):
        """Become a replica of the server on that port, and wait until that is in effect."""
        await self.execute("REPLICAOF", "127.0.0.1", port)
        await _until_reply_contains(self, ("INFO", "replication"), b"master_link_status:up")

    async def until_replicated(self):
        """Wait until a replica of this master has all its writes."""
        await self.execute("FUNCTION", "FLUSH")  # `WAIT` needs a write, and this one has no key.
        assert await self.execute("WAIT", 1, 20_000) == 1

    def holds(self, text):
        """Return whether the text is in any of this server's files."""
        return any(text in file.read_bytes() for file in self.folder.rglob("*.[ar][od][fb]"))

    async def execute(self, *command):
        """Run a command, and return the reply without redis-py's parsing."""
        self.admin.response_callbacks.clear()
        return await self.admin.execute_command(*command)


class Cluster:
    """Three masters, each with a replica unless the test needs none."""

    async def start(self, folder, build, stack, has_replicas=True, tls=None):
        """With `tls`, the settings of the certificate files, the cluster announces TLS ports."""
        tls = tls and tls | {"tls_cluster": "yes", "tls_auth_clients": "no"}
        servers = [
            RedisServer(
                folder,
                build,
                cluster_enabled="yes",
                cluster_port=free_port(),
                cluster_node_timeout=3000,
                **(tls | {"tls_port": free_port()} if tls else {}),
            )
            for _ in range(6 if has_replicas else 3)
        ]
        for server in servers:
            await stack.enter_async_context(server)
            server.id = await server.execute("CLUSTER", "MYID")
        self.masters, self.replicas = servers[:3], servers[3:]
        self.url = self.masters[0].url
        for n, master in enumerate(self.masters):
            await master.execute("CLUSTER", "SET-CONFIG-EPOCH", n + 1)
            await master.execute(
                "CLUSTER", "ADDSLOTSRANGE", n * SLOTS // 3, (n + 1) * SLOTS // 3 - 1
            )
        for n, server in enumerate(servers):
            for other in servers[:n]:
                bus = other.settings["cluster_port"]
                await server.execute("CLUSTER", "MEET", "127.0.0.1", other.port, bus)
        for master, replica in zip(self.masters, self.replicas, strict=has_replicas):
            await _until_reply_contains(replica, ("CLUSTER", "NODES"), master.id)
            await replica.execute("CLUSTER", "REPLICATE", master.id)
        for server in servers:
            await _until_reply_contains(server, ("CLUSTER", "INFO"), b"cluster_state:ok")
            await _until_reply_contains(
                server, ("CLUSTER", "NODES"), b"slave ", times=len(self.replicas)
            )
        for replica in self.replicas:
            await _until_reply_contains(replica, ("INFO", "replication"), b"master_link_status:up")
        return self

    async def slot_of(self, key):
        return await self.masters[0].execute("CLUSTER", "KEYSLOT", key)

    async def master_of(self, key):
        slot = await self.slot_of(key)
        ranges = await self.masters[0].execute("CLUSTER", "SLOTS")
        port = next(master[1] for first, last, master, *_ in ranges if first <= slot <= last)
        return next(master for master in self.masters if master.port == port)

    async def move_slot_of(self, key, halfway):
        """Migrate the key's slot to the next master, awaiting `halfway()` after the first key."""
        slot, source = await self.slot_of(key), await self.master_of(key)
        target = self.masters[(self.masters.index(source) + 1) % 3]
        await target.execute("CLUSTER", "SETSLOT", slot, "IMPORTING", source.id)
        await source.execute("CLUSTER", "SETSLOT", slot, "MIGRATING", target.id)
        migrate = ("MIGRATE", "127.0.0.1", target.port, "", 0, 5000, "KEYS")
        await source.execute(*migrate, key)
        await halfway()
        while rest := await source.execute("CLUSTER", "GETKEYSINSLOT", slot, 100):
            await source.execute(*migrate, *rest)
        for master in target, source:
            await master.execute("CLUSTER", "SETSLOT", slot, "NODE", target.id)

    async def fail_over(self, master):
        """Kill a master once its replica has caught up, and wait for the replica's promotion."""
        await master.until_replicated()
        await master.kill()
        replica = self.replicas[self.masters.index(master)]
        await _until_reply_contains(replica, ("INFO", "replication"), b"role:master")


async def _until_reply_contains(server, command, text, times=1):
    async def contains():
        return (await server.execute(*command)).count(text) >= times

    await eventually(contains)
