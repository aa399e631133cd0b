"""A guest who has come by a link with `bugparty join`, and plays in lines."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from msgspec import json

from bugparty_tui.engine.threads import in_background
from bugparty_tui.engine.words import Language, Words, say
from bugparty_tui.hosting.shared_table import SharedTable
from bugparty_tui.plain.lines import QueuedLines, Quit
from bugparty_tui.plain.lobby import stay_at
from bugparty_tui.storage.settings import Settings
from bugparty_tui.table.guest import Guest
from bugparty_tui.web.showing.messages import Notice

END_OF_INPUT = "\x04"


class LineConversation(QueuedLines):
    """Each message from the guest is a typed line, and each line to them is a `Notice`."""

    def __init__(
        self,
        shared: SharedTable,
        guest: Guest,
        send: Callable[[str], None],
        language: Language,
        per_second: int,
    ) -> None:
        super().__init__(per_second)
        self.language, self._send = language, send
        self._talking: asyncio.Task[None] = in_background(self._talk(shared, guest))

    async def _talk(self, shared: SharedTable, guest: Guest) -> None:
        parting: Words = say("Something unexpected went wrong.")
        try:
            with suppress(Quit):
                await stay_at(shared, guest, self, Settings())
            parting = say("Goodbye!")
        finally:
            guest.dismiss(parting)

    def write(self, line: str) -> None:
        self._send(json.encode(Notice(line)).decode())

    async def receive(self, message: str) -> None:
        if message == END_OF_INPUT:
            self.end()
        else:
            self.put(message)

    def close(self) -> None:
        self._talking.cancel()
