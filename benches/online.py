"""Bots in one room, on loopback, through a proxy that delays them. Prints a line of JSON for each bot.

python3 benches/online.py KESHIK [--players N] [--ticks N] [-- arguments for the host's `sim`]
"""

import argparse
import asyncio
import contextlib
import json
import os
import random
import tempfile
import time

PIPE = asyncio.subprocess.PIPE
ONE_WAY, JITTER = 0.075, 0.025
# The last player's link stalls for a second, this often.
STALLS = 20


async def carry(reader: asyncio.StreamReader, writer: asyncio.StreamWriter, stalls: bool) -> None:
    """Passes bytes on late, and in order."""
    queue: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()

    async def deliver() -> None:
        while (item := await queue.get())[1]:
            await asyncio.sleep(item[0] - time.monotonic())
            if not writer.is_closing():
                writer.write(item[1])
        writer.close()

    delivering = asyncio.create_task(deliver())
    while True:
        try:
            data = await reader.read(1 << 16)
        except ConnectionError:
            data = b""
        now = time.monotonic()
        stall = max(0.0, 1 - now % STALLS) if stalls else 0.0
        queue.put_nowait((now + stall + ONE_WAY + random.uniform(-JITTER, JITTER), data))
        if not data:
            return await delivering


async def proxy(port: int, stalls: bool) -> int:
    """Gives the port of a delaying proxy to the relay."""

    async def attend(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        back, onward = await asyncio.open_connection("127.0.0.1", port)
        with contextlib.suppress(asyncio.CancelledError):
            await asyncio.gather(carry(reader, onward, stalls), carry(back, writer, stalls))

    server = await asyncio.start_server(attend, "127.0.0.1", 0)
    return int(server.sockets[0].getsockname()[1])


async def play(keshik: str, players: int, ticks: int, hosting: list[str], homes: str) -> None:
    relay = await asyncio.create_subprocess_exec(keshik, "relay", "--listen", "127.0.0.1:0", stderr=PIPE)
    bots: list[asyncio.subprocess.Process] = []
    try:
        assert relay.stderr
        port, room = int((await relay.stderr.readline()).rsplit(b":", 1)[1]), ""
        for seat in range(players):
            address = f"ws://127.0.0.1:{await proxy(port, seat == players - 1)}"
            role = ["--join", f"{address}/#{room}"] if seat else ["--host", address, "--wait-for", str(players), *hosting]
            home = {**os.environ, "KESHIK_HOME": f"{homes}/{seat}"}
            bot = await asyncio.create_subprocess_exec(
                keshik, "sim", "--threads", "1", "--ticks", str(ticks), *role, stdout=PIPE, env=home
            )
            bots.append(bot)
            assert bot.stdout
            room = room or json.loads(await bot.stdout.readline())["invite"].split("#")[1]
        for bot in bots:
            report = json.loads((await bot.communicate())[0])
            fields = ["seat", "ticks", "outcome", "hash", "desyncs", "longest_wait_ms", "bytes_per_second", "state_bytes"]
            print(json.dumps({field: report[field] for field in fields}))
    finally:
        for process in [relay, *bots]:
            if process.returncode is None:
                process.kill()
                await process.wait()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("keshik")
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--ticks", type=int, default=72_000)
    parser.add_argument("hosting", nargs="*")
    given = parser.parse_intermixed_args()
    with tempfile.TemporaryDirectory() as homes:
        run = play(given.keshik, given.players, given.ticks, given.hosting, homes)
        asyncio.run(asyncio.wait_for(run, given.ticks / 20 + 60))


if __name__ == "__main__":
    main()
