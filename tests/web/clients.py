"""Plain HTTP requests and websockets, to a server on loopback."""

import asyncio
import json
import secrets
from typing import NamedTuple
from urllib.parse import urlsplit

from websockets.asyncio.client import connect

LOOPBACK = "127.0.0.1"


class Reply(NamedTuple):
    status: int
    headers: dict
    body: bytes


async def fetch(url, method="GET", headers=None, tls=None):
    """The path is sent exactly as it is given, and the body is all that follows the headers."""
    parts = urlsplit(url)
    reader, writer = await asyncio.open_connection(LOOPBACK, parts.port, ssl=tls)
    sent = {"Host": parts.netloc, "Connection": "close", **(headers or {})}
    lines = [f"{method} {url.partition(parts.netloc)[2]} HTTP/1.1"]
    lines += [f"{name}: {value}" for name, value in sent.items()]
    writer.write("\r\n".join([*lines, "", ""]).encode())
    try:
        head, _, body = (await reader.read()).partition(b"\r\n\r\n")
    finally:
        writer.close()
    status, *fields = head.decode().split("\r\n")
    pairs = (field.split(": ", 1) for field in fields)
    return Reply(int(status.split()[1]), {name.lower(): value for name, value in pairs}, body)


def open_socket(link, forwarded_for=None, **options):
    """As the page at this link would."""
    parts = urlsplit(link)
    options.setdefault("origin", f"{parts.scheme}://{parts.netloc}")
    headers = {"X-Forwarded-For": forwarded_for} if forwarded_for else {}
    url = "ws" + link.removeprefix("http") + "socket"
    return connect(url, additional_headers=headers, proxy=None, max_queue=None, **options)


async def say_hello(link, secret=None, **options):
    socket = await open_socket(link, **options)
    await socket.send(json.dumps({"hello": secret or secrets.token_hex(16)}))
    return socket


async def goodbye(socket, within=5):
    async with asyncio.timeout(within):
        await socket.wait_closed()
    return socket.close_code, socket.close_reason
