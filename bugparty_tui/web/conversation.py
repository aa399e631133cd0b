"""One page's messages, whichever screen it shows: its language, its settings and the gate."""

from collections.abc import Callable
from typing import Protocol

from msgspec import json

from bugparty_tui.engine.errors import BugPartyError, StaleAction
from bugparty_tui.engine.languages import first_usable
from bugparty_tui.engine.numbers import NUMBER_WORDS
from bugparty_tui.engine.words import ENGLISH, Language, Words, say
from bugparty_tui.table import commands
from bugparty_tui.table.child_lock import ChildLock, NeedsAdult
from bugparty_tui.web.showing import common, messages, requests
from bugparty_tui.web.showing.drawings import Delivered, UsedDrawings
from bugparty_tui.web.showing.pictures import Style, size_for

_OF_THE_DEVICE = commands.LANGUAGE.name, commands.SETTINGS.name
"""The page carries these out itself, and only asks whether the child lock allows them."""


class Screen(Protocol):
    @property
    def lock(self) -> ChildLock: ...

    def open(self) -> None:
        """Send what there is to show, and from now on each change."""

    def show(self) -> None:
        """Send all of it again."""

    def follow_settings(self) -> None: ...

    async def grant(self, request: requests.Request) -> None:
        """One that belongs to another screen came too late, and is ignored."""

    def close(self) -> None: ...


class Conversation:
    def __init__(
        self, send: Callable[[str], None], backlog: Callable[[], int], language: Language = ENGLISH
    ) -> None:
        """`send` never blocks. `backlog` is how many bytes it has yet to get through."""
        self._send_text, self.backlog, self.language = send, backlog, language
        self.settings = requests.WebSettings()
        self.screen: Screen | None = None
        self.home_lock: ChildLock | None = None
        """On a family's device. It guards the device even at a game with no little player."""
        self._delivered = Delivered()
        self._at_the_gate: tuple[NeedsAdult, requests.Request] | None = None
        self._told_lock: messages.Lock | None = None
        self._is_closed = False
        self._welcome()

    def turn_to(self, screen: Screen | None) -> None:
        if self.screen:
            self.screen.close()
        self.screen, self._at_the_gate = None if self._is_closed else screen, None
        if self.screen:
            self.screen.open()

    def close(self) -> None:
        self._is_closed = True
        self.turn_to(None)

    # From the page

    async def receive(self, message: str) -> None:
        """Raises `BadInput` only for what no page of ours sends."""
        await self._attempt(requests.request_in(message))

    async def _attempt(self, request: requests.Request) -> None:
        try:
            await self._grant(request)
        except NeedsAdult as gate:
            self._show_gate(gate, request)
        except StaleAction:
            if self.screen:
                self.screen.show()  # A second tap, most likely, which needs no telling off.
        except BugPartyError as refusal:
            self.tell(refusal.words)

    async def _grant(self, request: requests.Request) -> None:
        screen = self.screen
        match request:
            case requests.Ping():
                self.send(messages.Pong())
            case requests.WebSettings():
                self._adopt(request)
            case requests.Code():
                await self._try_code(request.digits)
            case requests.WebStray():
                for lock in self._locks_on():
                    lock.note_stray()
            case requests.Do(command=name) if name in _OF_THE_DEVICE:
                if locks := self._locks_on():
                    locks[0].check(commands.BY_NAME[name])
                self.send(messages.Allowed(name))
            case _ if screen:
                await screen.grant(request)

    def _locks_on(self) -> list[ChildLock]:
        locks = dict.fromkeys((self.screen.lock if self.screen else None, self.home_lock))
        return [lock for lock in locks if lock and lock.is_on]

    def _adopt(self, settings: requests.WebSettings) -> None:
        before = self.style, self.language
        self.settings = settings
        if (language := first_usable(settings.language)) and language is not self.language:
            self.language = language
            self._welcome()
        if self.screen:
            self.screen.follow_settings()
            self.follow_lock()
            if before != (self.style, self.language):
                self.screen.show()

    def _show_gate(self, gate: NeedsAdult, request: requests.Request) -> None:
        self._at_the_gate = gate, request
        wanted = first_usable(request.language) if isinstance(request, requests.Do) else None
        render = (wanted or self.language).render
        words = [render(NUMBER_WORDS[digit]) for digit in gate.code]
        self.send(messages.WebGate(render(say("Grown-ups: tap these numbers.")), words))

    async def _try_code(self, digits: tuple[int, ...]) -> None:
        held, self._at_the_gate = self._at_the_gate, None
        if held is None:
            return
        gate, request = held
        if gate.try_code(digits):
            await self._attempt(request)
        else:
            self.tell(gate.words)

    # To the page

    @property
    def style(self) -> Style:
        settings = self.settings
        return Style(size_for(settings.aspect), settings.colour_blind, settings.has_keys)

    def follow_lock(self) -> None:
        """Tell the page if the child lock has gone on or off."""
        lock = messages.Lock(bool(self._locks_on()))
        if lock != self._told_lock:
            self._told_lock = lock
            self.send(lock)

    def tell(self, words: Words) -> None:
        self.send(messages.WebNotice(self.text_of(words)))

    def text_of(self, words: Words) -> str:
        return common.text_in(self.language, words)

    def send(self, message: messages.Message, used: UsedDrawings | None = None) -> None:
        if self._is_closed:
            return
        if used and (drawings := self._delivered.rest_of(used)):
            self._send_text(json.encode(drawings).decode())
        self._send_text(json.encode(message).decode())

    def _welcome(self) -> None:
        used = UsedDrawings()
        self.send(common.welcome(self.language, used), used)
