"""Starting and stopping the web server."""

import asyncio
import logging
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import ExitStack, asynccontextmanager, suppress
from functools import partial
from typing import cast

from websockets.asyncio.server import Server, serve

from bugparty_tui.engine.words import ENGLISH
from bugparty_tui.home.ports import Site
from bugparty_tui.hosting import listening
from bugparty_tui.hosting.addresses import PublicUrl, home_address, origin_of, parse_public_url
from bugparty_tui.hosting.limits import plain_address
from bugparty_tui.web.connection import Connection, OpenConnections
from bugparty_tui.web.languages import HostLanguage
from bugparty_tui.web.limits import WebLimits
from bugparty_tui.web.router import Links, Router

USUAL_LIMITS = WebLimits()
GOODBYE_SECONDS = 0.3
"""How long stopping waits for browsers to answer."""

_NO_LOG = logging.Logger("bugparty.web")
_NO_LOG.disabled = True  # The library would log paths, and so tokens.


@asynccontextmanager
async def serving(
    links: Links,
    host: str,
    port: int,
    public_url: str | None = None,
    *,
    language: HostLanguage = ENGLISH,
    limits: WebLimits = USUAL_LIMITS,
    log: Callable[[str], None] = lambda _line: None,
) -> AsyncIterator[Site]:
    """Port 0 picks one. When it stops, guests' pages keep trying to come back."""
    public = parse_public_url(public_url) if public_url else None
    router = Router(links, public, limits, log, language)
    connections = OpenConnections(limits, language, expects_proxy=bool(public))
    servers: list[Server] = []
    with ExitStack() as stack:
        sockets = [stack.enter_context(one) for one in listening.bind(host, port, "--web-port")]
        try:
            for bound in sockets:
                servers.append(await _accept_guests(bound, router, connections))
            yield _site(host, sockets[0], public)
        finally:
            await _stop(servers, router, connections)


def _accept_guests(bound: socket.socket, router: Router, connections: OpenConnections) -> Server:
    limits = connections.limits
    return serve(
        router.receive,
        sock=bound,
        process_request=router.answer,
        create_connection=cast(type[Connection], partial(Connection, connections=connections)),
        server_header=None,
        logger=_NO_LOG,
        open_timeout=limits.request_seconds,
        close_timeout=limits.request_seconds,
        ping_interval=limits.keepalive_seconds,
        ping_timeout=2 * limits.keepalive_seconds,
        max_size=limits.message_bytes,
        # At this limit a ping or a goodbye would wait for ever. `Connection` hangs up before it.
        write_limit=2 * limits.unsent_bytes,
    )


def _site(host: str, bound: socket.socket, public: PublicUrl | None) -> Site:
    address, port = bound.getsockname()[:2]
    if plain_address(address).is_unspecified:
        host = home_address() or socket.gethostname()
    return Site(str(public) if public else origin_of("http", host, port), port)


async def _stop(servers: list[Server], router: Router, connections: OpenConnections) -> None:
    router.close()
    for server in servers:
        server.close(close_connections=False)
    try:
        with suppress(TimeoutError):
            async with asyncio.timeout(GOODBYE_SECONDS):
                for server in servers:
                    await server.wait_closed()
    finally:
        for connection in list(connections.open):
            connection.transport.abort()
    for server in servers:
        await server.wait_closed()
