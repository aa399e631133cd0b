"""Saved games: resume, replay, rename, delete, bring back and repair."""

from collections.abc import Sequence
from pathlib import Path

from bugparty_tui.art import art_for
from bugparty_tui.art import palette as p
from bugparty_tui.art.canvas import BOLD, Canvas, Target
from bugparty_tui.art.lettering import shorten, wrap
from bugparty_tui.art.scene import Scene
from bugparty_tui.core.errors import BugPartyError, SaveDamaged
from bugparty_tui.core.text import listed
from bugparty_tui.session import Session, read_game
from bugparty_tui.session.listing import Entry, entry_for, newest_first
from bugparty_tui.storage.folder import Folder
from bugparty_tui.storage.reader import name_of
from bugparty_tui.table.table import Table
from bugparty_tui.ui.panes.notice import draw_notice
from bugparty_tui.ui.panes.pane import Pane
from bugparty_tui.ui.screens.dialog import Dialog
from bugparty_tui.ui.screens.page import Page
from bugparty_tui.ui.screens.resuming import resume
from bugparty_tui.ui.screens.timeline import TimelinePage


class SavesPage(Page):
    CSS_PATH = "saves.tcss"
    prompt_target = Target("go")

    def __init__(self, folder: Folder) -> None:
        super().__init__()
        self._folder = folder
        self._in_bin = False
        self._deleted: list[Path] = []
        self._paths: list[Path] = []
        self._entries: dict[Path, Entry] = {}
        self._at = 0
        self._previewed: tuple[Path, Session | BugPartyError] | None = None
        self._reload()

    def _reload(self, select: Path | None = None) -> None:
        self._entries, self._previewed = {}, None
        try:
            self._paths = newest_first(self._folder.bin if self._in_bin else self._folder)
        except BugPartyError as error:
            self._paths, self.notice = [], str(error)
        self.do_select(self._paths.index(select) if select in self._paths else self._at)

    def _entry(self, index: int) -> Entry:
        """Only the saves on show are read."""
        path = self._paths[index]
        if path not in self._entries:
            self._entries[path] = entry_for(path)
        return self._entries[path]

    def _preview(self) -> Session | BugPartyError:
        path = self._paths[self._at]
        if not self._previewed or self._previewed[0] != path:
            try:
                session = read_game(path)
                art_for(session.box.name)
                self._previewed = path, session
            except BugPartyError as error:
                self._previewed = path, error
        return self._previewed[1]

    def body(self) -> list[Pane]:
        return [Pane("list", self._draw_list), Pane("preview", self._draw_preview)]

    def _draw_list(self, canvas: Canvas) -> None:
        if not self._paths:
            canvas.centre(canvas.height // 2, "No games here.", p.FAINT)
        pitch = 2 if self.is_compact else 5
        fit = max(1, (canvas.height + (pitch > 2)) // pitch)
        first = self._at - self._at % fit
        for index in range(first, min(first + fit, len(self._paths))):
            entry, row, chosen = self._entry(index), (index - first) * pitch, index == self._at
            names = listed(player.name for player in entry.players)
            canvas.box(0, 2 * row, canvas.width - 1, 2, p.GOLD if chosen else p.BAR)
            ink, end = p.BLACK if chosen else p.TEXT, canvas.width
            lines = [names, entry.progress, entry.date]
            if self.is_compact:
                lines = [f"{entry.progress} · {names}".removesuffix(" · ")]
                end = canvas.right(row, f"{entry.date} ", ink)
            title = shorten(f"{'►' if chosen else ' '}{entry.name}", end - 1)
            canvas.text(0, row, title, ink, style=BOLD)
            for line, text in enumerate(lines, row + 1):
                canvas.text(
                    1, line, shorten(text, canvas.width - 2), p.GLOSS if entry.problem else p.FAINT
                )
            canvas.target(
                0, row, canvas.width, pitch, Target("go") if chosen else Target("select", index)
            )

    def _draw_preview(self, canvas: Canvas) -> None:
        preview = self._preview() if self._paths else None
        if isinstance(preview, Session):
            board = canvas.blank(canvas.width, canvas.height - 2 * (not self.is_compact))
            scene = Scene(preview.game, preview.position, secret=preview.revealed(preview.position))
            art_for(preview.box.name).board(board, scene)
            board.targets.clear()
            canvas.paste(board)
            names = listed(player.name for player in preview.players)
            for row, line in enumerate((preview.box.title, names), board.height):
                canvas.centre(row, shorten(line, canvas.width))
        elif preview:
            for row, line in enumerate(wrap(str(preview), canvas.width - 2), 1):
                canvas.text(1, row, line, p.GLOSS)
        draw_notice(canvas, self.notice)

    def header(self) -> Sequence[tuple[str, str]]:
        place = f"{self._at + 1} of {len(self._paths)}" if self._paths else ""
        return [("Deleted games" if self._in_bin else "Saved games", place)]

    def prompt(self) -> Sequence[str]:
        if not self._paths:
            return ["Press m to go back."]
        if self._in_bin:
            return ["Press Enter to bring this game back."]
        preview = self._preview()
        if isinstance(preview, SaveDamaged) and preview.repairable:
            return ["This save is damaged. Press Enter to recover the sound part."]
        if isinstance(preview, BugPartyError):
            return ["This save cannot be opened. Choose another with the arrows."]
        return ["Choose a game with the arrows, and press Enter to carry on."]

    def offers(self) -> dict[str, str]:
        offers = {"bin": "Saved" if self._in_bin else "Bin" if self.is_compact else "View deleted"}
        if self._paths:
            offers["timeline"] = "Replay"
        if self._paths and not self._in_bin:
            offers |= {"rename": "Rename", "delete": "Delete"}
        if self._deleted and not self._in_bin:
            offers["undo"] = "Undo"
        return offers | {"back": "Menu"} | ({} if self.is_compact else {"quit": "Quit"})

    def do_select(self, index: int) -> None:
        self._at = max(0, min(index, len(self._paths) - 1))

    def do_up(self) -> None:
        self.do_select(self._at - 1)

    def do_down(self) -> None:
        self.do_select(self._at + 1)

    def do_first(self) -> None:
        self.do_select(0)

    def do_last(self) -> None:
        self.do_select(len(self._paths))

    do_previous = do_earlier = do_up
    do_next = do_later = do_down

    async def do_go(self) -> None:
        if self._paths and self._in_bin:
            self._bring_back(self._paths[self._at])
        elif self._paths:
            await resume(self.party, self._folder, self._paths[self._at])

    async def do_timeline(self) -> None:
        if self._paths:
            await self.app.push_screen(TimelinePage(Table(read_game(self._paths[self._at]))))

    async def do_rename(self) -> None:
        async def rename(name: str) -> None:
            self._reload(self._folder.rename(self._paths[self._at], name.strip()))

        if self._paths and not self._in_bin:
            name = name_of(self._paths[self._at])
            await self.app.push_screen(Dialog(f"A new name for {name}:", "Rename", rename, name))

    def do_delete(self) -> None:
        if self._paths and not self._in_bin:
            path = self._paths[self._at]
            self._deleted.append(self._folder.bin.move_in(path))
            self.notice = f"Deleted {name_of(path)}. Press u to bring it back."
            self._reload()

    def do_undo(self) -> None:
        if self._deleted:
            self._bring_back(self._deleted[-1])

    def _bring_back(self, path: Path) -> None:
        restored = self._folder.move_in(path)
        self._deleted = [other for other in self._deleted if other != path]
        self._in_bin, self.notice = False, f"{name_of(restored)} is back."
        self._reload(restored)

    def do_bin(self) -> None:
        self._in_bin, self._at = not self._in_bin, 0
        self._reload()

    async def do_back(self) -> None:
        if self._in_bin:
            self.do_bin()
        else:
            await self.party.show(self.party.front())
