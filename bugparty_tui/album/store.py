"""The family's album on the disk: recording, reading and removing. Call all of it in a thread."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from msgspec.structs import replace

from bugparty_tui.album.keepsakes import Keepsake, keepsakes_in, page_of, winner_in
from bugparty_tui.engine.errors import SaveDamaged, SaveError
from bugparty_tui.engine.text import shown
from bugparty_tui.engine.words import Words, say, say_counted, sentences
from bugparty_tui.session import Session
from bugparty_tui.session.history import Step
from bugparty_tui.session.listing import newest_first
from bugparty_tui.storage.album_files import AlbumFiles, PageName
from bugparty_tui.storage.folder import Folder
from bugparty_tui.storage.settings import Settings

FILES_AT_ONCE = 25
TROUBLES_TOLD = 2

T = TypeVar("T")


def record_keepsakes(session: Session, folder: Folder) -> None:
    """From now on, this game's butterflies and parties go into the album as they are made."""
    session.after_action = partial(_record, session, folder)


def _record(session: Session, folder: Folder, step: Step) -> None:
    """A failure stops no game: the save has the keepsake, and the album tries again when read."""
    if session.path and winner_in(session.game_type, step.events) is not None:
        files = AlbumFiles(folder)
        with suppress(SaveError):
            pages, removed = files.contents()
            known = removed.union(page.key for page in pages)
            for keepsake in keepsakes_in(session.path):
                if keepsake.name.key not in known:
                    files.write(keepsake.name, page_of(keepsake))


class AlbumStore:
    """Its keepsakes have the names and faces that the settings give people today."""

    def __init__(self, folder: Folder, settings: Settings) -> None:
        self._folder, self._settings, self._files = folder, settings, AlbumFiles(folder)
        self._damaged: dict[str, PageName] = {}
        self._troubles: list[Words] = []
        self.saves: dict[str, Path] = {}
        """By a page's key, its game's save, if `read` has met one that is not deleted."""

    def newest(self) -> Keepsake | None:
        """For a cover. It reads one page and no save, and never raises."""
        with suppress(SaveError):
            return next(filter(None, map(self._stored, self._files.contents().pages)), None)
        return None

    def read(self) -> list[Keepsake]:
        """Every page, once the album has gained what the saves hold. See `problem` afterwards."""
        return [keepsake for batch in self.batches() for keepsake in batch]

    def batches(self) -> Iterator[list[Keepsake]]:
        """As `read`, a few files at a time: the album's pages, newest first, and then the gains."""
        self._damaged, self._troubles = {}, []
        try:
            contents = self._files.contents()
            pages, known = list(contents.pages), set(contents.removed)
        except SaveError as error:
            pages, known = [], set()
            self._note(error.words)
        for some_pages in _in_batches(pages):
            stored = (self._stored(page) for page in some_pages if page.key not in known)
            yield _noted(stored, known)
        for folder in self._folder, self._folder.bin:
            for saves in _in_batches(self._saves_in(folder)):
                new = (one for one in self._found_in(saves) if one.name.key not in known)
                yield _noted(map(self._added, new), known)

    @property
    def problem(self) -> Words | None:
        """What to tell about the last `read`."""
        told = self._troubles[:]
        if self._damaged:
            lost = say_counted(
                "{count} page of the album is damaged, and is left out: {file}",
                "{count} pages of the album are damaged, and are left out. One is {file}",
                len(self._damaged),
                file=shown(str(self._files.path_of(next(iter(self._damaged.values()))))),
            )
            told.append(lost)
        return sentences(*told) if told else None

    def remove(self, keepsake: Keepsake) -> None:
        """For good, whatever its save holds. Raises `SaveError`."""
        if keepsake.name.key in self._files.contents().removed:
            return
        if keepsake.path != self._files.path_of(keepsake.name):
            self._files.write(keepsake.name, page_of(keepsake))
        self._files.remove(keepsake.name)

    def _note(self, trouble: Words) -> None:
        if trouble not in self._troubles and len(self._troubles) < TROUBLES_TOLD:
            self._troubles.append(trouble)

    def _stored(self, page: PageName) -> Keepsake | None:
        try:
            for keepsake in keepsakes_in(self._files.path_of(page)):
                return keepsake.as_known_in(self._settings)
        except SaveDamaged:
            pass
        except SaveError as error:
            self._note(error.words)
            return None
        self._damaged[page.key] = page
        return None

    def _saves_in(self, folder: Folder) -> list[Path]:
        try:
            return newest_first(folder)
        except SaveError as error:
            self._note(error.words)
            return []

    def _found_in(self, saves: Sequence[Path]) -> Iterator[Keepsake]:
        """Saves that cannot be read are passed over, since their own list tells of them."""
        for save in saves:
            with suppress(SaveError):
                for keepsake in keepsakes_in(save):
                    if save.parent == self._folder.path:
                        self.saves.setdefault(keepsake.name.key, save)
                    yield keepsake.as_known_in(self._settings)

    def _added(self, keepsake: Keepsake) -> Keepsake | None:
        """If it cannot be written, it is shown from its save. None if that breaks the rules."""
        try:
            data = page_of(keepsake)
        except SaveError:
            return None
        was_damaged = self._damaged.pop(keepsake.name.key, None)
        try:
            self._files.write(keepsake.name, data)
        except SaveError as error:
            self._note(error.words)
            return keepsake
        if was_damaged:
            self._note(say("A damaged page of the album was made again from its game."))
        return replace(keepsake, path=self._files.path_of(keepsake.name))


def _noted(found: Iterator[Keepsake | None], keys: set[str]) -> list[Keepsake]:
    """Each key is noted before the next keepsake is asked for, so that no copy of it follows."""
    batch = []
    for keepsake in filter(None, found):
        keys.add(keepsake.name.key)
        batch.append(keepsake)
    return batch


def _in_batches(files: Sequence[T]) -> Iterator[Sequence[T]]:
    return (files[first : first + FILES_AT_ONCE] for first in range(0, len(files), FILES_AT_ONCE))
