"""Saved games: resume, replay, rename, delete, bring back and repair."""

from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.containers import Container
from textual.content import Content
from textual.widget import Widget
from textual.widgets import OptionList

from bugparty_tui.art.lettering import width_of
from bugparty_tui.core.errors import SaveDamaged
from bugparty_tui.core.words import Words, say, say_as
from bugparty_tui.session import read_game
from bugparty_tui.session.listing import Entry, entry_for, newest_first
from bugparty_tui.storage.folder import Folder
from bugparty_tui.storage.reader import name_of
from bugparty_tui.table.home import lay_table
from bugparty_tui.table.saved_games import players_of
from bugparty_tui.table.threads import in_thread
from bugparty_tui.table.timeline import Timeline
from bugparty_tui.ui.keys import BACK_KEYS, bind
from bugparty_tui.ui.screens.dialog import Dialog
from bugparty_tui.ui.screens.form_page import FormPage
from bugparty_tui.ui.screens.resuming import resume
from bugparty_tui.ui.screens.timeline import TimelinePage
from bugparty_tui.ui.widgets.bars import Title
from bugparty_tui.ui.widgets.preview import Preview

LEAST_PREVIEW_COLUMNS = 40
READ_AHEAD = 30
"""Saves are read only this far beyond those in sight, however many there are."""
ROWS_EACH = 4
_UNREAD = Content("\n" * (ROWS_EACH - 1))


class SaveList(OptionList):
    BINDINGS: ClassVar[list[BindingType]] = [bind("space", "select")]

    def __init__(self) -> None:
        super().__init__(compact=True)

    def on_click(self, click: events.Click) -> None:
        """The first click on a save shows it, and only the second opens it."""
        clicked = click.style.meta.get("option")
        if clicked is not None and clicked != self.highlighted:
            click.prevent_default()
            self.highlighted = clicked


