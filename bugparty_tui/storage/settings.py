"""The remembered settings and family: one small JSON file."""

import errno
import json
import os
import stat
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from zlib import crc32

import msgspec
import platformdirs
from msgspec import Struct

from bugparty_tui.engine.encoding import not_ordinary, read_bytes, read_text, too_large
from bugparty_tui.engine.errors import SaveError, cause, english_detail
from bugparty_tui.engine.paths import path_from_environment
from bugparty_tui.engine.text import shown
from bugparty_tui.engine.words import Words, all_of, say, say_counted, sentences
from bugparty_tui.storage.disk import create_file, in_turn, replace_file, rewrite_file
from bugparty_tui.storage.settings_document import Document, as_text
from bugparty_tui.storage.settings_model import GlyphChoice, Pictures, Settings

__all__ = [
    "SWITCHES",
    "GlyphChoice",
    "Pictures",
    "Settings",
    "SettingsFile",
    "Switch",
    "default_settings_path",
]

FILE_LIMIT = 64 * 1024
MISTAKES_NAMED = 3
"""A notice has room for so many. The others are counted, and named as these are mended."""

_LOCK_MAY_BE_OFF = say("The child lock may be off.")


class Switch(Struct, frozen=True):
    label: Words
    about: Words


SWITCHES = {
    "animation": Switch(say("Animation"), say("Show each spin, flight and crawl.")),
    "colour_blind": Switch(
        say("Colour-blind look"), say("Dots become digits, and fruits get letters.")
    ),
    "memory_helper": Switch(
        say("Memory helper"), say("Mark the ladybugs who have said no to the flyer.")
    ),
    "meter": Switch(
        say("Meter"), say("Show the chance to win, or each caterpillar's turns to go.")
    ),
    "child_lock": Switch(
        say("Child lock"), say("With a little player, leaving the game needs a grown-up.")
    ),
}
"""The fields of `Settings` that are on or off."""


def default_settings_path() -> Path:
    usual = platformdirs.user_config_path("bugparty", appauthor=False) / "settings.json"
    return path_from_environment("BUGPARTY_SETTINGS", usual)


class SettingsFile:
    """Without a path, the settings last as long as this object."""

    def __init__(self, path: Path | None) -> None:
        self._path = path
        self._writing = threading.Lock()
        self.problem: Words | None = None
        """What of the file could not be used when it was opened, and why."""
        self.current = self._written = self._opened(path) if path else Settings()

    def _opened(self, path: Path) -> Settings:
        try:
            with _refusing_bad_json():
                document = _read(path)
        except OSError as error:
            refusal = say("Cannot read {file}: {cause}.", file=shown(path.name), cause=cause(error))
            if spare := _read_spare(path):
                outcome = say(
                    "Until it is mended, the last sound copy is used and no change is kept."
                )
                self.problem = sentences(refusal, outcome)
                return spare.settings
            outcome = say("Until it is mended, the family is missing and no change is kept.")
            self.problem = sentences(refusal, outcome, _LOCK_MAY_BE_OFF)
            return Settings()
        if document and document.mistakes:
            self.problem = _about_mistakes(document, path)
        return document.settings if document else Settings()

    def store(self, settings: Settings) -> None:
        """Use these settings from now on. They still apply if this raises `SaveError`."""
        changed, self.current = settings != self.current, settings
        if not self._path or not changed:
            return
        try:
            with self._writing, _refusing_bad_json():
                path, latest = Path(os.path.realpath(self._path)), self.current
                if _is_not_ordinary(path):  # Before a lock file is made beside it.
                    raise not_ordinary()
                in_turn(path, partial(_write, path, self._written, latest))
                self._written = latest
        except OSError as error:
            name = shown(self._path.name)
            why = say(
                "Settings cannot be remembered in {file}: {cause}.", file=name, cause=cause(error)
            )
            raise SaveError(why) from None


@contextmanager
def _refusing_bad_json() -> Iterator[None]:
    """Makes every failure an `OSError` with a reason."""
    try:
        yield
    except json.JSONDecodeError as error:
        # Translators: a {cause}. "It" is a file.
        why = say("its JSON has a mistake at or before line {line}", line=error.lineno)
        raise OSError(errno.EINVAL, why) from None
    except RecursionError:
        raise OSError(errno.EINVAL, english_detail("it is nested too deeply")) from None
    except ValueError as error:
        raise OSError(errno.EINVAL, english_detail(shown(str(error)))) from None


def _is_not_ordinary(path: Path) -> bool:
    try:
        return not stat.S_ISREG(path.stat().st_mode)
    except OSError:
        return False


def _read(path: Path) -> Document | None:
    """None if there is no file."""
    try:
        return Document(read_text(path, FILE_LIMIT))
    except (FileNotFoundError, NotADirectoryError):
        return None


def _spare_of(path: Path) -> Path:
    """A copy of what was written last, so that a stray comma cannot hide the family."""
    path = Path(os.path.realpath(path))
    return path.with_name(f".{path.name}.spare")


def _read_spare(path: Path) -> Document | None:
    with suppress(OSError), _refusing_bad_json():
        return _read(_spare_of(path))
    return None


def _write(path: Path, before: Settings, after: Settings) -> None:
    """A file that cannot be read is never written over, since a small edit may mend it."""
    on_disk = _read(path)
    text = on_disk.with_changes(before, after) if on_disk else as_text(msgspec.to_builtins(after))
    data = text.encode(errors="backslashreplace")  # As JSON spells half a surrogate pair.
    if len(data) > FILE_LIMIT:
        raise too_large(FILE_LIMIT)
    if on_disk and _loses_an_entry(on_disk, Document(text)):
        old = read_bytes(path, FILE_LIMIT)
        with suppress(FileExistsError):  # From an earlier try.
            create_file(path.with_name(f"{path.name}.{crc32(old):08x}.old"), old)
    rewrite_file(path, data)
    replace_file(_spare_of(path), data)


def _loses_an_entry(old: Document, new: Document) -> bool:
    """Whether a change takes the place of something that had been left out."""
    return any(mistake not in new.mistakes for mistake in old.mistakes)


def _about_mistakes(document: Document, path: Path) -> Words:
    mistakes = document.mistakes[:MISTAKES_NAMED]
    if others := len(document.mistakes) - len(mistakes):
        # Translators: the last of the {mistakes} in the settings file.
        mistakes.append(say_counted("{count} more is wrong", "{count} more are wrong", others))
    told = say(
        "Part of {file} is left out: {mistakes}.", file=shown(path.name), mistakes=all_of(mistakes)
    )
    return sentences(told, _LOCK_MAY_BE_OFF) if document.may_lack_people else told
