"""The remembered settings and family: one small JSON file."""

import os
import threading
from pathlib import Path
from typing import Literal

import msgspec
import platformdirs
from msgspec import Struct
from msgspec.structs import asdict, replace

from bugparty_tui.core.encoding import read_text
from bugparty_tui.core.errors import BadInput, SaveError, cause, english_detail
from bugparty_tui.core.paths import path_from_environment
from bugparty_tui.core.seating import Player, check_family, folded_name
from bugparty_tui.core.text import shown
from bugparty_tui.core.words import Words, say
from bugparty_tui.storage.disk import move_to_free_name, replace_file
from bugparty_tui.storage.merging import merged

FILE_LIMIT = 64 * 1024

Pictures = Literal["auto", "kitty", "sixel", "cells", "outlines"]


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    animation: bool = True
    colour_blind: bool = False
    memory_helper: bool = False
    meter: bool = False
    ascii: bool = False
    pictures: Pictures = "auto"
    """Overrides what the terminal is thought to be able to show."""
    language: str = "auto"
    """A language's code. Anything else leaves the choice to the locale."""
    voice: bool = False
    bell: bool = False
    """Whether the terminal's bell rings when it becomes one's turn."""
    taught: dict[str, tuple[str, ...]] = {}
    """By game, the folded names of the little players whose first game has taught itself."""
    family: tuple[Player, ...] = ()
    last_table: tuple[str, ...] = ()
    """The names of those who played last, in the order of their seats."""
    presets: dict[str, str] = {}
    """The level or board last chosen, by game, as the first release kept it. `rules` wins."""
    rules: dict[str, dict[str, str | bool]] = {}
    """The rule options last chosen, by game."""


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
    "ascii": Switch(say("ASCII only"), say("For a terminal that shows the pictures as nonsense.")),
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
        """Why the file was not used, if it was not."""
        self.current = self._written = self._read() or Settings()

    def _read(self) -> Settings | None:
        """None if there is no file, or it has a `problem`."""
        self.problem = None
        try:
            if self._path and os.path.exists(self._path):
                return _parse(read_text(self._path, FILE_LIMIT))
        except OSError as error:
            self._refuse(cause(error))
        except RecursionError:
            self._refuse(english_detail("it is nested too deeply"))
        except (ValueError, BadInput) as error:
            self._refuse(english_detail(shown(str(error)).rstrip(".")))
        return None

    def _refuse(self, reason: Words) -> None:
        self.problem = say(
            "Cannot use the settings file, so the usual settings apply: {reason}.", reason=reason
        )

    def store(self, settings: Settings) -> None:
        """Use these settings from now on. They still apply if this raises `SaveError`."""
        changed, self.current = settings != self.current, settings
        if not self._path or not changed:
            return
        try:
            with self._writing:
                self._write(self._path, self.current)
        except OSError as error:
            raise SaveError(
                say("Settings cannot be remembered: {cause}.", cause=cause(error))
            ) from None

    def _write(self, path: Path, settings: Settings) -> None:
        on_disk = self._read()
        if self.problem:  # Keep a file that could not be read: a small edit may mend it.
            move_to_free_name(path, path.with_name(f"{path.name}.{os.urandom(2).hex()}.old"))
            self.problem = None
        whole = _with_changes(on_disk, self._written, settings) if on_disk else settings
        replace_file(path, msgspec.json.format(msgspec.json.encode(whole)) + b"\n")
        self._written = settings


def _with_changes(on_disk: Settings, before: Settings, after: Settings) -> Settings:
    """Whoever another window has added to the family stays in it."""
    versions = before, after, on_disk
    families = ({folded_name(one.name): one for one in version.family} for version in versions)
    return replace(
        Settings(**merged(*map(asdict, versions))),
        family=tuple(merged(*families).values()),
        taught=merged(*(version.taught for version in versions)),
        rules=merged(*(version.rules for version in versions)),
    )


def _parse(text: str) -> Settings:
    settings = msgspec.json.decode(text.strip() or "{}", type=Settings, strict=False)  # "4" is 4.
    family = tuple(map(_tidied, settings.family))
    check_family(family)
    return replace(settings, family=family)


def _tidied(person: Player) -> Player:
    """Words that were typed into the file by hand may be in any case."""

    def word(typed: str | None) -> str | None:
        return (typed or "").strip().lower() or None

    return replace(
        person,
        name=person.name.strip(),
        colour=word(person.colour),
        computer=word(person.computer),
        portrait=word(person.portrait),
    )
