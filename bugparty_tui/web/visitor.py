"""One browser's websocket, from its hello to its goodbye."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import ExitStack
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
from bugparty_tui.home.home import Home
from bugparty_tui.home.viewer import HomeViewer
from bugparty_tui.hosting.shared_table import SharedTable
from bugparty_tui.plain.home import PlainHome
from bugparty_tui.plain.lines import Lines
from bugparty_tui.plain.lobby import stay_at
from bugparty_tui.storage.settings import Settings, SettingsFile
from bugparty_tui.table.guest import LINK_KEY_PREFIX, Guest
from bugparty_tui.web.connection import Connection
from bugparty_tui.web.conversation import Conversation
from bugparty_tui.web.cookies import SECRET, secret_kept
from bugparty_tui.web.limits import WebLimits
from bugparty_tui.web.lines import LineConversation
from bugparty_tui.web.replies import header
from bugparty_tui.web.screens.home import HomeScreen
from bugparty_tui.web.screens.table import TableScreen
from bugparty_tui.web.showing.common import farewell, text_in

BURST_SECONDS = 2
LONGEST_REASON = 123
"""In bytes. It is all that a close frame can hold."""
FAMILY_KEY_PREFIX = "family:"
"""Not a table link's prefix, so that withdrawing that link sends none of the family away."""
DEVICE_KINDS = {
    "iPad": "iPad",
    "iPhone": "iPhone",
    "Android": "Android",
    "CrOS": "Chromebook",
    "Macintosh": "iPad/Mac",  # An iPad's Safari calls itself a Mac.
    "Windows": "Windows",
    "Linux": "Linux",
}
"""By the first of these words that its browser's User-Agent has."""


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
        self.device = ""
        """What the device is known by, once it has said hello. Its secret is not kept."""
        self.has_ended = False
        self._wants_lines = False
        self._leaving = ExitStack()
        self._conversation: Conversation | LineConversation | None = None

    async def hear_hello(self) -> None:
        try:
            async with asyncio.timeout(self._limits.request_seconds):
                hello = msgspec.json.decode(await self.connection.recv(), type=_Hello)
        except (TimeoutError, ValueError, RecursionError, msgspec.MsgspecError):
            raise BadInput(say("The page did not say hello.")) from None
        assert self.connection.request
        secret = secret_kept(self.connection.request, self.token) or hello.hello
        self.device = sha256(secret.encode()).hexdigest()
        self._wants_lines = hello.lines

    async def visit_table(self, shared: SharedTable) -> None:
        """A device that has held seats there is back in them at once."""
        guest = self._guest(LINK_KEY_PREFIX)
        shared.enter(guest, next(iter(shared.codes_of(guest)), None))
        self._leaving.callback(shared.leave, guest)
        if self._wants_lines:
            self._talk_in_lines(guest, lambda lines: stay_at(shared, guest, lines, Settings()))
        else:
            page = self._talk_to_page(guest)
            page.turn_to(TableScreen(page, shared, guest))
        await self._listen()

    async def visit_home(self, home: Home) -> None:
        guest, own = self._guest(FAMILY_KEY_PREFIX), SettingsFile(None)
        home.family_link.admit(guest, self._kind())
        self._leaving.callback(home.family_link.leave, guest)
        if self._wants_lines:
            at_home = HomeViewer(home, guest, lambda: own.current.child_lock)
            self._talk_in_lines(guest, lambda lines: PlainHome(at_home, own, lines).run())
            screen = None
        else:
            page = self._talk_to_page(guest)
            at_home = HomeViewer(home, guest, lambda: page.settings.child_lock)
            self._leaving.callback(at_home.remember_game)
            screen = HomeScreen(page, at_home)
        try:
            if screen:
                await screen.begin()
            await self._listen()
        finally:
            self.leave()
            await at_home.close()

    def _guest(self, key_prefix: str) -> Guest:
        address = self.connection.address or self.connection.peer
        return Guest(address, key_prefix + self.device, partial(self.end, Goodbye.FOR_GOOD))

    def _kind(self) -> str:
        """For the adult's list of the devices that have come."""
        assert self.connection.request
        agent = header(self.connection.request, "User-Agent")
        named = (kind for sign, kind in DEVICE_KINDS.items() if sign in agent)
        return "bugparty join" if self._wants_lines else next(named, "")

    def _talk_to_page(self, guest: Guest) -> Conversation:
        page = Conversation(self.connection.post, self.connection.backlog, self._first_language)
        self._begin(page, guest)
        return page

    def _talk_in_lines(self, guest: Guest, talk: Callable[[Lines], Awaitable[None]]) -> None:
        language, rate = self._first_language, self._limits.messages_per_second
        self._begin(LineConversation(talk, guest, self.connection.post, language, rate), guest)

    def _begin(self, conversation: Conversation | LineConversation, guest: Guest) -> None:
        def finish() -> None:
            conversation.close()
            guest.is_connected = False

        self._conversation = conversation
        self._leaving.callback(finish)

    async def _listen(self) -> None:
        connection, conversation = self.connection, self._conversation
        assert conversation
        rate = self._limits.messages_per_second
        allowance = RateLimit(rate, BURST_SECONDS * rate)
        async for message in connection:
            if not isinstance(message, str):
                self.end(CloseCode.UNSUPPORTED_DATA, say("Only text is understood."))
            elif not allowance.take(1):
                self.end(Goodbye.TRY_LATER, say("That was too fast. Please wait a moment."))
            elif not self.has_ended:
                await conversation.receive(message)

    def end(self, code: int, why: Words) -> None:
        """Only the first reason counts. It takes effect without waiting for a reply."""

        async def close() -> None:
            self.leave()
            self.connection.post(msgspec.json.encode(farewell(why)).decode())
            await self.connection.close(code, reason)

        if not self.has_ended:
            self.has_ended = True
            language = self._conversation.language if self._conversation else self._first_language
            whole = text_in(language, why).encode()
            reason = whole[:LONGEST_REASON].decode(errors="ignore")
            in_background(close())

    def leave(self) -> None:
        self._leaving.close()
