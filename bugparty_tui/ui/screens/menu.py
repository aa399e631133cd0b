"""The menu."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from bugparty_tui.art.wordmark import WORDMARK_WIDTH, draw_wordmark
from bugparty_tui.core.errors import SaveError
from bugparty_tui.core.text import listed
from bugparty_tui.games import BOXES
from bugparty_tui.session.listing import Entry, find_latest
from bugparty_tui.storage.folder import Folder
from bugparty_tui.ui.panes.form import Button, Drawing, Label, Rows
from bugparty_tui.ui.screens.front_page import FrontPage
from bugparty_tui.ui.screens.new_game import NewGamePage
from bugparty_tui.ui.screens.resuming import resume
from bugparty_tui.ui.screens.saves import SavesPage


class MenuPage(FrontPage):
    def __init__(self, folder: Folder) -> None:
        super().__init__()
        self._folder = folder
        self._latest = self._find_latest()

    def _find_latest(self) -> Entry | None:
        with suppress(SaveError):  # The saved games screen says what is wrong with the folder.
            latest = find_latest(self._folder)
            self.notice = latest.warning or ""
            return latest.entry
        return None

    def header(self) -> Sequence[tuple[str, str]]:
        return [("Bug Party", "two board games for small people"), ("Bug Party", "")]

    def rows(self) -> Rows:
        width, height = self.app.size
        covers = self.covers(min(18, (height - 4) // 2 + (height >= 24)))
        across = covers[0].width * len(covers) + len(covers) - 1
        rows: list[Sequence[Label]] = [covers, []]
        if latest := self._latest:
            names = listed(player.name for player in latest.players)
            text = f"Continue {latest.name}: {names}" + f", {latest.progress}" * (width >= 60)
            rows[:0] = [[Button(text, "continue", latest.path, across)], []]
        if not self.is_compact:
            rows[:0] = [[Drawing(WORDMARK_WIDTH, 3, draw_wordmark)], []]
        others = {
            "saves": "Saved games",
            "help": "How to play",
            "options": "Settings",
            "quit": "Quit",
        }
        each = covers[0].width if self.is_compact else 0
        buttons = [Button(text, action, width=each) for action, text in others.items()]
        return [*rows, buttons[:2], buttons[2:]] if self.is_compact else [*rows, buttons]

    async def do_continue(self, path: Path) -> None:
        await resume(self.party, self._folder, path)

    async def do_new(self, game: str) -> None:
        await self.app.push_screen(NewGamePage(BOXES[game], self._folder))

    async def do_saves(self) -> None:
        await self.party.show(SavesPage(self._folder))
