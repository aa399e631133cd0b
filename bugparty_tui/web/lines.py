"""A guest who has come by a link with `bugparty join`, and plays in lines."""

from collections.abc import Awaitable, Callable
from contextlib import suppress

from msgspec import json

from bugparty_tui.engine.threads import in_background
from bugparty_tui.engine.words import Language, Words, say
from bugparty_tui.plain.lines import Lines, QueuedLines, Quit
from bugparty_tui.table.guest import Guest
from bugparty_tui.web.showing.messages import WebNotice

END_OF_INPUT = "\x04"


class LineConversation(QueuedLines):
    """Each message from the guest is a typed line, and each line to them is a `WebNotice`."""

    def __init__(
        self,
        talk: Callable[[Lines], Awaitable[None]],
        guest: Guest,
        send: Callable[[str], None],
        language: Language,
        per_second: int,
    ) -> None:
        super().__init__(per_second)
        self.language, self._send = language, send
        self._talking = in_background(self._talk_then_part(talk, guest))

    async def _talk_then_part(self, talk: Callable[[Lines], Awaitable[None]], guest: Guest) -> None:
        parting: Words = say("Something unexpected went wrong.")
        try:
            with suppress(Quit):
                await talk(self)
            parting = say("Goodbye!")
        finally:
            guest.dismiss(parting)

    def write(self, line: str) -> None:
        self._send(json.encode(WebNotice(line)).decode())

    async def receive(self, message: str) -> None:
        if message == END_OF_INPUT:
            self.end()
        else:
            self.put(message)

    def close(self) -> None:
        self._talking.cancel()
