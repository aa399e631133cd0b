"""The web servers of a home. Links that want the same address and port share one."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeAlias, TypeVar
from urllib.parse import urlsplit

from bugparty_tui.engine.errors import BugPartyError
from bugparty_tui.engine.words import say
from bugparty_tui.hosting.addresses import THIS_COMPUTER, origin_of
from bugparty_tui.hosting.links import WITHDRAWN, DeadLink
from bugparty_tui.hosting.record import Listening

Place = TypeVar("Place")
"""What a link leads to."""

USUAL_PORT, ANY_PORT = 2280, 0
EVERY_ADDRESS, ONLY_HERE = ("0.0.0.0", "::"), (THIS_COMPUTER, "::1", "localhost")
NOT_OPEN = say("This link's game is not open now.")


class Address(NamedTuple):
    """Where to listen, as far as the host has said."""

    host: str | None = None
    port: int | None = None
    public_url: str | None = None


class Site(NamedTuple):
    """Where a server can be found."""

    base: str
    port: int

    def link(self, token: str) -> str:
        return f"{self.base}/t/{token}/"


Serve: TypeAlias = Callable[
    [Callable[[str], Place], str, int, str | None], AbstractAsyncContextManager[Site]
]
"""Starts a web server, given what is behind each token, a host, a port and a public URL."""


@dataclass
class _Server(Generic[Place]):
    links: list[Callable[[str], Place]] = field(default_factory=list)
    stopping: AsyncExitStack = field(default_factory=AsyncExitStack)

    def place_behind(self, token: str) -> Place:
        """A server that has one sort of link answers an unknown token as that sort does."""
        refusals = []
        for links in self.links:
            try:
                return links(token)
            except DeadLink as dead:
                refusals.append(dead)
        withdrawn = (dead for dead in refusals if dead.words == WITHDRAWN)
        raise next(withdrawn, refusals[0] if refusals else DeadLink(NOT_OPEN, may_come_back=True))


class Ports(Generic[Place]):
    def __init__(self, serve: Serve[Place]) -> None:
        self._serve = serve
        self._servers: dict[Address, tuple[Site, _Server[Place]]] = {}
        self._changing = asyncio.Lock()

    @asynccontextmanager
    async def serving(
        self, links: Callable[[str], Place], host: str, port: int, public_url: str | None
    ) -> AsyncIterator[Site]:
        """A server runs for as long as any link needs it."""
        async with self._changing:
            wanted = Address(host, port, public_url)
            running = next((one for one in self._servers if _also_serves(one, wanted)), None)
            if running is None:
                server: _Server[Place] = _Server()
                starting = self._serve(server.place_behind, host, port, public_url)
                site = await server.stopping.enter_async_context(starting)
                running = wanted = wanted._replace(port=site.port)
                self._servers[running] = site, server
            site, server = self._servers[running]
            if running != wanted:
                site = Site(public_url or origin_of("http", host, port), port)
            server.links.append(links)
        try:
            yield site
        finally:
            async with self._changing:
                server.links.remove(links)
                if not server.links:
                    del self._servers[running]
                    await server.stopping.aclose()


def _also_serves(running: Address, wanted: Address) -> bool:
    """One that listens at every address has the port at each, so no second server could.

    A link that was made for this computer alone never goes on it.
    """
    if running == wanted:
        return True
    is_same_port = running.port == wanted.port and wanted.public_url in (None, running.public_url)
    is_covered = running.host in EVERY_ADDRESS and wanted.host not in ONLY_HERE + EVERY_ADDRESS
    return is_same_port and is_covered


class LinkPort(Generic[Place]):
    """Where one link is served, if it is."""

    def __init__(self, ports: Ports[Place], links: Callable[[str], Place]) -> None:
        self._ports, self._links = ports, links
        self.site: Site | None = None
        self._open = AsyncExitStack()

    async def open(self, wanted: Address, before: Listening | None) -> Listening:
        """The port may be any, unless it was named or a proxy leads to it."""
        usual = USUAL_PORT if wanted.port is None else ANY_PORT
        if before and (before.public_url or not wanted.public_url):
            usual = before.port
        try:
            return await self._listen(wanted._replace(port=wanted.port or usual))
        except BugPartyError:
            if wanted.port or wanted.public_url:
                raise
            return await self._listen(wanted._replace(port=ANY_PORT))

    async def open_as(self, before: Listening, port: int | None = None) -> Listening:
        return await self._listen(Address(before.host, port or before.port, before.public_url))

    async def close(self) -> None:
        self.site = None
        await self._open.aclose()

    async def _listen(self, address: Address) -> Listening:
        host, port, public_url = address
        assert host and port is not None
        serving = self._ports.serving(self._links, host, port, public_url)
        site = self.site = await self._open.enter_async_context(serving)
        return Listening(host, site.port, public_url, urlsplit(site.base).hostname)
