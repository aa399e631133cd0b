"""An app with no terminal, whose screen can be read in every language and look."""

import asyncio
from contextlib import asynccontextmanager
from unittest.mock import patch

from textual import events
from textual._compositor import Compositor

from bugparty_tui.engine.languages import find_language
from bugparty_tui.engine.words import ENGLISH
from bugparty_tui.terminal.internals import character_key_name
from bugparty_tui.tui.app import LookChanged
from bugparty_tui.tui.widgets.bars import KeyBar, PromptBar, TitleBar
from tests.support.proofreading import (
    ASCII,
    CELLS,
    LANGUAGES,
    PICTURES,
    PSEUDO,
    faults_of_screen,
    in_every_language,
)
from tests.support.wired import until_calm

TRANSLATED = [language for language in LANGUAGES if language is not ENGLISH]
"""English is shorter than the pseudo-language, and has its snapshots."""
IN_CELLS = in_every_language(CELLS, languages=TRANSLATED)
USUAL_LOOKS = [*IN_CELLS, *in_every_language(ASCII, languages=[find_language("de")])]
"""German grows the most when it is spelt in ASCII."""
ALL_LOOKS = [*USUAL_LOOKS, *in_every_language(PICTURES, ASCII, languages=[PSEUDO])]
BARS = TitleBar, PromptBar, KeyBar
UNDER_TMUX = 80, 23
"""An 80x24 window, less a status line."""


class Tour:
    def __init__(self, app):
        self.app, self.faults, self.pages = app, [], set()

    @property
    def page(self):
        return self.app.screen

    async def settle(self):
        await until_calm(self.app)

    async def press(self, *keys):
        for key in keys:
            is_letter = len(key) == 1
            name = character_key_name(key) if is_letter else key
            self.app.post_message(events.Key(name, key if is_letter else None))
            await self.settle()

    async def run(self, action):
        """As a button on the page would."""
        done = asyncio.Event()

        async def run_it():
            await self.app.run_action(action, self.page)
            done.set()

        self.app.call_later(run_it)
        await done.wait()
        await self.settle()

    async def read(self, page, looks=USUAL_LOOKS, **options):
        """Note the faults of the screen, which should be a `page`, in each look."""
        await self.settle()
        assert type(self.page).__name__ == page, self.page
        self.pages.add(page)
        for look in looks:
            self._use(look)
            self.page.post_message(LookChanged())  # Telling the pages underneath would be slow.
            await self.settle()
            self.faults += faults_of_screen(self.page, **options)
        self._use(CELLS)

    async def read_bars(self, looks=IN_CELLS):
        """It is much quicker than reading all."""
        for look in looks:
            self._use(look)
            self.page.update_bars()
            await self.settle()
            self.faults += faults_of_screen(self.page, only=BARS)
        self._use(CELLS)

    async def read_prompts(self):
        """The prompt and the keys of each control on a form."""
        page, first = self.page, self.page.focused
        read = [page.prompts()]
        for control in page.focus_chain:
            page.set_focus(control)
            await self.settle()
            if page.prompts() not in read:
                read.append(page.prompts())
                await self.read_bars()
        page.set_focus(first)
        await self.settle()

    def _use(self, look):
        self.app.look, self.app.language = look, look.language


@asynccontextmanager
async def touring(app, size=UNDER_TMUX):
    """Nothing is drawn until it is read."""
    with patch.object(Compositor, "render_update", return_value=None):
        async with app.run_test(size=size):
            tour = Tour(app)
            await tour.settle()
            yield tour
