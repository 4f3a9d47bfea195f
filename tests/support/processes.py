"""Runs the `labyrinth` command in subprocesses, and stops them when the test ends."""

import asyncio
import os
import re
import sys
from pathlib import Path

from tests.support.clients import TIMEOUT_SECONDS, Site, eventually

COMMAND = Path(sys.executable).with_name("labyrinth")


class Processes:
    def __init__(self, folder, stack):
        self.data = folder / "data"
        self._stack = stack

    async def start(self, *arguments, command=COMMAND, env=None, log=asyncio.subprocess.PIPE):
        inherited = {k: v for k, v in os.environ.items() if not k.startswith("LABYRINTH_")}
        process = await asyncio.create_subprocess_exec(
            command,
            *map(str, arguments),
            stdout=asyncio.subprocess.PIPE,
            stderr=log,
            env=inherited | {"LABYRINTH_DATA": str(self.data)} | (env or {}),
        )

        @self._stack.push_async_callback
        async def stop():
            if process.returncode is None:
                process.terminate()
            await process.wait()

        return process

    async def run(self, *arguments, **how):
        """Run a command to its end, and return its exit code and all that it printed."""
        return await finished(await self.start(*arguments, **how))

    async def serve(self, *arguments, port=0, **how):
        process = await self.start("serve", "--port", port, *arguments, **how)
        line = await asyncio.wait_for(process.stdout.readline(), 3 * TIMEOUT_SECONDS)
        address = re.search(r"http://\S+:(\d+)", line.decode())
        assert address, await finished(process)
        site = Site(address[0], self._stack)
        site.process, site.port = process, int(address[1])
        return site

    async def first_backup(self):
        """Wait for the backup that a server makes at its start, and return its file."""

        async def made():
            return (self.data / "last-backup").exists() and next(self.data.glob("backups/*.backup"))

        return await eventually(made)


async def finished(process):
    out, err = await asyncio.wait_for(process.communicate(), 3 * TIMEOUT_SECONDS)
    return process.returncode, (out + (err or b"")).decode()
