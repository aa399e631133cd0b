"""Where pictures from the album are saved, and under which names."""

import os
import unicodedata
from contextlib import suppress
from itertools import count
from pathlib import Path

import platformdirs

from bugparty_tui.engine.encoding import read_bytes
from bugparty_tui.engine.errors import SaveError, cause
from bugparty_tui.engine.paths import path_from_environment
from bugparty_tui.engine.text import shown
from bugparty_tui.engine.words import say
from bugparty_tui.storage.disk import create_file

FOLDER_NAME = "Bug Party"
NAME_BYTES = 120
"""The most that a player's name takes of a file's name, which disks limit to 255."""


def default_prints_folder() -> Path:
    return path_from_environment("BUGPARTY_ALBUM", platformdirs.user_pictures_path() / FOLDER_NAME)


def fit_for_a_file_name(name: str) -> str:
    """Its letters, accents and digits, in any script, with a hyphen for each gap. Maybe empty."""
    kept = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in name)
    return "-".join(kept.encode()[:NAME_BYTES].decode(errors="ignore").split())


def save_print(folder: Path, stem: str, suffix: str, data: bytes) -> Path:
    """Write a new file under the first free name, unless the very same one is there already."""
    try:
        for number in count(1):
            path = folder / f"{stem}{'' if number == 1 else f'-{number}'}{suffix}"
            if _holds(path, data) or _created(path, data):
                return path
    except OSError as error:
        refusal = say(
            "Cannot save the picture in {folder}: {cause}.",
            folder=shown(str(folder)),
            cause=cause(error),
        )
        raise SaveError(refusal) from None
    raise AssertionError("count() has no end")


def _holds(path: Path, data: bytes) -> bool:
    with suppress(OSError):
        return read_bytes(path, len(data)) == data
    return False


def _created(path: Path, data: bytes) -> bool:
    try:
        create_file(path, data)
    except FileExistsError:
        if not os.path.lexists(path):  # It is the folder's name that is taken, by a broken link.
            raise
        return False
    return True
