"""One connection, with limits on its bytes from the moment that it is made."""

import asyncio
import re
import socket
from contextlib import suppress
from http import HTTPStatus
from typing import Any

from websockets.asyncio.server import ServerConnection, broadcast

from bugparty_tui.engine.languages import first_usable
from bugparty_tui.engine.rate_limit import RateLimit
from bugparty_tui.engine.words import say
from bugparty_tui.hosting.limits import household, plain_address
from bugparty_tui.web.cookies import without_others
from bugparty_tui.web.languages import HostLanguage, language_of, tags_in
from bugparty_tui.web.limits import WebLimits
from bugparty_tui.web.replies import notice

BURST_SECONDS = 4
REFUSAL_SECONDS = 0.25
"""Hanging up on a request that has not been read would lose the answer too."""
START_OF_TLS = b"\x16"
"""A browser that tries HTTPS first goes on to plain HTTP once that has failed."""
_LANGUAGES_HEADER = re.compile(r"^accept-language:(.*)", re.IGNORECASE | re.MULTILINE)


class Connection(ServerConnection):
    def __init__(self, *args: Any, connections: "OpenConnections", **options: Any) -> None:
        super().__init__(*args, **options)
        self._connections, self._limits = connections, connections.limits
        rate = self._limits.traffic_per_second
        self._traffic = RateLimit(rate, BURST_SECONDS * rate)
        self._is_refused = self._is_told_why = False
        self._line: bytes | None = b""
        """The unfinished line of the request's headers. None once they have ended."""
        self.peer = ""
        self.address: str | None = None
        """The guest's own. None if a proxy stands for them, and has not said who they are."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        _send_at_once(transport)
        self.peer = (self.remote_address or ("unknown",))[0]
        if not self._connections.admit(self):
            self._is_refused = True
            self.loop.call_later(REFUSAL_SECONDS, self._turn_away)

    def connection_lost(self, exc: Exception | None) -> None:
        self._connections.open.discard(self)
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if not self._traffic.take(len(data)):
            self.transport.abort()
        elif self._is_refused:
            self._tell_why(data.decode("latin-1"))
        elif self._line == b"" and data.startswith(START_OF_TLS):
            self.transport.abort()
        else:
            super().data_received(self._without_others_cookies(data))
            self._hang_up_if_behind()  # Answers to pings can pile up too.

    def _without_others_cookies(self, data: bytes) -> bytes:
        """They can make a line longer than the library reads. Headers go on as whole lines."""
        passed = b""
        while self._line is not None and data:
            more, ending, data = data.partition(b"\n")
            self._line += more + ending
            if ending:
                passed += without_others(self._line)
                self._line = b"" if self._line.strip() else None
        return passed + data

    def post(self, message: str) -> None:
        """Send without waiting, so that a slow guest holds up nobody."""
        if not self.transport.is_closing():
            broadcast([self], message)
            self._hang_up_if_behind()

    def backlog(self) -> int:
        return self.transport.get_write_buffer_size()

    def _hang_up_if_behind(self) -> None:
        if self.backlog() > self._limits.unsent_bytes:
            self.transport.abort()

    def _tell_why(self, start_of_request: str) -> None:
        """A refused request is read only for its language."""
        if self._is_told_why or self.transport.is_closing():
            return
        self._is_told_why = True
        tags = tags_in(",".join(_LANGUAGES_HEADER.findall(start_of_request)))
        language = first_usable(*tags) or language_of(self._connections.host_language)
        heading, advice = say("The party is very busy."), say("Please try again in a moment.")
        reply = notice(language, HTTPStatus.SERVICE_UNAVAILABLE, heading, advice)
        self.transport.write(reply.serialize())

    def _turn_away(self) -> None:
        self._tell_why("")
        self.transport.abort()


class OpenConnections:
    """All the connections that are open."""

    def __init__(self, limits: WebLimits, language: HostLanguage, *, expects_proxy: bool) -> None:
        self.host_language = language
        self.limits, self._expects_proxy = limits, expects_proxy
        self.open: set[Connection] = set()

    def admit(self, connection: Connection) -> bool:
        if not (self._expects_proxy and is_loopback(connection.peer)):
            connection.address = household(connection.peer)
        if len(self.open) >= self.limits.connections or not self._has_room_for(connection.address):
            return False
        self.open.add(connection)
        return True

    def _has_room_for(self, address: str | None) -> bool:
        from_there = sum(connection.address == address for connection in self.open)
        return address is None or from_there < self.limits.connections_per_address


def _send_at_once(transport: asyncio.BaseTransport) -> None:
    """Otherwise a board waits some 40 ms for the browser to acknowledge the drawings before it.

    asyncio sees to this only for sockets that were made with their protocol named.
    """
    with suppress(OSError):  # The guest may have gone already.
        transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)


def is_loopback(text: str) -> bool:
    try:
        return plain_address(text).is_loopback
    except ValueError:
        return False
