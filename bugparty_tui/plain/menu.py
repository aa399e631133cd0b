"""The menu in lines: carrying on, a new game, and the saved games."""

from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path

from bugparty_tui.core.game import Box
from bugparty_tui.core.words import Words, say
from bugparty_tui.games import BOXES
from bugparty_tui.plain.forms import Option, attempt, help_and_settings
from bugparty_tui.plain.lines import Lines
from bugparty_tui.plain.new_game import NewGame
from bugparty_tui.plain.timeline import tell_line
from bugparty_tui.session import Session, read_game
from bugparty_tui.session.listing import entry_for, find_latest, newest_first
from bugparty_tui.storage.folder import Folder
from bugparty_tui.storage.reader import name_of
from bugparty_tui.storage.settings import SettingsFile
from bugparty_tui.table import commands, saved_games
from bugparty_tui.table.table import Table
from bugparty_tui.table.timeline import Timeline

SAVES_AT_ONCE = 10


class Menu:
    def __init__(
        self,
        folder: Folder,
        settings: SettingsFile,
        lines: Lines,
        play: Callable[[Session], Awaitable[None]],
    ) -> None:
        self._folder, self._settings, self._lines, self._play = folder, settings, lines, play

    async def run(self) -> None:
        """It ends only by raising `Quit`."""
        while True:
            await self._offer(say("Bug Party menu."), self._options(), can_go_back=False)

    def _options(self) -> list[Option]:
        """Continue comes last, so that the other numbers never change."""
        options: list[Option] = [
            (say("New game: {game}", game=box.title), partial(self._new_game, box))
            for box in BOXES.values()
        ]
        options += [
            (say("Saved games"), partial(self._browse, self._folder, self._manage)),
            (
                say("Bring back a deleted game"),
                partial(self._browse, self._folder.bin, self._bring_back),
            ),
            *help_and_settings(self._lines, self._settings),
        ]
        if self._folder.has_saves():
            options.append((say("Continue the latest game"), self._continue))
        return options

    async def _offer(
        self, heading: Words, options: list[Option], *, can_go_back: bool = True
    ) -> None:
        if step := await self._lines.choose(heading, options, can_go_back=can_go_back):
            await attempt(self._lines, step)

    async def _new_game(self, box: Box) -> None:
        if session := await NewGame(box, self._settings, self._lines).start_in(self._folder):
            await self._play(session)

    async def _continue(self) -> None:
        latest = find_latest(self._folder)
        if latest.warning_words:
            self._lines.say(latest.warning_words)
        if latest.entry:
            await self._resume(latest.entry.path)
        else:
            self._lines.say(say("There is no unfinished game."))

    async def _resume(self, path: Path) -> None:
        opened = saved_games.open_saved(path)
        while isinstance(opened, saved_games.Remedy):
            if not await self._lines.confirm(opened.question):
                return
            opened = opened.apply()
        if opened.notice_words:
            self._lines.say(opened.notice_words)
        await self._play(opened)

    async def _browse(self, folder: Folder, take: Callable[[Path], Awaitable[None]]) -> None:
        async def list_from(paths: list[Path]) -> None:
            now, later = paths[:SAVES_AT_ONCE], paths[SAVES_AT_ONCE:]
            options: list[Option] = [(_describe(path), partial(take, path)) for path in now]
            if later:
                options.append((say("Older games"), partial(list_from, later)))
            await self._offer(say("Which game? The latest is first."), options)

        if paths := newest_first(folder):
            await list_from(paths)
        else:
            self._lines.say(say("No games here."))

    async def _manage(self, path: Path) -> None:
        await self._offer(
            say("What would you like to do with {save}?", save=name_of(path)),
            [
                (say("Carry on"), partial(self._resume, path)),
                (say("Replay"), partial(self._replay, path)),
                (say("Rename"), partial(self._rename, path)),
                (say("Delete"), partial(self._delete, path)),
            ],
        )

    async def _replay(self, path: Path) -> None:
        tell_line(Timeline(Table(read_game(path))), self._lines)

    async def _rename(self, path: Path) -> None:
        if name := await self._lines.ask(say("Type a new name for {save}.", save=name_of(path))):
            renamed = self._folder.rename(path, name)
            self._lines.say(say("It is now called {save}.", save=name_of(renamed)))

    async def _delete(self, path: Path) -> None:
        is_wanted = self._settings.current.child_lock and self._lines.is_person
        lock = saved_games.lock_on(path, is_wanted=is_wanted)
        if await self._lines.allows(commands.DELETE, lock):
            self._folder.bin.move_in(path)
            self._lines.say(say("{save} is now among the deleted games.", save=name_of(path)))

    async def _bring_back(self, path: Path) -> None:
        self._lines.say(say("{save} is back.", save=name_of(self._folder.move_in(path))))


def _describe(path: Path) -> Words:
    entry = entry_for(path)
    return say(
        "{save}: {names}, {progress}, {date}",
        save=entry.name,
        names=saved_games.players_of(entry),
        progress=entry.progress,
        date=entry.date_words,
    )
