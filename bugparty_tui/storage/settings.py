"""The remembered settings and family: one small JSON file."""

import os
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from bugparty_tui.core.encoding import read_text
from bugparty_tui.core.errors import BadInput, SaveError, cause
from bugparty_tui.core.seating import Player, check_players
from bugparty_tui.core.text import shown
from bugparty_tui.core.words import Words, say
from bugparty_tui.storage.disk import move_to_free_name, replace_file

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
    voice: bool = False
    bell: bool = False
    """Whether the terminal's bell rings when it becomes one's turn."""
    taught: dict[str, tuple[str, ...]] = {}
    """By game, the folded names of the little players whose first game has taught itself."""
    family: tuple[Player, ...] = ()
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
    if chosen := os.environ.get("BUGPARTY_SETTINGS"):
        return Path(chosen)
    import platformdirs

    return platformdirs.user_config_path("bugparty", appauthor=False) / "settings.json"


class SettingsFile:
    """Without a path, the settings last as long as this object."""

    def __init__(self, path: Path | None) -> None:
        self._path = path
        self.current = Settings()
        self.problem: Words | None = None
        """Why the file was not used, if it was not."""
        try:
            if path and os.path.exists(path):
                self.current = _parse(read_text(path, FILE_LIMIT))
        except OSError as error:
            self._refuse(cause(error))
        except RecursionError:
            self._refuse("it is nested too deeply")
        except (ValueError, BadInput) as error:
            self._refuse(shown(str(error)).rstrip("."))

    def _refuse(self, reason: str) -> None:
        self.problem = say(
            "Cannot use the settings file, so the usual settings apply: {reason}.", reason=reason
        )

    def store(self, settings: Settings) -> None:
        """Use these settings from now on. They still apply if this raises `SaveError`."""
        changed, self.current = settings != self.current, settings
        if not self._path or not changed:
            return
        try:
            if self.problem:  # Keep a file that could not be read: a small edit may mend it.
                aside = f"{self._path.name}.{os.urandom(2).hex()}.old"
                move_to_free_name(self._path, self._path.with_name(aside))
                self.problem = None
            replace_file(self._path, msgspec.json.format(msgspec.json.encode(settings)) + b"\n")
        except OSError as error:
            raise SaveError(
                say("Settings cannot be remembered: {cause}.", cause=cause(error))
            ) from None


def _parse(text: str) -> Settings:
    settings = msgspec.json.decode(text.strip() or "{}", type=Settings)
    family = [replace(p, colour=p.colour and p.colour.strip().lower()) for p in settings.family]
    check_players(family, [str(player.colour) for player in family])
    return replace(settings, family=tuple(family))
