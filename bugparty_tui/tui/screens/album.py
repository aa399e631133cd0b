"""The album: a picture book of butterflies and parties. A guest can only look."""

import asyncio
from collections.abc import Iterable, Sequence
from functools import partial
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.message import Message
from textual.widget import Widget

from bugparty_tui.album.book import (
    BACK,
    HOME,
    ON,
    PICTURE,
    Opened,
    draw_book,
    draw_empty_book,
)
from bugparty_tui.album.chapters import EMPTY, Album
from bugparty_tui.album.keepsakes import Keepsake, game_of
from bugparty_tui.draw.canvas import Canvas
from bugparty_tui.engine.errors import SaveError
from bugparty_tui.engine.game import Choice
from bugparty_tui.engine.text import shown
from bugparty_tui.engine.threads import in_thread
from bugparty_tui.engine.words import Words, say
from bugparty_tui.home import commands
from bugparty_tui.home.viewer import HomeViewer
from bugparty_tui.storage.prints import default_prints_folder
from bugparty_tui.table.child_lock import ChildLock
from bugparty_tui.table.table import Table
from bugparty_tui.table.timeline import Timeline
from bugparty_tui.tui.keys import BACK_KEYS, bind
from bugparty_tui.tui.screens.dialog import RemovalDialog
from bugparty_tui.tui.screens.page import Page
from bugparty_tui.tui.screens.timeline import TimelinePage
from bugparty_tui.tui.widgets.bars import Title
from bugparty_tui.tui.widgets.drawn import Drawn

PAGES_SKIPPED = 10


class Book(Drawn):
    """It is blank until it has a page to show, or is known to be empty."""

    DEFAULT_CSS = "Book { height: 1fr; }"

    class Picked(Message):
        def __init__(self, choice: Choice) -> None:
            super().__init__()
            self.choice = choice

    def __init__(self, album: Album) -> None:
        super().__init__()
        self._album = album
        self.page: Opened | None = None
        self.has_no_pages = False

    def show(self, page: Opened | None, *, has_no_pages: bool) -> None:
        self.page, self.has_no_pages = page, has_no_pages
        self.redraw()

    def paint(self, canvas: Canvas) -> None:
        if self.page:
            draw_book(canvas, self._album, self.page)
        elif self.has_no_pages:
            draw_empty_book(canvas)

    def on_click(self, click: events.Click) -> None:
        if pick := self.canvas.hit(click.x, click.y):
            self.post_message(self.Picked(pick.choice))


