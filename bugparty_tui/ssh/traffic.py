"""The bytes of a connection, below SSH: how fast they come, and how many wait to leave."""

import asyncio
from collections.abc import Callable
from typing import cast


class Traffic(asyncio.Protocol):
    """Stands between a transport and its protocol, and passes on only the reads that are admitted.

    Most kinds of packet never reach a session, so they cannot be counted there.
    """

    def __init__(self, transport: asyncio.Transport, admit: Callable[[int], bool]) -> None:
        self._transport, self._admit = transport, admit
        self._protocol = cast(asyncio.Protocol, transport.get_protocol())
        transport.set_protocol(self)

    def unsent(self) -> int:
        """A client that grants a huge window and stops reading fills this, and not its channel."""
        return 0 if self._transport.is_closing() else self._transport.get_write_buffer_size()

    def data_received(self, data: bytes) -> None:
        if self._admit(len(data)):
            self._protocol.data_received(data)

    def eof_received(self) -> bool | None:
        return self._protocol.eof_received()

    def connection_lost(self, exc: Exception | None) -> None:
        self._protocol.connection_lost(exc)

    def pause_writing(self) -> None:
        self._protocol.pause_writing()

    def resume_writing(self) -> None:
        self._protocol.resume_writing()
