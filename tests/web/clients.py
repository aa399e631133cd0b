"""Plain HTTP requests and websockets, to a server on loopback."""

import asyncio
import json
import secrets
import socket
from typing import NamedTuple
from urllib.parse import urlencode, urlsplit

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


def open_socket(link, forwarded_for=None, languages=None, cookie=None, **options):
    """As the page at this link would."""
    parts = urlsplit(link)
    options.setdefault("origin", f"{parts.scheme}://{parts.netloc}")
    headers = {"X-Forwarded-For": forwarded_for} if forwarded_for else {}
    headers |= {"Cookie": cookie} if cookie else {}
    url = "ws" + link.removeprefix("http") + "socket"
    if languages is not None:
        url += "?" + urlencode({"languages": languages})
    return connect(url, additional_headers=headers, proxy=None, max_queue=None, **options)


async def say_hello(link, secret=None, **options):
    websocket = await open_socket(link, **options)
    await websocket.send(json.dumps({"hello": secret or secrets.token_hex(16)}))
    return websocket


async def goodbye(websocket, within=5):
    async with asyncio.timeout(within):
        await websocket.wait_closed()
    return websocket.close_code, websocket.close_reason


def free_port():
    with socket.create_server((LOOPBACK, 0)) as bound:
        return bound.getsockname()[1]


class Tablet:
    """It says what the page would say, and draws nothing."""

    def __init__(self, websocket):
        self.socket, self.heard = websocket, []
        self.latest = {}
        """The last message of each type."""

    @classmethod
    async def at(cls, link, secret=None, **options):
        tablet = cls(await say_hello(link, secret, **options))
        await tablet.until(lambda: tablet.latest.keys() & {"seats", "menu"})
        await tablet.catch_up()
        return tablet

    async def say(self, kind, **fields):
        await self.socket.send(json.dumps({"type": kind, **fields}))

    async def until(self, condition):
        async with asyncio.timeout(20):
            while not condition():
                self.heard.append(await self.socket.recv())
                message = json.loads(self.heard[-1])
                self.latest[message["type"]] = message

    async def catch_up(self):
        """Hear the answers to all that has been said."""
        self.latest.pop("pong", None)
        await self.say("ping")
        await self.until(lambda: "pong" in self.latest)

    @property
    def my_seats(self):
        seats = self.latest["seats"]["seats"]
        return [seat["name"] for seat in seats if seat["claim"].lower() == "mine"]

    @property
    def menu(self):
        return self.latest["menu"]

    async def pick(self, offered):
        """A tile or a button of the menu."""
        await self.socket.send(json.dumps(offered["request"]))
        await self.catch_up()

    async def take_seat(self, number):
        await self.say("takeseat", seat=number)
        await self.catch_up()

    async def move(self, choice=None):
        await self.catch_up()
        revision = self.latest["table"]["revision"]
        await self.say("play", choice=choice, revision=revision)
        await self.until(lambda: self.latest["table"]["revision"] > revision)