class AlbumPage(Page):
    DEFAULT_CSS = "AlbumPage.-compact.-short > PromptBar { height: 1; }"
    SCOPED_CSS = False
    SPARE_KEYS = ("remove",)
    BINDINGS: ClassVar[list[BindingType]] = [
        bind("right,space", "turn(1)"),
        bind("left", "turn(-1)"),
        bind("down,tab", "change_chapter(1)"),
        bind("up,shift+tab", "change_chapter(-1)"),
        bind("pagedown", f"skip({PAGES_SKIPPED})"),
        bind("pageup", f"skip({-PAGES_SKIPPED})"),
        bind("w,enter", "watch", say("Watch")),
        bind("p", "save_picture", say("Picture")),
        bind("c", "save_outline", say("Colour in")),
        bind("d,delete", "remove", say("Remove")),
        bind(BACK_KEYS, "back", say("Home")),
    ]

    def __init__(self, at_home: HomeViewer) -> None:
        super().__init__()
        self._at_home, self._store, self._album = at_home, at_home.album(), Album()
        self._book = Book(self._album)
        self._is_complete = False
        self._saving: set[tuple[Keepsake, bool]] = set()
        self._one_at_a_time = asyncio.Lock()

    def body(self) -> Iterable[Widget]:
        return self._book, self.notice

    def titles(self) -> Sequence[Title]:
        if self._book.page is None:
            return [Title(say("Album"))]
        keepsake = self._book.page.keepsake
        full = say("{page}: {caption}", page=say("Album"), caption=keepsake.caption)
        return [Title(full, keepsake.date), Title(keepsake.caption, keepsake.date)]

    def prompts(self) -> Sequence[Words]:
        if self._book.has_no_pages:
            back = self.key_for("back")
            return [
                say("Nothing here yet. Press {key} to go home, and play a game.", key=back),
                say("Press {key}, and play a game.", key=back),
            ]
        if self._book.page is None:
            return [say("Opening the album…")]
        return [
            say("The arrows turn the pages. Click the picture to watch its game again."),
            say("The arrows turn the pages."),
        ]

    def key_label(self, binding: Binding) -> Words | None:
        longer = {"save_picture": say("Save picture"), "save_outline": say("Save to colour in")}
        if binding.action in longer and not self.is_compact:
            return longer[binding.action]
        return super().key_label(binding)

    def prompt_clicked(self) -> str:
        return "back" if self._book.has_no_pages else "turn(1)"

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        keepsake = self._album.open_at
        if action in ("save_picture", "save_outline"):
            return keepsake is not None and keepsake.owner is not None and not self.app.is_guest
        if action == "remove":
            return keepsake is not None and not self.app.is_guest
        return keepsake is not None or action != "watch"

    # Reading the album

    def on_mount(self) -> None:
        self.call_after_refresh(lambda: self.run_worker(self._fill()))

    async def _fill(self) -> None:
        batches = self._store.batches()
        while (batch := await in_thread(lambda: next(batches, None))) is not None:
            self._album.add(batch)
            await self._show_open_page()
        if self._store.problem and not self.app.is_guest:  # It names the host's files.
            self.tell(self._store.problem)
        self._is_complete = True
        await self._show_open_page()

    async def _show_open_page(self) -> None:
        """Pages may be turned meanwhile, so it goes on until it has the one that lies open."""
        page = self._book.page
        while (keepsake := self._album.open_at) and not (page and page.keepsake is keepsake):
            try:
                page = await _opened(keepsake)
            except SaveError as error:
                if self._album.open_at is keepsake:
                    self._album.remove_open_page()
                    self.tell(error.words)
        before = self._book.page, self._book.has_no_pages
        self._book.show(
            page if keepsake else None, has_no_pages=self._is_complete and keepsake is None
        )
        self.update_bars()
        if self.is_active and before != (self._book.page, self._book.has_no_pages):
            self.app.read_aloud(keepsake.caption if keepsake else EMPTY)

    def _follow(self) -> None:
        self.run_worker(self._show_open_page())

    # Actions

    async def on_book_picked(self, picked: Book.Picked) -> None:
        if isinstance(picked.choice, int):
            self._album.open_chapter(picked.choice)
            self._follow()
        else:
            actions = {BACK: "turn(-1)", ON: "turn(1)", PICTURE: "watch", HOME: "back"}
            await self.app.run_action(actions[str(picked.choice)], self)

    def action_turn(self, way: int) -> None:
        self._album.turn(way)
        self._follow()

    def action_skip(self, pages: int) -> None:
        self._album.skip(pages)
        self._follow()

    def action_change_chapter(self, by: int) -> None:
        if chapters := self._album.chapters:
            self._album.open_chapter((self._album.chapter + by) % len(chapters))
            self._follow()

    async def action_watch(self) -> None:
        assert self._album.open_at
        page = await _opened(self._album.open_at)
        if self.is_current:  # A double click must not open it twice.
            self.app.push_screen(TimelinePage(Timeline(Table(page.game))))

    def action_save_picture(self) -> None:
        self._save(outline=False)

    def action_save_outline(self) -> None:
        self._save(outline=True)

    def _save(self, *, outline: bool) -> None:
        """A file that is already on its way is not asked for again, as a held key would."""
        keepsake = self._album.open_at
        assert keepsake
        self.tell(say("Saving…"))
        if (keepsake, outline) not in self._saving:
            self._saving.add((keepsake, outline))
            self.run_worker(self._write(keepsake, outline=outline))

    async def _write(self, keepsake: Keepsake, *, outline: bool) -> None:
        from bugparty_tui.album.prints import save_butterfly  # Pillow is slow to import.

        async with self._one_at_a_time:
            with self.refusals_told():
                folder = default_prints_folder()
                path = await in_thread(partial(save_butterfly, keepsake, folder, outline=outline))
                self.tell(say("Saved as {file}", file=shown(str(path))))
        self._saving.remove((keepsake, outline))

    async def action_remove(self) -> None:
        keepsake = self._album.open_at
        assert keepsake
        lock = self._at_home.lock_on(keepsake)
        await self.app.attempt(partial(self._ask_to_remove, keepsake, lock))

    async def _ask_to_remove(self, keepsake: Keepsake, lock: ChildLock) -> None:
        async def remove(_typed: str) -> None:
            await in_thread(partial(self._store.remove, keepsake))
            if self._album.open_at is keepsake:
                self._album.remove_open_page()
            self._follow()

        lock.check(commands.DELETE)
        self.app.push_screen(RemovalDialog(keepsake.ask_to_remove, say("Remove"), remove))


async def _opened(keepsake: Keepsake) -> Opened:
    return Opened(keepsake, await in_thread(partial(game_of, keepsake)))
