"""The album: a tab for each person, one page at a time, and a butterfly's two downloads."""

import asyncio
from functools import partial

from bugparty_tui.album.book import Opened, album_art, draw_page
from bugparty_tui.album.chapters import EMPTY, Album, Chapter
from bugparty_tui.album.keepsakes import Keepsake, game_of
from bugparty_tui.album.prints import print_of
from bugparty_tui.draw.shared.pictures import portrait
from bugparty_tui.engine.errors import BugPartyError, SaveError
from bugparty_tui.engine.threads import in_background, in_thread
from bugparty_tui.engine.words import Words, say
from bugparty_tui.home import commands
from bugparty_tui.home.art.pictures import draw_album
from bugparty_tui.home.viewer import HomeViewer
from bugparty_tui.web.conversation import Conversation
from bugparty_tui.web.screens.menu import MenuScreen, Step
from bugparty_tui.web.showing.messages import Download, Menu, WebButton, WebTile

PAGE_SIZE = 1320, 940


class AlbumScreen(MenuScreen):
    def __init__(self, page: Conversation, at_home: HomeViewer, go_home: Step) -> None:
        super().__init__(page, at_home.lock, go_home)
        self._store, self._album = at_home.album(), Album()
        self._opened: Opened | None = None
        """None for a page whose game could not be replayed, as well as before the first."""
        self._turning = asyncio.Lock()
        self._reading: asyncio.Task[None] | None = None
        self._drawing = asyncio.Lock()
        self._to_download: set[object] = set()
        self._is_read = False

    def open(self) -> None:
        self._reading = in_background(self._read())
        self.show()

    def close(self) -> None:
        if self._reading:
            self._reading.cancel()
        super().close()

    async def _read(self) -> None:
        """The first pages are on show while the saves are still being searched for more."""
        batches = self._store.batches()
        while (batch := await in_thread(partial(next, batches, None))) is not None:
            if batch:
                self._album.add(batch)
                await self._show_open_page()
        self._is_read = True
        self.show()

    async def _show_open_page(self) -> None:
        async with self._turning:
            keepsake = self._album.open_at
            if keepsake and not (self._opened and self._opened.keepsake == keepsake):
                try:
                    self._opened = Opened(keepsake, await in_thread(partial(game_of, keepsake)))
                except SaveError:
                    self._opened = None
            self.show()

    def menu(self) -> Menu:
        album, opened = self._album, self._opened
        draw = partial(draw_page, page=opened) if opened else draw_album
        back = self.button("earlier", say("The page before"), partial(self._turn, -1))
        on = self.button("later", say("The next page"), partial(self._turn, 1))
        return Menu(
            kind="album",
            heading=self.page.text_of(self._heading()),
            picture=self.picture(PAGE_SIZE, draw),
            others=[self._tab(number, chapter) for number, chapter in enumerate(album.chapters)],
            earlier=back if album.can_turn(-1) else None,
            later=on if album.can_turn(1) else None,
            buttons=self._downloads(opened.keepsake) if opened else [],
        )

    def _heading(self) -> Words:
        if self._opened:
            return self._opened.keepsake.title
        if self._album.open_at:
            return say("This page cannot be shown.")
        return EMPTY if self._is_read else say("Opening the album…")

    def _tab(self, number: int, chapter: Chapter) -> WebTile:
        title, name = self.page.text_of(chapter.title), chapter.portrait
        face = portrait(name) if name else album_art(of_party=True).emblem
        return WebTile(
            title,
            title,
            self.offer(f"chapter {number}", partial(self._open_chapter, number)),
            faces=[self.used.add(face)],
            is_picked=number == self._album.chapter,
        )

    def _downloads(self, keepsake: Keepsake) -> list[WebButton]:
        if keepsake.owner is None:
            return []
        download = partial(self._download, keepsake)
        return [
            self.button("picture", say("Save picture"), partial(download, outline=False)),
            self.button("colouring", say("Save to colour in"), partial(download, outline=True)),
        ]

    async def _turn(self, way: int) -> None:
        self._album.turn(way)
        await self._show_open_page()

    async def _open_chapter(self, number: int) -> None:
        self._album.open_chapter(number)
        await self._show_open_page()

    async def _download(self, keepsake: Keepsake, *, outline: bool) -> None:
        """It is drawn in the background, since the page's pings must be answered meanwhile."""
        wanted = keepsake.name, outline

        async def draw_and_send() -> None:
            try:
                async with self._drawing:
                    file = await in_thread(partial(print_of, keepsake, outline=outline))
                self.page.send(Download(file.stem + file.suffix, file.data))
            except BugPartyError as error:
                self.page.tell(error.words)
            finally:
                self._to_download.remove(wanted)

        self.lock.check(commands.DOWNLOAD)
        if wanted not in self._to_download:
            self._to_download.add(wanted)
            in_background(draw_and_send())
