"""A slow network between two ports on loopback."""

import asyncio
import time
from contextlib import suppress

LOOPBACK = "127.0.0.1"
ROUND_TRIP, BYTES_A_SECOND, PACKET = 0.15, 1_000_000 / 8, 1460


async def _carry(reader, writer):
    """Packets queue for the wire without limit, as in a home router, and then travel."""
    travelling = asyncio.Queue()

    async def deliver():
        with suppress(ConnectionError):
            while (item := await travelling.get()) and not writer.is_closing():
                await asyncio.sleep(item[0] - time.monotonic())
                writer.write(item[1])
        writer.close()

    delivering, free_at = asyncio.create_task(deliver()), 0
    with suppress(ConnectionError):
        while packet := await reader.read(PACKET):
            free_at = max(free_at, time.monotonic()) + len(packet) / BYTES_A_SECOND
            travelling.put_nowait((free_at + ROUND_TRIP / 2, packet))
    travelling.put_nowait(None)
    await delivering


async def relay_to(port):
    """An asyncio server."""

    async def join(reader, writer):
        far_reader, far_writer = await asyncio.open_connection(LOOPBACK, port)
        await asyncio.gather(_carry(reader, far_writer), _carry(far_reader, writer))

    return await asyncio.start_server(join, LOOPBACK, 0)
