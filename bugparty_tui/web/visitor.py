"""One browser's websocket, from its hello to its goodbye."""

import asyncio
from enum import IntEnum
from functools import partial
from hashlib import sha256
from typing import Annotated

import msgspec
from websockets.frames import CloseCode

from bugparty_tui.engine.errors import BadInput
from bugparty_tui.engine.rate_limit import RateLimit
from bugparty_tui.engine.threads import in_background
from bugparty_tui.engine.words import Language, Words, say
from bugparty_tui.hosting.shared_table import SharedTable
from bugparty_tui.table.guest import LINK_KEY_PREFIX, Guest
from bugparty_tui.web.connection import Connection
from bugparty_tui.web.conversation import Conversation
from bugparty_tui.web.cookies import SECRET, secret_kept
from bugparty_tui.web.limits import WebLimits
from bugparty_tui.web.lines import LineConversation
from bugparty_tui.web.showing.common import farewell

BURST_SECONDS = 2
LONGEST_REASON = 123
"""In bytes. It is all that a close frame can hold."""


class Goodbye(IntEnum):
    """Close codes that the page understands. After any other, it connects again at once."""

    FOR_GOOD = 4001
    OTHER_TAB = 4002
    TRY_LATER = 4003
    PUT_AWAY = 4004


class _Hello(msgspec.Struct):
    hello: Annotated[str, msgspec.Meta(pattern=rf"\A{SECRET}\Z")]
    lines: bool = False
    """Whether it is `bugparty join`, and no page."""


class Visitor:
    def __init__(
        self, connection: Connection, token: str, limits: WebLimits, language: Language
    ) -> None:
        self.connection, self.token, self._limits = connection, token, limits
        self._first_language = language
        self.key: str | None = None
        """What the device is known by, once it has said hello. Its secret is not kept."""
        self.has_ended = False
        self._wants_lines = False
        self._place: tuple[SharedTable, Guest] | None = None
        self._conversation: Conversation | LineConversation | None = None

    async def hear_hello(self) -> None:
        try:
            async with asyncio.timeout(self._limits.request_seconds):
                hello = msgspec.json.decode(await self.connection.recv(), type=_Hello)
        except (TimeoutError, ValueError, RecursionError, msgspec.MsgspecError):
            raise BadInput(say("The page did not say hello.")) from None
        assert self.connection.request
        secret = secret_kept(self.connection.request, self.token) or hello.hello
        self.key = LINK_KEY_PREFIX + sha256(secret.encode()).hexdigest()
        self._wants_lines = hello.lines

    async def talk_at(self, shared: SharedTable) -> None:
        """A device that has held seats there is back in them at once."""
        connection, language = self.connection, self._first_language
        guest = Guest(
            connection.address or connection.peer, self.key, partial(self.end, Goodbye.FOR_GOOD)
        )
        shared.enter(guest, next(iter(shared.codes_of(guest)), None))
        self._place = shared, guest
        rate = self._limits.messages_per_second
        conversation = self._conversation = (
            LineConversation(shared, guest, connection.post, language, rate)
            if self._wants_lines
            else Conversation(shared, guest, connection.post, connection.backlog, language)
        )
        allowance = RateLimit(rate, BURST_SECONDS * rate)
        async for message in connection:
            if not isinstance(message, str):
                self.end(CloseCode.UNSUPPORTED_DATA, say("Only text is understood."))
            elif not allowance.take(1):
                self.end(Goodbye.TRY_LATER, say("That was too fast. Please wait a moment."))
            elif not self.has_ended:
                await conversation.receive(message)

    def end(self, code: int, why: Words) -> None:
        """Only the first reason counts. The table is left at once, without waiting for a reply."""

        async def close() -> None:
            self.leave()
            self.connection.post(msgspec.json.encode(farewell(why)).decode())
            await self.connection.close(code, reason)

        if not self.has_ended:
            self.has_ended = True
            language = self._conversation.language if self._conversation else self._first_language
            whole = language.render(why).encode(errors="replace")
            reason = whole[:LONGEST_REASON].decode(errors="ignore")
            in_background(close())

    def leave(self) -> None:
        conversation, place = self._conversation, self._place
        self._conversation = self._place = None
        if conversation:
            conversation.close()
        if place:
            shared, guest = place
            guest.is_connected = False
            shared.leave(guest)