class SavesPage(FormPage):
    # The list beside the preview, or above it in a compact window.
    DEFAULT_CSS = """
    SavesPage #shelf { layout: horizontal; }
    SavesPage SaveList { width: 1fr; height: 100%; }
    SavesPage Preview { width: 68%; height: 100%; }
    SavesPage.-compact #shelf { layout: vertical; }
    SavesPage.-compact SaveList { height: 1fr; }
    SavesPage.-compact Preview { width: 100%; height: 11; }
    SavesPage.-short Preview { display: none; }
    """
    SCOPED_CSS = False
    SPARE_KEYS = "quit", "replay", "rename", "switch_bin"
    BINDINGS: ClassVar[list[BindingType]] = [
        bind("v", "switch_bin", say("Bin")),
        bind("t", "replay", say("Replay")),
        bind("e", "rename", say_as("in a footer", "Rename")),
        bind("d,delete", "delete", say("Delete")),
        bind("u,ctrl+z", "undo", say_as("deleting a game", "Undo")),
        bind(BACK_KEYS, "back", say("Menu")),
    ]

    def __init__(self, folder: Folder) -> None:
        super().__init__()
        self._folder = folder
        self._in_bin = False
        self._paths: list[Path] = []
        self._read: set[int] = set()
        """The places in the list that show their saves. The others are blank."""
        self._deleted: list[Path] = []
        self._progress_columns = 0
        self._list, self._preview = SaveList(), Preview()

    def body(self) -> Iterable[Widget]:
        return Container(self._list, self._preview, id="shelf"), self.notice

    async def on_mount(self) -> None:
        self.watch(self._list, "scroll_y", self._read_those_in_sight, init=False)
        await self._reload()

    @property
    def _path(self) -> Path | None:
        index = self._list.highlighted
        return None if index is None or index >= len(self._paths) else self._paths[index]

    async def _reload(self, select: Path | None = None) -> None:
        index, self._paths = self._list.highlighted or 0, []
        with self.refusals_told():
            folder = self._folder.bin if self._in_bin else self._folder
            self._paths = await in_thread(partial(newest_first, folder))
        if select in self._paths:
            index = self._paths.index(select)
        self._read = set()
        self._list.set_options([_UNREAD] * len(self._paths))
        self._list.highlighted = min(index, len(self._paths) - 1) if self._paths else None
        self._read_those_in_sight()
        self._show_highlighted()

    def _read_those_in_sight(self) -> None:
        """Many at once, since the list measures all its rows again after any change."""
        first = int(self._list.scroll_y) // ROWS_EACH
        end = first + self.app.size.height // ROWS_EACH + 2
        places = range(len(self._paths))
        if not self._read.issuperset(places[first:end]):
            for place in set(places[max(0, first - READ_AHEAD) : end + READ_AHEAD]) - self._read:
                described = self._describe(entry_for(self._paths[place]))
                self._list.replace_option_prompt_at_index(place, described)
                self._read.add(place)
        self._share_the_width()

    def _share_the_width(self) -> None:
        """The preview gives way to how far each game has come. Long names are cut instead."""
        spare = self.app.size.width - self._progress_columns
        self._preview.styles.max_width = (
            None if self.is_compact else max(LEAST_PREVIEW_COLUMNS, spare)
        )

    def on_resize(self) -> None:
        self._read_those_in_sight()

    def _describe(self, entry: Entry) -> Content:
        render = self.app.look.language.render
        details = render(players_of(entry)), render(entry.progress), render(entry.date_words)
        self._progress_columns = max(self._progress_columns, width_of(f"  {details[1]} "))
        return Content.assemble((f" {entry.name}", "bold"), *(f"\n  {line}" for line in details))

    def on_look_changed(self) -> None:
        self._progress_columns, self._read = 0, set()
        self._read_those_in_sight()

    def _show_highlighted(self) -> None:
        self._preview.show(self._path)
        self.update_bars()

    def on_option_list_option_highlighted(self) -> None:
        self._show_highlighted()

    async def on_option_list_option_selected(self) -> None:
        await self.app.run_action("open", self)

    def titles(self) -> Sequence[Title]:
        title = say("Deleted games") if self._in_bin else say("Saved games")
        if self._list.highlighted is None:
            return [Title(title)]
        place = say("{number} of {all}", number=self._list.highlighted + 1, all=len(self._paths))
        return [Title(title, place)]

    def prompts(self) -> Sequence[Words]:
        problem = self._preview.problem
        if not self._paths:
            return [say("No games here. Press {key} to go back.", key=self.key_for("back"))]
        if self._in_bin:
            return [say("Press Enter to bring this game back.")]
        if isinstance(problem, SaveDamaged) and problem.repairable:
            return [say("This save is damaged. Press Enter to recover the sound part.")]
        if problem:
            return [say("This save cannot be opened. Choose another with the arrows.")]
        return [say("Choose a game with the arrows, and press Enter to carry on.")]

    def prompt_clicked(self) -> str:
        return "open"

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("rename", "delete"):
            return self._path is not None and not self._in_bin
        if action == "undo":
            return bool(self._deleted)
        return self._path is not None or action not in ("open", "replay")

    def key_label(self, binding: Binding) -> Words | None:
        if binding.action == "switch_bin" and self._in_bin:
            return say("Saved")
        if binding.action == "switch_bin" and not self.is_compact:
            return say("View deleted")
        if binding.action == "app.focus_next" or (binding.action == "quit" and self.is_compact):
            return None
        return super().key_label(binding)

    async def action_open(self) -> None:
        assert self._path
        if self._in_bin:
            await self._bring_back(self._path)
        else:
            await resume(self.app, self._folder, self._path)

    def action_replay(self) -> None:
        assert self._path
        self.app.push_screen(TimelinePage(Timeline(lay_table(read_game(self._path)))))

    def action_rename(self) -> None:
        path = self._path
        assert path

        async def rename(name: str) -> None:
            await self._reload(self._folder.rename(path, name.strip()))

        question = say("A new name for {save}:", save=name_of(path))
        self.app.push_screen(Dialog(question, say("Rename"), rename, name_of(path)))

    async def action_delete(self) -> None:
        path = self._path
        assert path
        if any(player.is_little for player in entry_for(path).players):
            self.app.ask_a_grown_up(partial(self._delete, path))
        else:
            await self._delete(path)

    async def _delete(self, path: Path) -> None:
        self._deleted.append(self._folder.bin.move_in(path))
        await self._reload()
        key = self.key_for("undo")
        self.tell(say("Deleted {save}. Press {key} to bring it back.", save=name_of(path), key=key))

    async def action_undo(self) -> None:
        await self._bring_back(self._deleted[-1])

    async def action_switch_bin(self) -> None:
        self._in_bin, self._list.highlighted = not self._in_bin, None
        await self._reload()

    async def action_back(self) -> None:
        if self._in_bin:
            await self.action_switch_bin()
        else:
            self.app.show(self.app.front())

    async def _bring_back(self, path: Path) -> None:
        restored = self._folder.move_in(path)
        self._deleted = [other for other in self._deleted if other != path]
        self._in_bin = False
        await self._reload(restored)
        self.tell(say("{save} is back.", save=name_of(restored)))
