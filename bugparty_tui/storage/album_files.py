"""The album's folder. Each page is a file of its own: a save that ends as its keepsake is made.

A page always has the same name and bytes, so processes need not take turns at writing it.
"""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from bugparty_tui.engine.errors import SaveError, cause
from bugparty_tui.engine.text import shown
from bugparty_tui.engine.words import say
from bugparty_tui.storage.disk import replace_file, sync_folder
from bugparty_tui.storage.folder import SUFFIX, Folder
from bugparty_tui.storage.reader import cannot_read

REMOVED = ".removed"
"""A removed page keeps its file, with this suffix, so that its save cannot add it again."""
GAME_DIGITS = 24
"""So much of a game's fingerprint goes into a page's name."""

_NAME = re.compile(rf"([0-9]{{16}})-([0-9a-f]{{{GAME_DIGITS}}}-[a-z0-9]+)(\.[a-z]+)")


class PageName(NamedTuple):
    made: int
    """A time of play."""
    key: str
    """The game, and whose keepsake it is. The album has one page for each."""

    @classmethod
    def of(cls, made: int, fingerprint: str, winner: int | str) -> "PageName":
        return cls(made, f"{fingerprint[:GAME_DIGITS]}-{winner}")

    @classmethod
    def in_file_name(cls, name: str, suffix: str = SUFFIX) -> "PageName | None":
        found = _NAME.fullmatch(name)
        return cls(int(found[1]), found[2]) if found and found[3] == suffix else None


class AlbumContents(NamedTuple):
    pages: Iterator[PageName]
    """Newest first. A name is read only when it is reached, so the first comes at once."""
    removed: set[str]
    """Their keys."""


class AlbumFiles:
    """Every method raises `SaveError` if the disk refuses."""

    def __init__(self, saves: Folder) -> None:
        self.path = saves.path / "album"

    def path_of(self, page: PageName, suffix: str = SUFFIX) -> Path:
        return self.path / f"{page.made:016d}-{page.key}{suffix}"

    def contents(self) -> AlbumContents:
        """From the names alone."""
        try:
            names = os.listdir(self.path)
        except FileNotFoundError:
            names = []
        except OSError as error:
            raise cannot_read(shown(str(self.path)), error) from None
        gone = (PageName.in_file_name(name, REMOVED) for name in names if name.endswith(REMOVED))
        removed = {page.key for page in gone if page}
        pages = map(PageName.in_file_name, sorted(names, reverse=True))
        return AlbumContents((page for page in pages if page and page.key not in removed), removed)

    def write(self, page: PageName, data: bytes) -> None:
        try:
            replace_file(self.path_of(page), data)
        except OSError as error:
            raise _cannot_change(error) from None

    def remove(self, page: PageName) -> None:
        try:
            self.path_of(page).replace(self.path_of(page, REMOVED))
            sync_folder(self.path)
        except OSError as error:
            raise _cannot_change(error) from None


def _cannot_change(error: OSError) -> SaveError:
    return SaveError(say("Cannot change the album: {cause}.", cause=cause(error)))
