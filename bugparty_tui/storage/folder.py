"""The folder of saves: naming, finding, renaming and deleting them."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import TypeVar

import platformdirs

from bugparty_tui.engine.errors import BadInput, SaveError, SaveExists, cause
from bugparty_tui.engine.paths import check_not_a_device, path_from_environment
from bugparty_tui.engine.text import Flaw, flaw_in, in_quotes, shown
from bugparty_tui.engine.words import say
from bugparty_tui.storage.disk import make_folder, move_to_free_name
from bugparty_tui.storage.lease import Lease
from bugparty_tui.storage.reader import cannot_read, name_of, name_taken

SUFFIX = ".jsonl"
SAVE_NAME_LIMIT = 40

# Refused on every system, so that saves can travel to any.
_RESERVED = re.compile(r'[/\\:*?"<>|]|^[-. ]|[. ]$')
_RESERVED_SIGNS = '/ \\ : * ? " < > |'

T = TypeVar("T")


def default_folder() -> Path:
    usual = platformdirs.user_data_path("bugparty", appauthor=False) / "saves"
    return path_from_environment("BUGPARTY_SAVES", usual)


Stamp = tuple[int, int]
"""When a file was last written, and its size. It changes whenever the file does."""


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path

    @property
    def bin(self) -> "Folder":
        """Where deleted saves wait to be brought back."""
        return Folder(self.path / "deleted")

    def path_for(self, name: str) -> Path:
        """Where a new save of this name belongs. A name is never a path."""
        name = name.removesuffix(SUFFIX)
        _check_name(name)
        if _RESERVED.search(name) or len(name.encode()) > 4 * SAVE_NAME_LIMIT:
            raise BadInput(
                say(
                    "{name} cannot be a file name. Leave out {signs}, "
                    "and start and end with a letter or digit.",
                    name=in_quotes(name),
                    signs=_RESERVED_SIGNS,
                )
            )
        check_not_a_device(name)
        return self.path / f"{name}{SUFFIX}"

    def under_free_name(self, stem: str, create: Callable[[Path], T], *, first: int = 1) -> T:
        """Call `create` with stem-1, stem-2 and so on, until one is free. 0 is the bare stem."""
        for number in count(first):
            name = f"{stem}-{number}" if number else stem
            path = self.path / f"{name}{SUFFIX}"
            try:
                if not os.path.lexists(path):
                    return create(path)
            except SaveExists:
                continue
        raise AssertionError("count() has no end")

    def find(self, save: str) -> Path:
        """The file that a name from the list, or a path, stands for."""
        named = [self.path / f"{save}{SUFFIX}", self.path / save] if Path(save).name == save else []
        candidates = [*named[:1], Path(save), *named[1:]] if save else []
        for wanted in (os.path.isfile, os.path.exists):
            for path in candidates:
                if wanted(path):
                    return path
        raise SaveError(
            say(
                "There is no save called {save} in {folder}.",
                save=in_quotes(save),
                folder=shown(str(self.path)),
            )
        )

    def files(self) -> list[Path]:
        return [self.path / entry.name for entry in self._entries()]

    def stamps(self) -> dict[str, Stamp]:
        """By each save's file name. Making a `Path` for each would take longer than all of this."""
        return {entry.name: _stamp_of(entry) for entry in self._entries()}

    def _entries(self) -> list[os.DirEntry[str]]:
        try:
            with os.scandir(self.path) as entries:
                return [entry for entry in entries if _is_save_name(entry.name)]
        except FileNotFoundError:
            return []
        except OSError as error:
            raise cannot_read(shown(str(self.path)), error) from None

    def rename(self, path: Path, name: str) -> Path:
        target = self.path_for(name)
        unchanged = str(target) == str(path)  # On Windows, paths are equal whatever their case.
        return target if unchanged else _move(path, target)

    def move_in(self, path: Path) -> Path:
        """Bring a save into this folder, under its own name if that is free."""
        return self.under_free_name(path.stem, lambda target: _move(path, target), first=0)


def invitation_beside(save: Path) -> Path:
    return save.with_name(f".{save.stem}.invitation")


def _stamp_of(entry: os.DirEntry[str]) -> Stamp:
    try:
        # Not `entry.stat()`: on Windows that is stale for a file that is open for writing.
        status = os.stat(entry.path)
    except OSError:
        return 0, 0  # Reading it will tell what is wrong.
    return status.st_mtime_ns, status.st_size


def _check_name(name: str) -> None:
    match flaw_in(name, SAVE_NAME_LIMIT):
        case Flaw.EMPTY:
            raise BadInput(say("A save's name cannot be empty."))
        case Flaw.UNSAFE:
            raise BadInput(
                say(
                    "A save's name cannot contain invisible or control characters: {name}.",
                    name=in_quotes(name),
                )
            )
        case Flaw.TOO_LONG:
            raise BadInput(
                say(
                    "A save's name can be at most {most} characters long "
                    "(wide ones count as two): {name} is too long.",
                    most=SAVE_NAME_LIMIT,
                    name=in_quotes(name),
                )
            )


def _is_save_name(name: str) -> bool:
    return name.lower().endswith(SUFFIX) and not name.startswith(".")


def _move(path: Path, target: Path) -> Path:
    Lease(path).release()  # Refuses a game that is open.
    try:
        make_folder(target.parent)
        move_to_free_name(path, target)
    except FileExistsError:
        raise name_taken(target) from None
    except OSError as error:
        # Translators: it was being renamed, deleted or brought back.
        why = say("Cannot move {save}: {cause}.", save=name_of(path), cause=cause(error))
        raise SaveError(why) from None
    with suppress(OSError):
        if target.parent.samefile(path.parent):
            invitation_beside(path).replace(invitation_beside(target))
    with suppress(OSError):  # A deleted game's link does not come back with it.
        if not path.exists():
            invitation_beside(path).unlink()
    return target
